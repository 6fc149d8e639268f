//! Worlds of `bevy_ecs` 0.20, and how to run a system on one.

use std::iter::repeat_n;

use benches::Suite;
use summary_ticks::{
    bevy_ecs::{prelude::*, system::BoxedSystem},
    components::Points,
};

/// A world, and the units in it that may be hit.
pub type Army = (World, Vec<Entity>);

pub fn army(health: impl Points + Copy, units: usize) -> Army {
    let mut world = World::new();
    let entities = world.spawn_batch(repeat_n(health, units)).collect();
    (world, entities)
}

pub fn hit<T: Points>(world: &mut World, units: &[Entity]) {
    for &unit in units {
        *world.get_mut::<T>(unit).unwrap().points() ^= 1;
    }
}

/// Stands in for `benches::Rig`, whose types are those of Bevy 0.19.
pub fn runner<Out: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<(), Out, M>,
) -> Box<dyn FnMut(&mut World) -> Out> {
    let mut system: BoxedSystem<(), Out> = Box::new(IntoSystem::into_system(system));
    system.initialize(world);
    let mut run = move |world: &mut World| system.run((), world).unwrap();
    run(world);
    Box::new(run)
}

/// Times `system` back to back, on units that nothing else touches.
pub fn repeat<Out: Default + PartialEq + 'static, M>(
    suite: &mut Suite,
    id: &str,
    health: impl Points + Copy,
    units: usize,
    system: impl IntoSystem<(), Out, M> + Copy,
) {
    suite.time(
        id,
        || {
            let (mut world, _) = army(health, units);
            (runner(&mut world, system), world)
        },
        // A reader visits no rows, and a writer returns nothing.
        |(run, world)| assert!(run(world) == Out::default()),
    );
}
