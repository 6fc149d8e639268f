//! The exercises that run on `DefaultPlugins`. Their folders are beside the others.

mod stage;

include!(concat!(env!("OUT_DIR"), "/checks.rs"));

pub use stage::{Rules, Stage, stop_rendering};
