use bevy::{
    ecs::{schedule::LogLevel, system::SystemChangeTick},
    prelude::*,
};
use harness::{RunFrames, capture, on_frames, snapshot};
use tick_mechanics::{
    game::{Health, goblin, hit_goblin, update_bars},
    order::{cap_in_place, greet, log_order, report_ambiguities, spawn_goblin},
    scenes::order,
};

use crate::rows::assert_rows;

/// Spawns a goblin and returns the log of four frames.
fn play(app: &mut App) -> harness::Log {
    app.world_mut().spawn(goblin());
    capture(|| _ = app.run_frames(4))
}

#[test]
fn listing_the_writer_first_does_not_run_it_first() {
    let log = snapshot!(order::unordered);
    assert_eq!(log.per_frame("bar updated"), [1, 0, 1, 0]);
}

#[test]
fn a_reader_before_the_writer_is_a_frame_late() {
    let systems = (update_bars, hit_goblin.run_if(on_frames([2]))).chain();
    let log = play(App::new().add_systems(Update, systems));
    assert_eq!(log.per_frame("bar updated"), [1, 0, 1, 0]);
}

#[test]
fn a_reader_after_the_writer_is_on_time() {
    let log = snapshot!(order::writer_first);
    assert_eq!(log.per_frame("bar updated"), [1, 1, 0, 0]);
}

#[test]
fn after_does_nothing_across_schedules_and_says_nothing() {
    let log = play(
        App::new()
            .add_systems(PostUpdate, hit_goblin.run_if(on_frames([2])))
            .add_systems(Update, update_bars.after(hit_goblin)),
    );
    assert_eq!(log.per_frame("bar updated"), [1, 0, 1, 0]);
    assert_eq!(log.count("WARN"), 0);
}

#[test]
fn ambiguity_detection_names_the_pair_and_the_component() {
    let log = snapshot!(order::ambiguity);
    for name in ["hit_goblin", "update_bars", "Health"] {
        assert_eq!(log.count(name), 1);
    }
}

#[test]
fn ambiguity_detection_passes_ordered_excused_and_deferred_pairs() {
    for systems in [
        (hit_goblin.run_if(run_once), update_bars).chain(),
        (
            hit_goblin.run_if(run_once),
            update_bars.ambiguous_with(hit_goblin),
        )
            .into_configs(),
        (spawn_goblin, greet).into_configs(),
    ] {
        let mut app = App::new();
        report_ambiguities(app.add_systems(Update, systems), LogLevel::Warn);
        assert_eq!(play(&mut app).count("WARN"), 0);
    }
}

#[test]
fn chain_puts_a_sync_point_after_a_system_with_commands() {
    let log = snapshot!(order::sync_point);
    let order: Vec<_> = log.lines().collect();
    assert_eq!(order, ["spawn_goblin", "apply_deferred", "greet"]);
}

#[test]
fn the_order_of_a_schedule_that_has_not_run_is_an_error() {
    assert!(log_order(App::new().add_systems(Update, greet)).is_err());
}

#[test]
fn without_a_sync_point_a_spawn_is_seen_a_frame_late() {
    assert_rows(
        &snapshot!(order::deferred_spawn),
        &[
            ("chain()", "1 0 0"),
            ("chain_ignore_deferred()", "0 1 0"),
            ("no order", "0 1 0"),
        ],
    );
}

#[test]
fn a_system_misses_its_own_writes_and_sees_its_own_commands() {
    assert_rows(
        &snapshot!(order::own_writes),
        &[
            ("cap_in_place", "1 0 0 0"),
            ("cap_by_command", "1 1 1 1"),
            ("with insert_if_neq", "1 1 0 0"),
        ],
    );
}

#[test]
fn two_systems_that_write_what_they_watch_wake_each_other_for_ever() {
    let log = play(App::new().add_systems(Update, (cap_in_place, cap_in_place).chain()));
    assert_eq!(log.per_frame("capped"), [2, 2, 2, 2]);
}

#[test]
fn a_second_system_sees_the_writes_of_the_first() {
    let log = play(App::new().add_systems(Update, (update_bars, cap_in_place).chain()));
    assert_eq!(log.per_frame("goblin has 80"), [0, 1, 0, 0]);
}

#[test]
fn one_sync_point_serves_a_whole_group_of_writers() {
    let writers = (spawn_goblin, spawn_goblin, spawn_goblin);
    let mut app = App::new();
    app.add_systems(Update, (writers, greet).chain()).update();
    assert_eq!(app.get_schedule(Update).unwrap().systems_len(), 4 + 1);
}

#[test]
fn a_systems_own_write_is_stamped_with_its_last_run() {
    fn poison(mut health: Single<&mut Health>, ticks: SystemChangeTick) -> [bool; 2] {
        let seen = [
            health.is_changed(),
            health.last_changed() == ticks.last_run(),
        ];
        health.0 -= 1;
        seen
    }
    let mut world = World::new();
    world.spawn(goblin());
    let runs: [[bool; 2]; 2] = [(); 2].map(|()| world.run_system_cached(poison).unwrap());
    assert_eq!(runs, [[true, false], [false, true]]);
}
