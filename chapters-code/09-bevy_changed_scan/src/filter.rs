//! The filters that a scan takes, and the sieve that each one makes.

use bevy_ecs::{
    archetype::Archetype,
    component::ComponentId,
    prelude::*,
    query::{QueryFilter, Spawned, WorldQuery},
};

use crate::sieve::{Sieve, Ticks};

/// A filter that [`Scan`](crate::Scan) takes: any of Bevy's, in any nesting of tuples
/// and `Or`. Wrap any other in [`RowByRow`].
#[diagnostic::on_unimplemented(
    message = "`Scan` does not know the filter `{Self}`",
    note = "spell a derived filter as a tuple, or wrap it in `bevy_changed_scan::RowByRow`",
    note = "`AssetChanged` needs the feature `bevy_0_19` or `bevy_0_20`"
)]
pub trait ScanFilter: Sifted {}

#[diagnostic::do_not_recommend]
impl<F: Sifted> ScanFilter for F {}

/// Private to this crate, because a sieve reads whatever columns it names.
pub trait Sifted: QueryFilter {
    /// Whether any part of the filter can make a sieve.
    const CAN_SIFT: bool = false;

    /// Whether every row that passes the sieve matches. If not, Bevy tests it too.
    const IS_EXACT: bool = Self::IS_ARCHETYPAL;

    /// The sieve for an archetype that the filter matches, if it can rule out rows.
    fn sieve(_: &Self::State, _: &Archetype) -> Option<Sieve> {
        None
    }
}

/// Lets [`Scan`](crate::Scan) take a filter that it does not know, such as a derived
/// or generic one. It matches what `F` matches.
///
/// `F` is tested as a query would test it. In `(Changed<T>, RowByRow<F>)`, that is
/// only for the rows whose `T` has changed.
#[derive(QueryFilter)]
pub struct RowByRow<F: QueryFilter> {
    filter: F,
}

impl<F: QueryFilter> Sifted for RowByRow<F> {}
impl<T: Component> Sifted for With<T> {}
impl<T: Component> Sifted for Without<T> {}
impl<T: Component> Sifted for Allow<T> {}
impl Sifted for Spawned {}

#[cfg(any(feature = "bevy_0_19", feature = "bevy_0_20"))]
impl<A: bevy_asset::AsAssetId> Sifted for bevy_asset::prelude::AssetChanged<A> {}

macro_rules! tick_filters {
    ($($filter:ident)*) => {$(
        // A sparse set's ticks are not in the order of any table's rows.
        impl<T: Component> Sifted for $filter<T> {
            const CAN_SIFT: bool = Self::IS_DENSE;
            const IS_EXACT: bool = Self::IS_DENSE;

            fn sieve(&id: &ComponentId, _: &Archetype) -> Option<Sieve> {
                Self::IS_DENSE.then_some(Sieve::Column(Ticks::$filter(id)))
            }
        }
    )*};
}

tick_filters!(Added Changed);

impl Sifted for () {}
impl Sifted for Or<()> {}

macro_rules! tuples {
    () => {};
    ($first:ident $first_state:ident $($rest:ident)*) => {
        tuples!(@impl $first $first_state $($rest)*);
        tuples!($($rest)*);
    };
    (@impl $($part:ident $state:ident)*) => {
        impl<$($part: Sifted),*> Sifted for ($($part,)*) {
            const CAN_SIFT: bool = $($part::CAN_SIFT)||*;
            const IS_EXACT: bool = $($part::IS_EXACT)&&*;

            fn sieve(($($state,)*): &Self::State, archetype: &Archetype) -> Option<Sieve> {
                Sieve::all(vec![$($part::sieve($state, archetype)),*])
            }
        }

        impl<$($part: Sifted),*> Sifted for Or<($($part,)*)> {
            const CAN_SIFT: bool = $($part::CAN_SIFT)||*;
            const IS_EXACT: bool = $($part::IS_EXACT)&&*;

            fn sieve(($($state,)*): &Self::State, archetype: &Archetype) -> Option<Sieve> {
                let mut parts = Vec::new();
                $(if $part::matches_component_set($state, &|id| archetype.contains(id)) {
                    parts.push($part::sieve($state, archetype));
                })*
                Sieve::any(parts)
            }
        }
    };
}

tuples!(A a B b C c D d E e F f G g H h I i J j K k L l M m N n O o);
