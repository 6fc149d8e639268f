use bevy_ecs::{prelude::*, system::RunSystemOnce};
use summary_ticks::{
    components::{Health, InCombat, PlainHealth, Points},
    readers::{by_filter, by_summary, for_each_changed},
    writers::{heal_for, heal_for_each, heal_tables, stamp_by_hand},
};

#[derive(Component)]
#[component(storage = "SparseSet")]
struct Stunned;

fn visited<T: Component>(units: Query<(Entity, Ref<T>)>) -> Vec<Entity> {
    let mut visited = Vec::new();
    for_each_changed(&units, |unit, _| visited.push(unit));
    visited
}

fn matched<T: Component>(units: Query<Entity, Changed<T>>) -> Vec<Entity> {
    units.iter().collect()
}

/// Plays every sequence of three events, reading after the last two.
fn agrees_with_the_filter<T: Points + Copy>(health: T, world: fn() -> World) {
    let events: [fn(EntityWorldMut, T); 6] = [
        |_, _| (),
        |mut unit, _| *unit.get_mut::<T>().unwrap().points() += 1,
        |mut unit, health| _ = unit.insert(health),
        |mut unit, _| _ = unit.insert(InCombat),
        |mut unit, _| _ = unit.remove::<InCombat>(),
        |unit, health| _ = unit.into_world_mut().spawn(health),
    ];
    let mut world = world();
    let units: Vec<_> = world.spawn_batch([health; 5]).collect();
    let mut matches = 0;
    for script in 0..events.len().pow(3) {
        for step in 0..3 {
            let event = events[script / events.len().pow(step) % events.len()];
            event(world.entity_mut(units[script % units.len()]), health);
            if step > 0 {
                let expected = world.run_system_cached(matched::<T>).unwrap();
                assert_eq!(world.run_system_cached(visited::<T>).unwrap(), expected);
                matches += expected.len();
            }
        }
    }
    assert!(matches > 0);
}

#[test]
fn for_each_changed_visits_what_the_filter_matches() {
    agrees_with_the_filter(Health(100), World::new);
}

#[test]
fn for_each_changed_is_right_without_the_attribute() {
    agrees_with_the_filter(PlainHealth(100), World::new);
}

#[test]
fn for_each_changed_is_right_when_the_query_is_not_dense() {
    agrees_with_the_filter(Health(100), || {
        let mut world = World::new();
        world.register_disabling_component::<Stunned>();
        assert!(
            world
                .query::<&Health>()
                .contiguous_par_iter(&world)
                .is_err()
        );
        world
    });
}

/// Three units, which `by_summary` has already seen.
fn seen() -> (World, Vec<Entity>) {
    let mut world = World::new();
    let units = world.spawn_batch([Health(100); 3]).collect();
    assert_eq!(world.run_system_cached(by_summary::<Health>).unwrap(), 3);
    (world, units)
}

#[test]
fn every_measured_writer_updates_the_summary() {
    let (mut world, units) = seen();
    for writer in [
        world.register_system(heal_for::<Health>),
        world.register_system(heal_for_each::<Health>),
        world.register_system(heal_tables::<Health>),
    ] {
        world.run_system(writer).unwrap();
        assert_eq!(world.run_system_cached(by_summary::<Health>).unwrap(), 3);
    }
    assert_eq!(world.get(units[0]), Some(&Health(103)));
}

#[test]
fn a_change_hidden_by_a_stale_summary_never_arrives() {
    let (mut world, units) = seen();
    world.run_system_cached(by_filter::<Health>).unwrap();
    let stamp = |mut units: Query<&mut Health>| {
        let mut healths = units.contiguous_iter_mut().unwrap().next().unwrap();
        stamp_by_hand(&mut healths, 0, Health(70));
    };
    world.run_system_once(stamp).unwrap();
    assert_eq!(world.run_system_cached(by_summary::<Health>).unwrap(), 0);

    world.get_mut::<Health>(units[1]).unwrap().0 = 70;
    assert_eq!(world.run_system_cached(by_summary::<Health>).unwrap(), 1);
    assert_eq!(world.run_system_cached(by_filter::<Health>).unwrap(), 2);
}

#[test]
fn a_sparse_set_marker_does_not_split_the_table() {
    let (mut world, units) = seen();
    world.entity_mut(units[0]).insert(Stunned);
    let mut healths = world.query::<&Health>();
    assert_eq!(healths.contiguous_iter(&world).unwrap().count(), 1);
}

#[test]
fn parallel_contiguous_queries_must_be_dense_too() {
    fn refused(mut units: Query<&mut Health, Without<Stunned>>) -> [bool; 2] {
        let shared = units.contiguous_par_iter().is_err();
        [shared, units.contiguous_par_iter_mut().is_err()]
    }
    let refused: [bool; 2] = World::new().run_system_once(refused).unwrap();
    assert_eq!(refused, [true, true]);
}
