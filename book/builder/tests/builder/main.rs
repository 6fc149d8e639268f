//! Runs the real command on small books in temporary folders.

mod awkward_input;
mod embedding;
mod exercises;
mod faults;
mod fixture;
mod measuring;
mod repository;
mod search;
mod staleness;
