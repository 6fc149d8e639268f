//! Values that are worked out from other values, and must keep up with them.

pub mod index;
pub mod inputs;
pub mod waiting;
