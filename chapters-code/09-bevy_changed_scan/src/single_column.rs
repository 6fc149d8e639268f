//! Short names for a scan of one component.

use bevy_ecs::{prelude::*, query::ArchetypeFilter, system::SystemParam};

use crate::{filter::RowByRow, scan::Scan};

/// A short name for `Scan<(Entity, &T), (Changed<T>, F)>`.
///
/// ```
/// # use bevy::ecs as bevy_ecs;
/// use bevy::prelude::*;
/// use bevy_changed_scan::ChangedScan;
///
/// #[derive(Component)]
/// struct Health(u32);
///
/// #[derive(Component)]
/// struct Enemy;
///
/// fn report(changed: ChangedScan<Health, With<Enemy>>) {
///     changed.for_each(|entity, health| println!("{entity} has {}", health.0));
/// }
///
/// fn an_enemy_changed(changed: ChangedScan<Health, With<Enemy>>) -> bool {
///     changed.any()
/// }
/// # App::new().add_systems(Update, report.run_if(an_enemy_changed)).update();
/// ```
///
/// `F` may be `With`, `Without`, or tuples and `Or`s of those. For any other filter,
/// other columns or a `for` loop, use [`Scan`].
///
/// ```compile_fail,E0277
/// # use bevy::prelude::*;
/// # use bevy_changed_scan::ChangedScan;
/// fn moved_and_renamed(changed: ChangedScan<Transform, Changed<Name>>) {}
/// ```
#[derive(SystemParam)]
pub struct ChangedScan<'w, 's, T: Component, F: ArchetypeFilter + 'static = ()> {
    scan: Scan<'w, 's, (Entity, &'static T), (Changed<T>, RowByRow<F>)>,
}

impl<T: Component, F: ArchetypeFilter> ChangedScan<'_, '_, T, F> {
    /// Calls `visit` once for each entity whose `T` was inserted or written since
    /// the system last ran. As with a query, the order is not guaranteed.
    #[inline]
    pub fn for_each<'a>(&'a self, mut visit: impl FnMut(Entity, &'a T)) {
        let matches = self.scan.iter();
        matches.for_each(|(entity, value)| visit(entity, value));
    }

    /// How many entities changed. Does not read their values.
    #[must_use]
    pub fn count(&self) -> usize {
        self.scan.count()
    }

    /// Whether any entity changed. Stops at the first that did.
    #[must_use]
    pub fn any(&self) -> bool {
        !self.scan.is_empty()
    }
}

/// A short name for `Scan<(Entity, &T), (Added<T>, F)>`, with the same choice of `F`
/// as [`ChangedScan`].
#[derive(SystemParam)]
pub struct AddedScan<'w, 's, T: Component, F: ArchetypeFilter + 'static = ()> {
    scan: Scan<'w, 's, (Entity, &'static T), (Added<T>, RowByRow<F>)>,
}

impl<T: Component, F: ArchetypeFilter> AddedScan<'_, '_, T, F> {
    /// Calls `visit` once for each entity that gained `T` since the system last
    /// ran. As with a query, the order is not guaranteed.
    #[inline]
    pub fn for_each<'a>(&'a self, mut visit: impl FnMut(Entity, &'a T)) {
        let matches = self.scan.iter();
        matches.for_each(|(entity, value)| visit(entity, value));
    }

    /// How many entities gained `T`. Does not read their values.
    #[must_use]
    pub fn count(&self) -> usize {
        self.scan.count()
    }

    /// Whether any entity gained `T`. Stops at the first that did.
    #[must_use]
    pub fn any(&self) -> bool {
        !self.scan.is_empty()
    }
}
