use bevy::{ecs::system::BoxedSystem, prelude::*};
use contiguous_simd::{
    Position, Velocity,
    components::{Decay, Health, Stunned},
    integrate, integrate_untracked,
    kernels::add_aligned,
    movement::integrate_flat,
    published::{self, dispatched},
};

/// Whether a system is meant to mark what it moves.
#[derive(PartialEq)]
enum Marks {
    Yes,
    No,
}

fn boxed<M>(system: impl IntoSystem<(), (), M>) -> BoxedSystem {
    Box::new(IntoSystem::into_system(system))
}

fn start(row: usize) -> (Position, Velocity) {
    let row = row as f32;
    (
        Position(Vec3::new(row, row / 3.0, -row)),
        Velocity(Vec3::new(0.1, row / 7.0, 1.0 / (row + 1.0))),
    )
}

/// Spreads `rows` units over up to `tables` tables, and checks each after one step.
fn check(
    mut world: World,
    system: BoxedSystem,
    marks: Marks,
    rows: usize,
    tables: usize,
) {
    let name = system.name();
    let mut units = Vec::new();
    for row in 0..rows {
        let mut unit = world.spawn(start(row));
        let table = row % tables;
        if table & 1 != 0 {
            unit.insert(Health(100.0));
        }
        if table & 2 != 0 {
            unit.insert(Decay(0.5));
        }
        if table & 4 != 0 {
            unit.insert(Name::new("goblin"));
        }
        units.push(unit.id());
    }
    world.clear_trackers();
    let system = world.register_boxed_system(system);
    world.run_system(system).unwrap();

    for (row, unit) in units.into_iter().enumerate() {
        let (from, velocity) = start(row);
        let position = world.entity(unit).get_ref::<Position>().unwrap();
        assert_eq!(
            position.0,
            from.0 + velocity.0,
            "{name}, row {row} of {rows}"
        );
        assert_eq!(position.is_changed(), marks == Marks::Yes, "{name}");
    }
}

fn recommended() -> [(BoxedSystem, Marks); 2] {
    [
        (boxed(integrate), Marks::Yes),
        (boxed(integrate_untracked), Marks::No),
    ]
}

#[test]
fn every_variant_gives_the_same_positions_for_any_rows_and_tables() {
    let one_table = (0..=33).chain(84..=88).chain([257]).map(|rows| (rows, 1));
    for (rows, tables) in one_table.chain([(5, 8), (803, 8)]) {
        let others = [
            (boxed(integrate_flat), Marks::Yes),
            (boxed(published::normal), Marks::Yes),
            (boxed(published::for_each), Marks::Yes),
            (boxed(published::contiguous), Marks::Yes),
            (boxed(published::bypassed), Marks::No),
            (boxed(dispatched::normal), Marks::Yes),
            (boxed(dispatched::contiguous), Marks::Yes),
            (boxed(dispatched::bypassed), Marks::No),
        ];
        for (system, marks) in recommended().into_iter().chain(others) {
            check(World::new(), system, marks, rows, tables);
        }
    }
}

#[test]
fn add_aligned_adds_each_float_once_wherever_the_column_starts() {
    let velocities = Vec::from_iter((0..300u16).map(f32::from));
    for start in 0..16 {
        let mut memory = [0.0; 316];
        let positions = &mut memory[start..start + 300];
        add_aligned(positions, &velocities);
        assert_eq!(positions, velocities);
    }
}

fn world_that_is_not_dense() -> World {
    let mut world = World::new();
    world.register_disabling_component::<Stunned>();
    assert!(world.query::<&Position>().contiguous_iter(&world).is_err());
    world
}

#[test]
fn integrate_falls_back_when_the_query_is_not_dense() {
    for (system, marks) in recommended() {
        check(world_that_is_not_dense(), system, marks, 203, 8);
    }
}

#[test]
fn the_fallback_leaves_disabled_units_alone() {
    for (system, _) in recommended() {
        let mut world = world_that_is_not_dense();
        let stunned = world.spawn((start(1), Stunned)).id();
        let system = world.register_boxed_system(system);
        world.run_system(system).unwrap();
        assert_eq!(world.get(stunned), Some(&start(1).0));
    }
}
