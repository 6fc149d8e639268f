//! Chooses whose loops a scan runs.
//!
//! Without vector instructions, as in a default build for the web, building masks is
//! slower than testing each row. A scan then runs the loops of its query.

use bevy_ecs::{
    prelude::*,
    query::{IterQueryData, QueryData},
};

use crate::{fetch::Claim, filter::ScanFilter};

cfg_select! {
    any(target_feature = "sse2", target_arch = "aarch64", target_feature = "simd128") => {
        pub use crate::{fetch::ScanIter, parallel::ScanParIter};

        pub(crate) const HAS_VECTORS: bool = true;

        macro_rules! either {
            ($scanned:expr, $plain:expr) => { $scanned };
        }
    }
    _ => {
        pub use bevy_ecs::query::{QueryIter as ScanIter, QueryParIter as ScanParIter};

        pub(crate) const HAS_VECTORS: bool = false;

        macro_rules! either {
            ($scanned:expr, $plain:expr) => { $plain };
        }
    }
}

#[inline]
#[expect(unused_variables, reason = "each target uses one of the two")]
pub(crate) fn iter<'w, 's, D: QueryData, F: ScanFilter>(
    claim: Claim<'w, 's, D, F>,
    query: Query<'w, 's, D, F>,
) -> ScanIter<'w, 's, D, F> {
    either!(ScanIter::new(claim), query.iter_inner())
}

#[inline]
#[expect(unused_variables, reason = "each target uses one of the two")]
pub(crate) fn par_iter<'w, 's, D: IterQueryData, F: ScanFilter>(
    claim: Claim<'w, 's, D, F>,
    query: Query<'w, 's, D, F>,
) -> ScanParIter<'w, 's, D, F> {
    either!(ScanParIter::new(claim), query.par_iter_inner())
}
