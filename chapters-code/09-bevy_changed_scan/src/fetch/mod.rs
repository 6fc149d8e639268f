//! Reads ticks and fetches rows. Every `unsafe` block here rests on what a [`Claim`]
//! promises, and nothing that this module exports can break that promise.

mod claim;
mod iter;
mod row;
mod sift;

pub(crate) use claim::Claim;
pub use iter::ScanIter;
