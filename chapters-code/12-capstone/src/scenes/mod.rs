//! The scripts behind the chapter's logs, one module for each example.

pub mod stages;
