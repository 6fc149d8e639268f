//! One test binary for the chapter, because each one links Bevy again.

mod eight_ways;
mod immutable;
mod late_reader;
