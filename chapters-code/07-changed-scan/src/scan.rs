//! The system parameters.

use bevy_ecs::{prelude::*, query::ArchetypeFilter, system::SystemParam};

/// Stands in for `Query<(Entity, &T), (Changed<T>, F)>`.
#[derive(SystemParam)]
pub struct ChangedScan<'w, 's, T: Component, F: ArchetypeFilter + 'static = ()> {
    query: Query<'w, 's, (Entity, Ref<'static, T>), F>,
}

impl<T: Component, F: ArchetypeFilter> ChangedScan<'_, '_, T, F> {
    /// Calls `visit` for each entity whose `T` changed since the system last ran.
    pub fn for_each<'a>(&'a self, mut visit: impl FnMut(Entity, &'a T)) {
        for (entity, value) in &self.query {
            if value.is_changed() {
                visit(entity, value.into_inner());
            }
        }
    }

    /// How many entities match.
    pub fn count(&self) -> usize {
        let values = self.query.iter();
        values.filter(|(_, value)| value.is_changed()).count()
    }

    /// Whether any entity matches. Stops at the first.
    pub fn any(&self) -> bool {
        self.query.iter().any(|(_, value)| value.is_changed())
    }
}
