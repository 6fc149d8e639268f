use bevy::{
    ecs::{
        schedule::{MultiThreadedExecutor, ScheduleConfigs},
        system::ScheduleSystem,
    },
    prelude::*,
};
use harness::{RunFrames, capture, snapshot};
use tick_mechanics::{
    game::{Health, goblin, knight},
    scenes::windows,
};

use crate::rows::assert_rows;

#[test]
fn a_filter_empties_the_query_and_the_system_still_runs() {
    let log = snapshot!(windows::runs_anyway);
    assert_eq!(log.per_frame("row updated"), [1, 0, 1, 0]);
    assert_eq!(log.per_frame("roster sorted"), [1, 1, 1, 1]);
}

#[test]
fn a_gate_skips_the_system_even_when_a_unit_has_gone() {
    assert_rows(
        &snapshot!(windows::three_gates),
        &[
            ("no gate", "1 1 1 1 1"),
            ("Populated", "1 0 1 0 0"),
            ("any_match_filter", "1 0 1 0 0"),
            ("a check inside", "1 0 1 0 1"),
        ],
    );
}

fn runs(system: ScheduleConfigs<ScheduleSystem>) -> Vec<usize> {
    let mut app = App::new();
    app.world_mut().spawn(goblin());
    app.add_systems(Update, system);
    capture(|| _ = app.run_frames(4)).per_frame("ran")
}

#[test]
fn a_condition_sees_its_systems_writes_and_populated_does_not() {
    fn cap_all(units: Query<&mut Health>) {
        for mut health in units {
            health.0 = health.0.min(80);
        }
        info!("ran");
    }
    fn cap_changed(units: Populated<&mut Health, Changed<Health>>) {
        cap_all(units.into_inner().transmute_lens().query());
    }
    let gated = cap_all.run_if(any_match_filter::<Changed<Health>>);
    assert_eq!(runs(gated), [1, 1, 1, 1]);
    assert_eq!(runs(cap_changed.into_configs()), [1, 0, 0, 0]);
}

#[test]
fn populated_loses_the_removals_that_its_system_also_reads() {
    fn reader(_: Populated<(), Changed<Health>>, mut fallen: RemovedComponents<Health>) {
        info!("{} fell", fallen.read().count());
    }
    let mut app = App::new();
    let knight = app.world_mut().spawn(knight()).id();
    let goblin = app.world_mut().spawn(goblin()).id();
    app.add_systems(Update, reader).run_frames(1);
    app.world_mut().despawn(goblin);
    app.run_frames(2);
    app.world_mut().entity_mut(knight).insert(Health(1));
    assert_eq!(capture(|| _ = app.run_frames(1)).count("0 fell"), 1);
}

#[test]
fn a_system_that_a_parameter_skips_has_been_started_and_has_taken_a_tick() {
    #[derive(Resource)]
    struct Missing;
    fn never(_: Res<Missing>) {}
    let ticks = |system: ScheduleConfigs<ScheduleSystem>| {
        let (mut world, mut schedule) = (World::new(), Schedule::default());
        schedule
            .set_executor(MultiThreadedExecutor::new())
            .add_systems(system)
            .run(&mut world);
        let before = world.change_tick().get();
        schedule.run(&mut world);
        world.change_tick().get() - before
    };
    let single = |_: Single<&Health>| -> () { unreachable!() };
    let populated = |_: Populated<&Health>| -> () { unreachable!() };
    let if_present = |_: If<Res<Missing>>| -> () { unreachable!() };
    assert_eq!(ticks((single, populated, if_present).into_configs()), 3);
    // The one tick is the condition's own.
    assert_eq!(ticks((never, never, never).run_if(|| false)), 1);
}
