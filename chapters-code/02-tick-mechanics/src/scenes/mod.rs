//! The scripts behind the chapter's logs, one module for each example.

pub mod filters;
mod gates;
pub mod lifecycle;
pub mod order;
mod stage;
mod table;
pub mod ticks;
pub mod windows;
