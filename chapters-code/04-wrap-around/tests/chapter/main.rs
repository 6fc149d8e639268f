//! One test binary for the chapter, because each one links Bevy again.

mod across_the_wrap;
mod dial;
mod limits;
mod long_sleep;
