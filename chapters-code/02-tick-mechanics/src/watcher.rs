//! A window of your own, for tests. It needs only Bevy, so copy it freely.

// ANCHOR: watcher
use bevy::{
    ecs::{query::QueryFilter, system::SystemState},
    prelude::*,
};

pub struct Watcher<F: QueryFilter + 'static>(
    SystemState<Query<'static, 'static, Entity, F>>,
);

impl<F: QueryFilter> Watcher<F> {
    /// Starts watching now: earlier changes are not reported.
    pub fn new(world: &mut World) -> Self {
        let mut watcher = Self(SystemState::new(world));
        watcher.take(world);
        watcher
    }

    /// The entities that have passed `F` since the last call.
    pub fn take(&mut self, world: &World) -> Vec<Entity> {
        let query = self.0.get(world).expect("a `Query` is always valid");
        query.iter().collect()
    }
}
// ANCHOR_END: watcher
