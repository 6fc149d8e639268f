//! The mdBook preprocessor and the `cargo book` command.
//!
//! Data flows one way: chapter code, then snapshots and results, then pages.
//! Only [`measure`] compiles Bevy or writes a tracked file.

mod chart;
mod diagram;
mod directive;
mod exercises;
mod fault;
mod figure;
mod fingerprint;
mod grid;
mod interactive;
mod links;
mod listing;
mod measure;
mod preprocessor;
mod prices;
mod render;
mod repository;
mod results;
mod search;
mod text;
mod timing;
mod versions;
mod workspace;

pub use fingerprint::fingerprint;
pub use measure::measure;
pub use preprocessor::Embed;
pub use render::Html;
pub use workspace::Workspace;
