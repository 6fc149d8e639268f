use bevy::prelude::*;
use tick_mechanics::{
    cost::{
        MutableLevel, SparseHealth, poll_levels, visit, visit_by_ref, visit_populated,
    },
    game::Health,
    lifecycle::Banners,
};

#[test]
fn the_measured_readers_agree() {
    let mut world = World::new();
    world.init_resource::<Banners>();
    let unit = |n| (Health(n), SparseHealth(n), MutableLevel(n));
    let units: Vec<_> = world.spawn_batch((0..5).map(unit)).collect();
    let readers = [
        world.register_system(visit::<Health, Changed<Health>>),
        world.register_system(visit::<SparseHealth, Changed<SparseHealth>>),
        world.register_system(visit_by_ref),
        world.register_system(visit_populated),
    ];
    let run_all = |world: &mut World| -> [usize; 4] {
        world.run_system_cached(poll_levels).unwrap();
        readers.map(|reader| world.run_system(reader).unwrap())
    };

    assert_eq!(run_all(&mut world), [5; 4]);
    world.entity_mut(units[2]).insert(unit(9));
    assert_eq!(run_all(&mut world), [1; 4]);
    assert_eq!(world.resource::<Banners>().0, [0, 1, 2, 3, 4, 9]);
}
