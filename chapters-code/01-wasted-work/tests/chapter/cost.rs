use bevy::prelude::*;
use wasted_work::{bars::Health, cost::visit};

#[test]
fn the_measured_system_visits_only_what_its_filter_passes() {
    let mut world = World::new();
    let units: Vec<_> = world.spawn_batch((0..10).map(Health)).collect();
    let every = world.register_system(visit::<(), 1>);
    let changed = world.register_system(visit::<Changed<Health>, 1>);
    assert_eq!(world.run_system(changed).unwrap(), 10);

    world.get_mut::<Health>(units[3]).unwrap().0 += 1;
    assert_eq!(world.run_system(every).unwrap(), 10);
    assert_eq!(world.run_system(changed).unwrap(), 1);
    assert_eq!(world.run_system(changed).unwrap(), 0);
}
