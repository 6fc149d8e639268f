//! One test binary for the chapter, because each one links Bevy again.

mod also_new;
mod batches;
mod readers;
mod summaries;
