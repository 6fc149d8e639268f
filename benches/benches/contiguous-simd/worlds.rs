//! The worlds that the systems are timed on.

use std::{
    cell::{LazyCell, RefCell, RefMut},
    iter::repeat_n,
};

use benches::{Suite, move_to_table};
use bevy::{
    ecs::{bundle::NoBundleEffect, system::BoxedSystem},
    prelude::*,
};
use contiguous_simd::{Position, Velocity, components::Stunned};

pub const UNITS: usize = 10_000;
pub const MOVER: (Position, Velocity) = (Position(Vec3::X), Velocity(Vec3::X));

/// One world for several systems. Where the allocator puts a column changes the
/// time of these loops by a quarter, so rivals must run on the very same memory.
pub struct SharedWorld(LazyCell<RefCell<World>, Box<dyn FnOnce() -> RefCell<World>>>);

impl SharedWorld {
    pub fn new(build: impl FnOnce() -> World + 'static) -> Self {
        Self(LazyCell::new(Box::new(|| RefCell::new(build()))))
    }

    pub fn get(&self) -> RefMut<'_, World> {
        self.0.borrow_mut()
    }

    pub fn time<M>(
        &self,
        suite: &mut Suite,
        id: &str,
        system: impl IntoSystem<(), (), M> + Copy,
    ) {
        suite.time(
            id,
            || {
                let mut world = self.get();
                let mut system: BoxedSystem = Box::new(IntoSystem::into_system(system));
                system.initialize(&mut world);
                (system, world)
            },
            |(system, world)| system.run((), world).unwrap(),
        );
    }
}

pub fn army(unit: impl Bundle<Effect: NoBundleEffect> + Clone, units: usize) -> World {
    let mut world = World::new();
    world.spawn_batch(repeat_n(unit, units));
    world
}

pub fn not_dense() -> World {
    let mut world = army(MOVER, UNITS);
    world.register_disabling_component::<Stunned>();
    world
}

/// The units, shared equally among `tables` tables.
pub fn fragmented(tables: usize) -> World {
    let mut world = World::new();
    for row in 0..UNITS {
        move_to_table(&mut world.spawn(MOVER), row % tables);
    }
    let mut units = world.query::<&Position>();
    assert_eq!(units.contiguous_iter(&world).unwrap().count(), tables);
    world
}
