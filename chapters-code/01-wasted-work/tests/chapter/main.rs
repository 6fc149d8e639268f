//! One test binary for the chapter, because each one links Bevy again.

mod cost;
mod health_bars;
mod movement;
