//! A thread starts one engine, so each test here that needs one makes many checks.

mod extraction;
mod frame;
mod guards;
mod no_gpu;
mod plugins;
mod prices;
mod remedies;
mod wakes;
