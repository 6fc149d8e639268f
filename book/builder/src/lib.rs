//! The mdBook preprocessor and the `cargo book` command.
//!
//! Data flows one way: chapter code, then snapshots and results, then pages.
//! Only [`measure`] compiles Bevy or writes a tracked file.

mod chart;
mod directive;
mod figure;
mod fingerprint;
mod interactive;
mod links;
mod listing;
mod measure;
mod plan;
mod preprocessor;
mod results;
mod text;
mod timing;
mod workspace;

pub use fingerprint::fingerprint;
pub use measure::measure;
pub use preprocessor::Embed;
pub use workspace::Workspace;
