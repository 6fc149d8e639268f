//! One test binary for the chapter, because each one links Bevy again.

mod allocation;
mod edges;
mod histories;
mod oracle;
#[path = "../../examples/skirmish/scenes.rs"]
mod skirmish;
#[path = "../../../../benches/benches/bevy_changed_scan/steps.rs"]
mod steps;
mod usage;
