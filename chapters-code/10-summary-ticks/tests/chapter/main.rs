//! One test binary for the chapter, because each one links Bevy again.

mod batches;
mod readers;
mod summaries;
