//! A scan goes wherever the query that it stands in for would.

use bevy::{
    ecs::{self as bevy_ecs, system::SystemState},
    prelude::*,
};
use bevy_changed_scan::{AddedScan, ChangedScan};

use crate::oracle::{Enemy, Health};

#[derive(Resource, Default)]
struct Seen(Vec<usize>);

/// Enough for one whole block and some rows left over.
const UNITS: usize = 70;

/// What a scan of `T` finds since its last call, once it has agreed with the filter.
fn matches<T: Component>(world: &mut World) -> usize {
    fn both<T: Component>(
        scan: ChangedScan<T>,
        filter: Query<Entity, Changed<T>>,
    ) -> usize {
        let mut found = Vec::new();
        scan.for_each(|entity, _| found.push(entity));
        assert_eq!(found, Vec::from_iter(&filter));
        assert_eq!((scan.count(), scan.any()), (found.len(), !found.is_empty()));
        found.len()
    }
    world.run_system_cached(both::<T>).unwrap()
}

#[test]
fn markers_and_immutable_components_are_scanned() {
    #[derive(Component)]
    #[component(immutable)]
    struct Level;

    let world = &mut World::new();
    let army = (0..UNITS).map(|_| (Enemy, Level));
    let units: Vec<_> = world.spawn_batch(army).collect();
    assert_eq!(
        [matches::<Enemy>(world), matches::<Level>(world)],
        [UNITS; 2]
    );

    world.entity_mut(units[3]).insert((Enemy, Level));
    world.entity_mut(units[UNITS - 1]).insert(Level);
    assert_eq!([matches::<Enemy>(world), matches::<Level>(world)], [1, 2]);
}

#[test]
fn a_resource_is_matched_as_a_component() {
    let world = &mut World::new();
    assert_eq!(matches::<Seen>(world), 0);
    world.init_resource::<Seen>();
    assert_eq!([matches::<Seen>(world), matches::<Seen>(world)], [1, 0]);
    world.resource_mut::<Seen>().0.push(1);
    assert_eq!(matches::<Seen>(world), 1);
}

#[test]
fn scans_share_a_system_with_writers_of_other_data() {
    fn rename_enemies_and_heal_friends(
        (changed, added): (
            ChangedScan<Health, With<Enemy>>,
            AddedScan<Health, With<Enemy>>,
        ),
        mut names: Query<&mut Name>,
        mut friends: Query<&mut Health, Without<Enemy>>,
    ) -> (usize, usize) {
        changed.for_each(|enemy, _| names.get_mut(enemy).unwrap().set("wounded"));
        friends.iter_mut().for_each(|mut health| health.0 += 1);
        (changed.count(), added.count())
    }
    let run = |world: &mut World| {
        world
            .run_system_cached(rename_enemies_and_heal_friends)
            .unwrap()
    };
    let world = &mut World::new();
    world.spawn(Health(1));
    let goblin = world.spawn((Health(1), Enemy, Name::new(""))).id();
    assert_eq!(run(world), (1, 1));
    assert_eq!(world.get::<Name>(goblin).unwrap().as_str(), "wounded");
    world.get_mut::<Health>(goblin).unwrap().0 = 0;
    assert_eq!([run(world), run(world)], [(1, 0), (0, 0)]);
}

#[test]
#[should_panic(expected = "B0001")]
fn a_scan_conflicts_with_a_writer_of_the_same_rows() {
    SystemState::<(ChangedScan<Health>, Query<&mut Health>)>::new(&mut World::new());
}

#[test]
fn a_param_set_lets_a_system_write_what_it_scans() {
    fn heal(mut units: ParamSet<(ChangedScan<Health>, Query<&mut Health>)>) -> usize {
        let mut wounded = Vec::new();
        units.p0().for_each(|unit, _| wounded.push(unit));
        for &unit in &wounded {
            units.p1().get_mut(unit).unwrap().0 = 100;
        }
        wounded.len()
    }
    let world = &mut World::new();
    world.spawn_batch(vec![Health(1); UNITS]);
    assert_eq!(world.run_system_cached(heal).unwrap(), UNITS);
    assert_eq!(world.run_system_cached(heal).unwrap(), 0);
}

#[test]
fn a_scan_in_a_run_condition_leaves_the_changes_for_the_system() {
    fn record(changed: ChangedScan<Health>, mut seen: ResMut<Seen>) {
        seen.0.push(changed.count());
    }
    let world = &mut World::new();
    world.init_resource::<Seen>();
    let units: Vec<_> = world.spawn_batch(vec![Health(1); UNITS]).collect();
    let mut schedule = Schedule::default();
    schedule.add_systems(record.run_if(|changed: ChangedScan<Health>| changed.any()));
    for hits in [0, 0, 2, 0] {
        for &unit in &units[..hits] {
            world.get_mut::<Health>(unit).unwrap().0 += 1;
        }
        schedule.run(world);
    }
    assert_eq!(world.resource::<Seen>().0, [UNITS, 2]);
}
