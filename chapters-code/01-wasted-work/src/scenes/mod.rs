//! The scripts behind the chapter's logs, one module for each example.

pub mod health_bars;
pub mod movement;
