use bevy::prelude::*;
use pitfalls::{
    health::Health,
    regeneration::{regenerate, regenerate_branchless},
};

use crate::marked_by;

#[test]
fn the_branchless_guard_writes_and_marks_what_set_if_neq_does() {
    for rows in [0, 1, 7, 64, 203] {
        let before = |row: u32| Health(100 - row % 3 * 7);
        let mut world = World::new();
        let systems = [
            world.register_system(regenerate),
            world.register_system(regenerate_branchless),
        ];
        let units: Vec<_> = world.spawn_batch((0..rows).map(before)).collect();
        let units = || units.iter().copied().zip((0..).map(before));
        let wounded = units().filter(|(_, health)| *health != Health::FULL);
        let mut wounded: Vec<_> = wounded.map(|(unit, _)| unit).collect();
        wounded.sort_by_key(|unit| unit.index_u32());

        for system in systems {
            for (unit, health) in units() {
                world.entity_mut(unit).insert(health);
            }
            let marked = marked_by::<Health>(&mut world, |world| {
                world.run_system(system).unwrap()
            });
            assert_eq!(marked, wounded);
            for (unit, health) in units() {
                assert_eq!(world.get(unit), Some(&health.healed()));
            }
        }
    }
}
