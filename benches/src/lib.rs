//! What every chapter's benchmarks share.
//!
//! A benchmark's id is `group/series/x` or `group/series`. The book draws one
//! chart for a group, with a line or a bar for each series.

mod changes;
mod machine;
mod rig;
mod suite;
mod worlds;

pub use changes::Changes;
pub use machine::describe_machine;
pub use rig::Rig;
pub use suite::{Stopwatch, Suite};
pub use worlds::{move_to_table, use_one_thread};
