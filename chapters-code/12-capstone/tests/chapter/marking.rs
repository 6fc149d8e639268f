use bevy::prelude::*;
use capstone::{
    army::Health,
    bars::{BarsUpdated, HealthBar, update_scanned_bars},
    revival::revive_scanned,
};

fn changed<T: Component>(units: Query<Entity, Changed<T>>) -> Vec<Entity> {
    units.iter().collect()
}

#[test]
fn the_scanned_systems_mark_the_rows_that_they_write_and_no_others() {
    let mut world = World::new();
    world.init_resource::<BarsUpdated>();
    // Both ends of a block, and the rows after the last whole one.
    let fallen = [0, 63, 64, 99];
    let unit = |row| {
        (
            Health(if fallen.contains(&row) { 0 } else { 50 }),
            HealthBar::default(),
        )
    };
    let units: Vec<_> = world.spawn_batch((0..100).map(unit)).collect();
    let healths = world.register_system(changed::<Health>);
    let bars = world.register_system(changed::<HealthBar>);
    let mut update_bars = Schedule::default();
    update_bars.add_systems(update_scanned_bars).run(&mut world);
    assert_eq!(world.run_system(healths).unwrap(), units);
    assert_eq!(world.run_system(bars).unwrap(), units);

    Schedule::default()
        .add_systems(revive_scanned)
        .run(&mut world);
    update_bars.run(&mut world);
    let revived = fallen.map(|row| units[row]);
    assert_eq!(world.run_system(healths).unwrap(), revived);
    assert_eq!(world.run_system(bars).unwrap(), revived);
}
