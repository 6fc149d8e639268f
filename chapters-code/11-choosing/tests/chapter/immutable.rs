use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bevy::{
    ecs::{self as bevy_ecs, lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

#[derive(Component)]
#[component(immutable, on_insert = count)]
struct Health(AtomicU32);

#[derive(Resource, Default)]
struct Inserts(usize);

/// Bevy runs this hook wherever it triggers `Insert`.
fn count(mut world: DeferredWorld, _: HookContext) {
    world.resource_mut::<Inserts>().0 += 1;
}

#[test]
fn an_atomic_field_of_an_immutable_component_is_written_unseen() {
    let world = &mut World::new();
    world.init_resource::<Inserts>();
    let goblin = world.spawn(Health(100.into())).id();
    let changed =
        world.register_system(|units: Query<(), Changed<Health>>| units.count());
    let seen = |world: &mut World| {
        let changed = world.run_system(changed).unwrap();
        (
            changed,
            std::mem::take(&mut world.resource_mut::<Inserts>().0),
        )
    };
    assert_eq!(seen(world), (1, 1));

    let health = &world.get::<Health>(goblin).unwrap().0;
    health.fetch_sub(1, Relaxed);
    assert_eq!(health.load(Relaxed), 99);
    assert_eq!(seen(world), (0, 0));

    let replace = |health: &mut Health| *health.0.get_mut() -= 1;
    world.entity_mut(goblin).modify_component(replace);
    assert_eq!(seen(world), (1, 1));
}
