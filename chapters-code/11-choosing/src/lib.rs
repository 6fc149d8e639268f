//! One job done eight ways, to compare them.
//!
//! The job: apply a frame's hits to `Health`, then bring the health bars up to date.

// Summary ticks need `bevy_ecs` 0.20, and that dependency makes Bevy's derives say
// `bevy_ecs`. So each module with a derive imports the version that it means.
use bevy::ecs as bevy_ecs;

mod job;
pub mod scenes;
mod techniques;

pub use techniques::TECHNIQUES;

/// Enough for a benchmark's worth of hits.
pub const FULL_HEALTH: u32 = 1_000_000;

/// One way to do the job.
#[derive(Clone, Copy)]
pub struct Technique {
    pub name: &'static str,
    /// Sets up this many units, and runs the first frame.
    pub start: fn(usize) -> Box<dyn Battle>,
}

/// A running game, on either version of Bevy. Units are numbered from zero.
pub trait Battle {
    /// Chooses the units that each frame hits, for one point each.
    fn aim(&mut self, units: &[usize]);

    /// Runs the writer, the reader and whatever upkeep they need.
    fn frame(&mut self);

    /// Takes a point from a unit, as code that knows nothing of the bars would.
    fn poison(&mut self, unit: usize);

    /// The health that a unit's bar shows.
    fn bar(&self, unit: usize) -> u32;

    /// How many times the last frame set a bar.
    fn bars_set(&self) -> usize;
}

/// The hits alone, with nothing to read them.
pub const WRITER_ALONE: Technique = Technique {
    name: "Writer alone",
    start: techniques::ticks::writer_alone,
};
