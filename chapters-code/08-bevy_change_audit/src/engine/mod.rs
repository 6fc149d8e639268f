//! Ways into Bevy's schedules and storage. Nothing here knows what a fault is.

pub mod access;
pub mod install;
pub mod view;
