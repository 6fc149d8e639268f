use bevy::{
    ecs::system::{BoxedSystem, RunSystemOnce},
    prelude::*,
};
use contiguous_simd::{
    components::{Decay, Health},
    health::{decay_by_index, decay_for_each, decay_rows, decay_tables},
    total::{total_in_fixed_point, total_in_lanes, total_in_order},
};

#[test]
fn every_form_of_decay_gives_the_same_health() {
    let systems: [BoxedSystem; 4] = [
        Box::new(IntoSystem::into_system(decay_rows)),
        Box::new(IntoSystem::into_system(decay_for_each)),
        Box::new(IntoSystem::into_system(decay_tables)),
        Box::new(IntoSystem::into_system(decay_by_index)),
    ];
    for system in systems {
        let mut world = World::new();
        world.spawn((Health(100.0), Decay(0.5)));
        world.spawn((Health(80.0), Decay(0.25)));
        let system = world.register_boxed_system(system);
        world.run_system(system).unwrap();
        let healths = Vec::from_iter(world.query::<&Health>().iter(&world).copied());
        assert_eq!(healths, [Health(50.0), Health(20.0)]);
    }
}

fn totals(healths: impl Iterator<Item = f32>) -> [f32; 2] {
    let mut world = World::new();
    world.spawn_batch(healths.map(Health));
    [
        world.run_system_once(total_in_order).unwrap(),
        world.run_system_once(total_in_lanes).unwrap(),
    ]
}

#[test]
fn both_sums_count_every_row_once() {
    for rows in [0, 1, 15, 16, 17, 100] {
        let expected = (rows * (rows + 1) / 2) as f32;
        assert_eq!(totals((1..=rows).map(|row| row as f32)), [expected; 2]);
    }
}

#[test]
fn the_order_of_a_sum_changes_its_rounding() {
    let [in_order, in_lanes] = totals(std::iter::repeat_n(0.1, 10_000));
    assert_ne!(in_order, in_lanes);
    harness::snapshot!(
        "total",
        format!("in order: {in_order}\nin lanes: {in_lanes}")
    );
}

#[test]
fn a_marker_on_a_few_units_changes_a_total_of_floats_but_not_one_of_integers() {
    #[derive(Component)]
    struct Selected;

    fn totals(world: &mut World) -> [f64; 3] {
        let in_order: f32 = world.run_system_once(total_in_order).unwrap();
        let in_lanes: f32 = world.run_system_once(total_in_lanes).unwrap();
        let fixed: i64 = world.run_system_once(total_in_fixed_point).unwrap();
        [in_order.into(), in_lanes.into(), fixed as f64]
    }
    let mut moved = [0; 3];
    for army in 1..=20_u32 {
        let mut world = World::new();
        let health = |row: u32| Health(((row + army) * (row + 7) % 997) as f32 / 9.97);
        let units: Vec<_> = world.spawn_batch((0..10_000).map(health)).collect();
        let before = totals(&mut world);
        for &unit in units.iter().step_by(1_000) {
            world.entity_mut(unit).insert(Selected);
        }
        let after = totals(&mut world);
        for (sum, moved) in moved.iter_mut().enumerate() {
            *moved += u32::from(before[sum] != after[sum]);
        }
    }
    let [in_order, in_lanes, fixed] = moved;
    harness::snapshot!(
        "reordered",
        format!(
            "in order:    {in_order} of 20\nin lanes:    {in_lanes} of 20\nfixed point: {fixed} of 20"
        )
    );
    assert!(in_order > 0 && in_lanes > 0);
    assert_eq!(fixed, 0);
}
