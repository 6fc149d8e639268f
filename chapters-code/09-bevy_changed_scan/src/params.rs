//! The system parameters.

use bevy_ecs::{prelude::*, query::ArchetypeFilter, system::SystemParam};

use crate::scan::Scan;

/// A system parameter that stands in for `Query<(Entity, &T), (Changed<T>, F)>`.
///
/// It matches the same entities as that query and has the same access: it reads `T`.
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
/// # Filters
///
/// `F` may be `With`, `Without`, or tuples and `Or`s of those. Anything else, such
/// as a second `Changed`, does not compile.
///
/// ```compile_fail,E0277
/// # use bevy::prelude::*;
/// # use bevy_changed_scan::ChangedScan;
/// fn moved_and_renamed(changed: ChangedScan<Transform, Changed<Name>>) {}
/// ```
///
/// Nor does `Allow<Disabled>`. Write `Or<(With<Disabled>, Without<Disabled>)>`.
///
/// # Sparse sets
///
/// If `T`, a component in `F` or a disabling component is stored in a sparse set,
/// Bevy offers no columns to scan. The answer is the same, and comes from Bevy's
/// own filter, at its speed.
#[derive(SystemParam)]
pub struct ChangedScan<'w, 's, T: Component, F: ArchetypeFilter + 'static = ()> {
    scan: Scan<'w, 's, T, Changed<T>, F>,
}

impl<T: Component, F: ArchetypeFilter> ChangedScan<'_, '_, T, F> {
    /// Calls `visit` once for each entity whose `T` was inserted or written since
    /// the system last ran. As with a query, the order is not guaranteed.
    #[inline]
    pub fn for_each<'a>(&'a self, visit: impl FnMut(Entity, &'a T)) {
        self.scan.for_each(visit);
    }

    /// How many entities changed. Does not read their values.
    #[must_use]
    pub fn count(&self) -> usize {
        self.scan.count()
    }

    /// Whether any entity changed. Stops at the first that did.
    #[must_use]
    pub fn any(&self) -> bool {
        self.scan.any()
    }
}

/// A system parameter that stands in for `Query<(Entity, &T), (Added<T>, F)>`.
///
/// It treats filters and sparse sets as [`ChangedScan`] does.
#[derive(SystemParam)]
pub struct AddedScan<'w, 's, T: Component, F: ArchetypeFilter + 'static = ()> {
    scan: Scan<'w, 's, T, Added<T>, F>,
}

impl<T: Component, F: ArchetypeFilter> AddedScan<'_, '_, T, F> {
    /// Calls `visit` once for each entity that gained `T` since the system last
    /// ran. As with a query, the order is not guaranteed.
    #[inline]
    pub fn for_each<'a>(&'a self, visit: impl FnMut(Entity, &'a T)) {
        self.scan.for_each(visit);
    }

    /// How many entities gained `T`. Does not read their values.
    #[must_use]
    pub fn count(&self) -> usize {
        self.scan.count()
    }

    /// Whether any entity gained `T`. Stops at the first that did.
    #[must_use]
    pub fn any(&self) -> bool {
        self.scan.any()
    }
}
