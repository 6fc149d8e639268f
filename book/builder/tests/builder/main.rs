//! Runs the real command on small books in temporary folders.

mod embedding;
mod faults;
mod fixture;
mod measuring;
mod staleness;
