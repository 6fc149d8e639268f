//! One row of the price list, and the app that plays it.

use bevy::{ecs::system::BoxedSystem, prelude::*};

/// Some values that the engine draws, and two systems that write to them.
#[derive(Clone, Copy)]
pub struct Scene {
    /// The type that is written.
    pub name: &'static str,
    /// Whether it needs a 3D camera.
    pub is_3d: bool,
    /// Spawns this many values.
    pub spawn: fn(&mut World, usize),
    /// Writes what is already there.
    pub equal: fn() -> BoxedSystem,
    /// Compares first.
    pub guarded: fn() -> BoxedSystem,
}

/// Which of a scene's systems runs in `Update`. It can be changed between frames.
#[derive(Resource, Clone, Copy, PartialEq, Default, Debug)]
pub enum Writer {
    #[default]
    None,
    Equal,
    Guarded,
}

impl Scene {
    /// An app with `count` values and [`Writer::None`]. Add any plugins of your own, and
    /// then call [`no_gpu::start`].
    pub fn app(&self, count: usize) -> App {
        let spawn = self.spawn;
        let fill = move |world: &mut World| spawn(world, count);
        let camera = match self.is_3d {
            true => no_gpu::spawn_camera_3d,
            false => no_gpu::spawn_camera_2d,
        };
        let mut app = no_gpu::app_without_camera();
        app.init_resource::<Writer>()
            // After this first write, every later one is equal.
            .add_systems(Startup, (camera, fill, (self.guarded)()).chain())
            .add_systems(
                Update,
                (
                    (self.equal)().run_if(resource_equals(Writer::Equal)),
                    (self.guarded)().run_if(resource_equals(Writer::Guarded)),
                ),
            );
        app
    }

    /// Runs one of the writers once, outside any schedule.
    pub fn write(&self, world: &mut World, writer: Writer) {
        let mut system = match writer {
            Writer::None => return,
            Writer::Equal => (self.equal)(),
            Writer::Guarded => (self.guarded)(),
        };
        system.initialize(world);
        system.run((), world).expect("the scene has been spawned");
    }
}
