use bevy::{
    ecs::{query::QueryFilter, system::SystemChangeTick},
    prelude::*,
};
use harness::snapshot;
use tick_mechanics::{
    game::{Goblin, Health, Position},
    scenes::ticks,
};

use crate::rows::assert_rows;

#[test]
fn the_counter_advances_for_each_system_and_condition_that_runs() {
    assert_rows(
        &snapshot!(ticks::counter),
        &[
            ("App::new()", "5"),
            ("with one system", "6"),
            ("with three systems", "8"),
            ("with one system, run_if(|| true)", "7"),
            ("with one system, run_if(|| false)", "6"),
        ],
    );
}

#[test]
fn each_call_of_an_observer_takes_a_tick() {
    #[derive(Event)]
    struct Horn;
    let mut world = World::new();
    world.add_observer(|_: On<Horn>| {});
    let before = world.change_tick().get();
    world.trigger(Horn);
    world.trigger(Horn);
    assert_eq!(world.change_tick().get() - before, 2);
}

#[test]
fn three_writes_leave_one_stamp_which_is_the_writers_tick() {
    let log = snapshot!(ticks::traced);
    assert_eq!(log.per_frame("is_changed: true"), [1, 0, 1, 0]);
    let tick = log
        .lines()
        .find_map(|line| line.strip_prefix("three writes at tick "))
        .unwrap();
    assert_eq!(log.per_frame(&format!("changed {tick},")), [0, 0, 1, 1]);
}

#[test]
fn a_first_window_is_as_wide_as_bevy_allows() {
    let mut world = World::new();
    let width = world.register_system(|ticks: SystemChangeTick| {
        ticks.this_run().get().wrapping_sub(ticks.last_run().get())
    });
    let first: u32 = world.run_system(width).unwrap();
    assert_eq!(first, bevy::ecs::change_detection::MAX_CHANGE_AGE);
}

#[test]
fn with_selects_archetypes_and_reads_no_ticks() {
    assert_rows(
        &snapshot!(ticks::with_ignores_ticks),
        &[
            ("spawn two units", "2 2"),
            ("do nothing", "2 0"),
            ("hit one", "2 1"),
        ],
    );
    let archetypal = [
        With::<Health>::IS_ARCHETYPAL,
        Changed::<Health>::IS_ARCHETYPAL,
    ];
    assert_eq!(archetypal, [true, false]);
}

#[test]
fn a_sparse_set_component_changes_the_archetype_but_not_the_table() {
    let mut world = World::new();
    let mut unit = world.spawn((Position::default(), Goblin));
    let before = unit.location();
    let after = unit
        .insert(tick_mechanics::cost::SparseHealth(1))
        .location();
    assert_ne!(before.archetype_id, after.archetype_id);
    assert_eq!(before.table_id, after.table_id);
}

#[test]
fn every_value_carries_eight_bytes_of_ticks() {
    assert_rows(
        &snapshot!(ticks::memory),
        &[
            ("Health", "400000 800000"),
            ("Goblin (a marker)", "0 800000"),
        ],
    );
}

#[test]
fn a_floored_clock_holds_for_a_whole_second_and_a_timer_fires_once() {
    assert_rows(
        &snapshot!(ticks::every_five_seconds),
        &[
            ("elapsed_secs().floor() % 5.0 == 0.0", "125"),
            ("a Timer, through on_timer(5 s)", "1"),
        ],
    );
}
