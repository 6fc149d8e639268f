use bevy::{
    ecs::{query::QueryEntityError, system::SystemState},
    prelude::*,
};
use harness::{RunFrames, snapshot};
use tick_mechanics::{
    filters::{Either, copy_value},
    game::{Health, Position, goblin, hit_goblin},
    order::spawn_goblin,
    scenes::filters,
};

use crate::rows::assert_rows;

#[test]
fn insertion_sets_both_stamps_and_hides_an_edit_in_the_same_window() {
    assert_rows(
        &snapshot!(filters::new_or_edited),
        &[
            ("spawn knight", "1 1 1 0"),
            ("hit him", "0 0 1 1"),
            ("spawn door", "1 0 0 0"),
            ("add Health", "0 1 1 0"),
            ("spawn + hit", "1 1 1 0"),
        ],
    );
}

#[test]
fn the_first_system_after_a_sync_point_shares_the_tick_of_its_spawns() {
    let stamps_differ = |app: &mut App| {
        let world = app.run_frames(1).world_mut();
        let health = world.query::<Ref<Health>>().single(world).unwrap();
        assert_eq!(health.0, 70);
        health.added() != health.last_changed()
    };
    let adjacent = (spawn_goblin, hit_goblin).chain();
    assert!(!stamps_differ(App::new().add_systems(Update, adjacent)));
    let apart = (spawn_goblin, || {}, hit_goblin).chain();
    assert!(stamps_differ(App::new().add_systems(Update, apart)));
}

#[test]
fn a_tuple_needs_both_changes_in_one_window_and_or_needs_either() {
    assert_rows(
        &snapshot!(filters::both_or_either),
        &[
            ("hit the knight", "0 1"),
            ("move him", "0 1"),
            ("hit and move him", "1 1"),
            ("hit one with no Position", "0 1"),
        ],
    );
}

#[test]
fn fetching_a_component_makes_or_require_it() {
    let mut world = World::new();
    world.spawn(goblin());
    let mut positioned = world.query_filtered::<&Position, Either>();
    assert_eq!(positioned.iter(&world).count(), 0);
}

#[test]
fn only_a_system_that_keeps_its_state_gets_past_the_first_run() {
    assert_rows(
        &snapshot!(filters::first_run),
        &[
            ("run_system_once", "1 1 1"),
            ("a new SystemState", "1 1 1"),
            ("register_system", "1 0 0"),
            ("run_system_cached", "1 0 0"),
            ("a stored SystemState", "1 0 0"),
        ],
    );
}

#[test]
fn lookups_apply_the_filter_and_lenses_drop_it() {
    assert_rows(
        &snapshot!(filters::query_methods),
        &[
            ("get", "false"),
            ("contains", "false"),
            ("single", "false"),
            ("!is_empty", "false"),
            ("as_query_lens", "true"),
            ("transmute_lens", "true"),
            ("transmute_lens_filtered", "false"),
        ],
    );
}

#[test]
fn get_calls_an_unchanged_entity_a_mismatch_and_join_drops_the_filter() {
    let mut world = World::new();
    let goblin = world.spawn(goblin()).id();
    let mut state =
        SystemState::<(Query<&Health, Changed<Health>>, Query<&Name>)>::new(&mut world);
    state.get(&world).unwrap();

    let (mut changed, mut names) = state.get(&world).unwrap();
    let error = changed.get(goblin).unwrap_err();
    assert!(matches!(error, QueryEntityError::QueryDoesNotMatch(..)));
    let mut joined = changed.join::<_, (&Health, &Name)>(&mut names);
    assert_eq!(joined.query().count(), 1);
}

#[test]
#[expect(clippy::clone_on_copy, reason = "the call under test")]
fn cloning_a_ref_copies_the_ref_and_not_the_value() {
    let mut world = World::new();
    let goblin = world.spawn(goblin()).id();
    let health = world.entity(goblin).get_ref::<Health>().unwrap();
    let clone: Ref<Health> = health.clone();
    assert!(std::ptr::eq(&*clone, &*health));
    assert_eq!(copy_value(health), Health(100));
}

#[test]
fn added_beside_changed_in_an_or_matches_nothing_more() {
    let world = &mut World::new();
    let [hit, _idle] = [(); 2].map(|()| world.spawn(goblin()).id());
    world.clear_trackers();
    world.get_mut::<Health>(hit).unwrap().0 -= 30;
    let new = world.spawn(goblin()).id();
    let mut changed = world.query_filtered::<Entity, Changed<Health>>();
    let mut either =
        world.query_filtered::<Entity, Or<(Added<Health>, Changed<Health>)>>();
    assert_eq!(Vec::from_iter(changed.iter(world)), [hit, new]);
    assert_eq!(Vec::from_iter(either.iter(world)), [hit, new]);
}
