//! The scripts behind the chapter's logs, one module for each example.

pub mod also_new;
pub mod batches;
pub mod summaries;
