//! The types that the exercise on `bevy_ecs` 0.20 is written against.

pub use bevy_ecs;
pub use bevy_tasks;

pub mod components {
    use bevy_ecs::prelude::*;

    #[derive(Component, Clone, Copy, PartialEq, Debug)]
    #[component(summary_tick)]
    pub struct Health(pub u32);
}
