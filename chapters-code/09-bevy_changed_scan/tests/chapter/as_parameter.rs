//! A scan goes wherever the query that it stands in for would.

use bevy::{
    ecs::{
        self as bevy_ecs,
        query::NestedQuery,
        system::{SystemParam, SystemState},
    },
    prelude::*,
};
use bevy_changed_scan::{AddedScan, ChangedScan, Scan};

use crate::components::{Bar, Enemy, Health, Stunned};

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

type Wounded<'w, 's> = Scan<'w, 's, Entity, Changed<Health>>;

fn army(world: &mut World) -> Vec<Entity> {
    world
        .spawn_batch(vec![(Health(1), Bar(0)); UNITS])
        .collect()
}

#[test]
fn a_scan_declares_exactly_the_access_of_its_query() {
    type Data = (&'static Health, &'static mut Bar, Option<&'static Enemy>);
    type Filter = (Or<(Changed<Health>, Added<Name>)>, Without<Stunned>);
    let world = &mut World::new();
    let query = IntoSystem::into_system(|_: Query<Data, Filter>| {}).initialize(world);
    let scan = IntoSystem::into_system(|_: Scan<Data, Filter>| {}).initialize(world);
    assert_eq!(format!("{scan:?}"), format!("{query:?}"));
}

#[test]
#[should_panic(expected = "B0001")]
fn a_nested_query_conflicts_with_a_writer() {
    type Nested = (&'static mut Bar, NestedQuery<&'static Bar>);
    SystemState::<Scan<Nested, Changed<Health>>>::new(&mut World::new());
}

#[test]
#[should_panic(expected = "mismatched World")]
fn a_state_refuses_another_world() {
    let mut state = SystemState::<Wounded>::new(&mut World::new());
    _ = state.get(&World::new());
}

#[test]
fn a_system_state_has_a_window_of_its_own() {
    let world = &mut World::new();
    let units = army(world);
    let mut state = SystemState::<Wounded>::new(world);
    assert_eq!(state.get(world).unwrap().count(), UNITS);
    world.get_mut::<Health>(units[9]).unwrap().0 = 0;
    assert_eq!(Vec::from_iter(state.get(world).unwrap()), [units[9]]);
    assert!(state.get(world).unwrap().is_empty());
}

#[test]
fn a_scan_works_in_an_observer_and_a_derived_parameter() {
    #[derive(Event)]
    struct Muster;

    #[derive(SystemParam)]
    struct Roll<'w, 's> {
        wounded: Wounded<'w, 's>,
        seen: ResMut<'w, Seen>,
    }

    let world = &mut World::new();
    world.init_resource::<Seen>();
    let units = army(world);
    world.add_observer(|_: On<Muster>, mut roll: Roll| {
        roll.seen.0.push(roll.wounded.count());
    });
    world.trigger(Muster);
    world.get_mut::<Health>(units[9]).unwrap().0 = 0;
    world.trigger(Muster);
    assert_eq!(world.resource::<Seen>().0, [UNITS, 1]);
}

#[test]
fn lookups_and_lenses_are_those_of_the_query() {
    fn look_up(
        In([hit, missed]): In<[Entity; 2]>,
        mut bars: Scan<&mut Bar, Changed<Health>>,
    ) {
        assert!(bars.contains(hit) && bars.get(missed).is_err());
        assert!(bars.get_many_mut([hit, hit]).is_err());
        bars.get_mut(hit).unwrap().0 += 1;
        bars.single_mut().unwrap().0 += 1;
        assert_eq!(bars.iter_many([hit]).count(), 1);
        assert!(bars.iter_many_mut([hit]).fetch_next().is_some());
        assert_eq!(bars.single().unwrap().0, 2);
        // A lens leaves the row filter behind.
        let mut query = bars.reborrow();
        assert_eq!(query.transmute_lens::<&Bar>().query().count(), UNITS);
    }
    let world = &mut World::new();
    let units = army(world);
    let mut system = IntoSystem::into_system(look_up);
    system.initialize(world);
    system.set_last_run(world.increment_change_tick());
    world.get_mut::<Health>(units[9]).unwrap().0 = 0;
    system.run([units[9], units[10]], world).unwrap();
}

#[test]
fn loops_that_only_read_can_nest_and_be_cloned() {
    fn pairs(wounded: Wounded) -> (usize, usize) {
        let nested = wounded
            .iter()
            .flat_map(|a| wounded.iter().filter(move |&b| a < b));
        let mut rest = wounded.iter();
        rest.next();
        assert_eq!(Vec::from_iter(rest.clone()), Vec::from_iter(&wounded)[1..]);
        (nested.count(), rest.count())
    }
    let world = &mut World::new();
    let units = army(world);
    world.run_system_cached(pairs).unwrap();
    for &unit in units.iter().step_by(7) {
        world.get_mut::<Health>(unit).unwrap().0 = 0;
    }
    assert_eq!(world.run_system_cached(pairs).unwrap(), (45, 9));
}

#[test]
fn a_parallel_loop_gives_each_task_a_value_of_its_own() {
    use bevy::{ecs::batching::BatchingStrategy, utils::Parallel};

    fn collect(wounded: Wounded) -> Vec<Entity> {
        let mut found = Parallel::<Vec<Entity>>::default();
        let tasks = wounded
            .par_iter()
            .batching_strategy(BatchingStrategy::fixed(0));
        tasks.for_each_init(|| found.borrow_local_mut(), |found, unit| found.push(unit));
        found.drain().collect()
    }
    crate::seeded::start_threads();
    let world = &mut World::new();
    let mut units = army(world);
    let mut found = world.run_system_cached(collect).unwrap();
    units.sort();
    found.sort();
    assert_eq!(found, units);
}

#[test]
#[ignore = "needs Bevy's `track_location` feature"]
fn a_write_is_credited_to_the_line_that_made_it() {
    fn write(mut bars: Scan<&mut Bar, Changed<Health>>) -> u32 {
        bars.iter_mut().next().unwrap().0 += 1;
        line!() - 1
    }
    let world = &mut World::new();
    let units = army(world);
    let line = world.run_system_cached(write).unwrap();
    let writer = |unit: Entity| world.entity(unit).get_changed_by::<Bar>().unwrap();
    let line_of = |unit| writer(unit).into_option().unwrap().line();
    assert_eq!(line_of(units[0]), line);
    assert_ne!(line_of(units[1]), line);
}
