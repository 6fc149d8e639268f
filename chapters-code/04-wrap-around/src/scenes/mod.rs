//! The scripts behind the chapter's logs, one module for each example.

pub mod across_the_wrap;
pub mod long_sleep;
