//! What the examples print and the tests hold.

pub mod eight_ways;
