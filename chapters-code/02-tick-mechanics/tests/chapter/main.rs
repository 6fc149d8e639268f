//! One test binary for the chapter, because each one links Bevy again.

mod conflicts;
mod cost;
mod explorer;
mod filters;
mod gates;
mod lifecycle;
mod order;
mod rows;
mod testing;
mod ticks;
mod windows;
