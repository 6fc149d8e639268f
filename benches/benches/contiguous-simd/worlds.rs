//! The worlds that the systems are timed on.

use std::{
    cell::{LazyCell, RefCell, RefMut},
    iter::repeat_n,
};

use benches::Suite;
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

/// Gives each unit the tags that spell its table's number in binary.
pub fn fragmented(tables: usize) -> World {
    #[derive(Component)]
    struct Tag<const BIT: usize>;

    let mut world = World::new();
    for row in 0..UNITS {
        let mut unit = world.spawn(MOVER);
        macro_rules! tag {
            ($($bit:literal)*) => {
                $(if (row % tables) >> $bit & 1 == 1 {
                    unit.insert(Tag::<$bit>);
                })*
            };
        }
        tag!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
    }
    let mut units = world.query::<&Position>();
    assert_eq!(units.contiguous_iter(&world).unwrap().count(), tables);
    world
}
