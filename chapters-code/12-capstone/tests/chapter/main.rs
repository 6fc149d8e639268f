//! One test binary for the chapter, because each one links Bevy again.

mod marking;
mod same_state;
mod stages;
