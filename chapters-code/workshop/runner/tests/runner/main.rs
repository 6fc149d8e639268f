//! `cargo workshop`, end to end, on a small checkout that has no Bevy.

mod check;
mod files;
mod fixture;
mod kit;
mod watch;
