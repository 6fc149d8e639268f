//! The stand-in for `Query`.

use std::{fmt, ops::Deref};

use bevy_ecs::{
    entity::EntityEquivalent,
    prelude::*,
    query::{
        IterQueryData, QueryData, QueryEntityError, QueryManyIter, QuerySingleError,
        ROQueryItem, ReadOnlyQueryData,
    },
};

use crate::{
    fetch::{self, Claim},
    filter::ScanFilter,
    loops::{self, HAS_VECTORS, ScanIter, ScanParIter},
};

/// A system parameter that stands in for `Query<D, F>`, and tests `Changed` and `Added`
/// on many rows at once.
///
/// It matches the same entities and has the same access. As with a query, the order of
/// the matches is not guaranteed, and a write marks only its own row.
///
/// ```
/// # use bevy::ecs as bevy_ecs;
/// use bevy::prelude::*;
/// use bevy_changed_scan::Scan;
///
/// #[derive(Component)]
/// struct Health(u32);
///
/// #[derive(Component)]
/// struct Bar(f32);
///
/// fn sync(mut units: Scan<(&Health, &mut Bar), Or<(Changed<Health>, Added<Bar>)>>) {
///     for (health, mut bar) in &mut units {
///         bar.0 = health.0 as f32 / 100.0;
///     }
/// }
/// # App::new().add_systems(Update, sync).update();
/// ```
///
/// # The query inside
///
/// The loops, [`count`](Self::count) and [`is_empty`](Self::is_empty) scan. Every other
/// method is the query's own, reached by `Deref` or [`reborrow`](Self::reborrow).
///
/// There is no `DerefMut`. It would let safe code swap the query out, and then write
/// to one row through both.
///
/// ```compile_fail,E0596
/// # use bevy::prelude::*;
/// # use bevy_changed_scan::Scan;
/// fn swap<'w, 's>(mut a: Scan<'w, 's, &'w mut Name>, mut b: Query<'w, 's, &'w mut Name>) {
///     std::mem::swap(&mut *a, &mut b);
/// }
/// ```
///
/// Nor can a lookup or a lens overlap a loop that writes.
///
/// ```compile_fail,E0502
/// # use bevy::prelude::*;
/// # use bevy_changed_scan::Scan;
/// fn alias(mut units: Scan<(Entity, &mut Name), Changed<Name>>) {
///     for (unit, name) in &mut units {
///         let again = units.get(unit);
///     }
/// }
/// ```
///
/// ```compile_fail,E0499
/// # use bevy::prelude::*;
/// # use bevy_changed_scan::Scan;
/// fn alias(mut units: Scan<&mut Name, Changed<Name>>) {
///     let mut query = units.reborrow();
///     for name in &mut units {
///         query.transmute_lens::<&mut Name>();
///     }
/// }
/// ```
///
/// # Where it gains nothing
///
/// These are tested row by row, as a query tests them:
///
/// - `Spawned`, `AssetChanged`, [`RowByRow`](crate::RowByRow), the ticks of a sparse set,
///   and an `Or` that holds any of them. In a tuple, only rows that pass the rest are.
/// - A table that holds several archetypes, if the query names a sparse-set component
///   or a disabling component is one.
/// - A table of fewer than four rows.
/// - Everything, on WebAssembly without `simd128`.
///
/// # Summary ticks
///
/// On Bevy 0.20, `Changed<T>` skips a large table whose summary tick for `T` is quiet. So a
/// tick that is stamped by hand, and leaves the summary stale, can be missed.
pub struct Scan<'w, 's, D: QueryData, F: ScanFilter = ()> {
    // These two have the same access, so a method that writes must borrow both.
    query: Query<'w, 's, D, F>,
    claim: Claim<'w, 's, D, F>,
}

impl<'w, 's, D: QueryData, F: ScanFilter> Scan<'w, 's, D, F> {
    #[inline]
    pub(crate) fn new(query: Query<'w, 's, D, F>, claim: Claim<'w, 's, D, F>) -> Self {
        Self { query, claim }
    }

    /// As [`Query::iter`].
    #[inline]
    pub fn iter(&self) -> ScanIter<'_, 's, D::ReadOnly, F> {
        loops::iter(self.claim.as_readonly(), self.query.as_readonly())
    }

    /// As [`Query::iter_mut`].
    #[inline]
    pub fn iter_mut(&mut self) -> ScanIter<'_, 's, D, F> {
        loops::iter(self.claim.reborrow(), self.query.reborrow())
    }

    /// As [`Query::par_iter`].
    #[inline]
    pub fn par_iter(&self) -> ScanParIter<'_, 's, D::ReadOnly, F> {
        loops::par_iter(self.claim.as_readonly(), self.query.as_readonly())
    }

    /// As [`Query::par_iter_mut`].
    #[inline]
    pub fn par_iter_mut(&mut self) -> ScanParIter<'_, 's, D, F>
    where
        D: IterQueryData,
    {
        loops::par_iter(self.claim.reborrow(), self.query.reborrow())
    }

    /// As [`Query::count`].
    #[must_use]
    pub fn count(&self) -> usize {
        match HAS_VECTORS && F::CAN_SIFT {
            true => self.iter().count(),
            false => self.query.count(),
        }
    }

    /// As [`Query::is_empty`].
    #[must_use]
    pub fn is_empty(&self) -> bool {
        match HAS_VECTORS && F::CAN_SIFT {
            true => fetch::ScanIter::finds_nothing(self.claim.as_readonly()),
            false => self.query.is_empty(),
        }
    }

    /// The query that this stands in for, for its other methods that take `&mut self`,
    /// or for a function that takes a `Query`. Its loops do not scan.
    #[inline]
    pub fn reborrow(&mut self) -> Query<'_, 's, D, F> {
        self.query.reborrow()
    }

    /// As [`Query::get_mut`].
    #[inline]
    pub fn get_mut(
        &mut self,
        entity: Entity,
    ) -> Result<D::Item<'_, 's>, QueryEntityError> {
        self.query.get_mut(entity)
    }

    /// As [`Query::get_many_mut`].
    #[inline]
    pub fn get_many_mut<const N: usize>(
        &mut self,
        entities: [Entity; N],
    ) -> Result<[D::Item<'_, 's>; N], QueryEntityError>
    where
        D: IterQueryData,
    {
        self.query.get_many_mut(entities)
    }

    /// As [`Query::iter_many_mut`].
    #[inline]
    pub fn iter_many_mut<List: IntoIterator<Item: EntityEquivalent>>(
        &mut self,
        entities: List,
    ) -> QueryManyIter<'_, 's, D, F, List::IntoIter> {
        self.query.iter_many_mut(entities)
    }

    /// As [`Query::single_mut`].
    #[inline]
    pub fn single_mut(&mut self) -> Result<D::Item<'_, 's>, QuerySingleError>
    where
        D: IterQueryData,
    {
        self.query.single_mut()
    }
}

impl<'w, 's, D: QueryData, F: ScanFilter> Deref for Scan<'w, 's, D, F> {
    type Target = Query<'w, 's, D, F>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.query
    }
}

impl<D: ReadOnlyQueryData, F: ScanFilter> Copy for Scan<'_, '_, D, F> {}

impl<D: ReadOnlyQueryData, F: ScanFilter> Clone for Scan<'_, '_, D, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: QueryData, F: ScanFilter> fmt::Debug for Scan<'_, '_, D, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Scan").field(&self.query).finish()
    }
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> IntoIterator for Scan<'w, 's, D, F> {
    type Item = D::Item<'w, 's>;
    type IntoIter = ScanIter<'w, 's, D, F>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        loops::iter(self.claim, self.query)
    }
}

impl<'w, 's, D: QueryData, F: ScanFilter> IntoIterator for &'w Scan<'_, 's, D, F> {
    type Item = ROQueryItem<'w, 's, D>;
    type IntoIter = ScanIter<'w, 's, D::ReadOnly, F>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> IntoIterator
    for &'w mut Scan<'_, 's, D, F>
{
    type Item = D::Item<'w, 's>;
    type IntoIter = ScanIter<'w, 's, D, F>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
