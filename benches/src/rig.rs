//! One system and its world, without a schedule around them.

use bevy::{ecs::system::BoxedSystem, prelude::*};

/// Runs a system again and again, keeping its last-run tick between runs.
pub struct Rig<Out = ()> {
    pub world: World,
    system: BoxedSystem<(), Out>,
}

impl<Out: 'static> Rig<Out> {
    /// Gets the first run, on which everything counts as changed, out of the way.
    pub fn new<M>(mut world: World, system: impl IntoSystem<(), Out, M>) -> Self {
        let mut system: BoxedSystem<(), Out> = Box::new(IntoSystem::into_system(system));
        system.initialize(&mut world);
        let mut rig = Self { world, system };
        rig.run();
        rig
    }

    /// Runs the system once and applies its commands.
    pub fn run(&mut self) -> Out {
        self.system
            .run((), &mut self.world)
            .expect("the world has what the system needs")
    }
}
