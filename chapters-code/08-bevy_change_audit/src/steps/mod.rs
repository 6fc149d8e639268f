//! Finds where each step begins and ends, and who answers for it.

pub mod auditor;
mod step;
mod watched;
