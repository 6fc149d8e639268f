//! Worlds large enough for sampling, and for the glances of a named audit.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAuditPlugin, Finding};
use harness::{Frame, RunFrames};

use crate::game::{
    Health, audit, bystander, found, game, game_with, leads, touch, touch_world, verdicts,
};

fn crowd(units: usize) -> (App, Vec<Entity>) {
    let (mut app, _) = game_with(ChangeAuditPlugin::all());
    let units = app
        .world_mut()
        .spawn_batch(vec![Health(0); units])
        .collect();
    (app, units)
}

fn only_finding(app: &App) -> Finding {
    let [finding] = Vec::from_iter(audit(app).findings()).try_into().unwrap();
    finding
}

/// One system moves every unit but one, which it only marks, from frame 50 on.
fn assert_finds_the_needle(units: usize, needle: usize) {
    let (mut app, units) = crowd(units);
    let needle = units[needle];
    let system = move |mut units: Query<&mut Health>, frame: Res<Frame>| {
        if frame.0 >= 50 {
            units.iter_mut().for_each(|mut health| health.0 += 1);
            units.get_mut(needle).unwrap().0 -= 1;
        }
    };
    let finding = only_finding(app.add_systems(Update, system).run_frames(350));
    assert_eq!(finding.entity, needle);
    assert_eq!(finding.per_frame().round(), 1.0);
}

#[test]
fn one_false_mark_among_many_honest_ones_is_found_in_300_frames() {
    assert_finds_the_needle(4_000, 1_234);
}

#[test]
#[ignore = "slow without optimisation: run with `--ignored`"]
fn one_false_mark_among_100_000_honest_ones_is_found_in_300_frames() {
    for needle in [0, 61_803, 99_999] {
        assert_finds_the_needle(100_000, needle);
    }
}

#[test]
fn a_fault_that_moves_to_another_entity_on_each_frame_is_found() {
    let (mut app, units) = crowd(4_000);
    let system = move |mut healths: Query<&mut Health>, frame: Res<Frame>| {
        healths
            .get_mut(units[frame.0 as usize * 7])
            .unwrap()
            .set_changed();
    };
    let finding = only_finding(app.add_systems(Update, system).run_frames(300));
    assert!(finding.sampled);
}

#[test]
fn a_sampled_count_is_near_the_truth_and_is_marked_as_an_estimate() {
    let (mut app, _) = crowd(3_999);
    let quarter = |mut units: Query<&mut Health>| {
        for (index, mut health) in units.iter_mut().enumerate() {
            health.0 += u32::from(index >= 1_000);
        }
    };
    let finding = only_finding(app.add_systems(Update, quarter).run_frames(100));
    assert!(
        (900.0..1_100.0).contains(&finding.per_frame()),
        "{finding:?}"
    );
    assert!(
        audit(&app)
            .to_string()
            .contains("~ is an estimate from samples")
    );
}

#[test]
fn a_few_marks_among_many_values_are_judged_on_the_second_frame() {
    let (mut app, units) = crowd(4_000);
    let player = units[2_500];
    let system =
        move |mut units: Query<&mut Health>| units.get_mut(player).unwrap().0 = 0;
    let finding = only_finding(app.add_systems(Update, system).run_frames(2));
    assert_eq!((finding.entity, finding.count), (player, 1));
}

#[test]
fn clearing_does_not_bring_back_old_counts() {
    let (mut app, _) = crowd(3_999);
    app.add_systems(Update, touch).run_frames(30);
    app.world_mut()
        .resource_mut::<bevy_change_audit::ChangeAudit>()
        .clear();
    let finding = only_finding(app.run_frames(40));
    assert!(finding.frames <= 40);
    assert_eq!(finding.per_frame().round(), 4_000.0);
    assert_eq!(verdicts(&app), ["redundant Health touch"]);
}

/// A named audit of 5,000 units, in which `command` is queued from frame `first` to 5.
fn queued_from(first: u32, command: fn(&mut World)) -> App {
    let (mut app, _) = game();
    app.world_mut().spawn_batch(vec![Health(100); 4_999]);
    let culprit = move |frame: Res<Frame>, mut commands: Commands| {
        if frame.0 >= first {
            commands.queue(command);
        }
    };
    let culprit = IntoSystem::into_system(culprit).with_name("culprit");
    let idle = |_: Commands| {};
    app.add_systems(Update, (idle, culprit, idle).chain_ignore_deferred());
    app.run_frames(5);
    app
}

#[test]
fn commands_that_write_from_their_first_run_are_named_at_once() {
    let app = queued_from(1, touch_world);
    assert_eq!(found(&app), ["25000 redundant culprit's commands"]);
}

#[test]
fn commands_that_start_to_write_later_are_a_lead_once_and_then_named() {
    let app = queued_from(3, touch_world);
    let expected = [
        "10000 redundant culprit's commands",
        "5000 redundant unknown",
    ];
    assert_eq!(found(&app), expected);
    assert_eq!(leads(&app), ["culprit"]);
}

#[test]
fn a_silent_command_that_starts_later_is_unknown_once_and_then_named() {
    let app = queued_from(3, |world| {
        let mut units = world.query::<&mut Health>();
        units
            .iter_mut(world)
            .next()
            .unwrap()
            .bypass_change_detection()
            .0 += 1;
    });
    assert_eq!(
        found(&app),
        ["2 silent culprit's commands", "1 silent unknown"]
    );
}

#[test]
fn commands_that_only_share_a_tick_with_a_writer_are_not_blamed() {
    let mut app = queued_from(1, touch_world);
    app.add_systems(PostUpdate, bystander).run_frames(1);
    assert_eq!(found(&app), ["30000 redundant culprit's commands"]);
}
