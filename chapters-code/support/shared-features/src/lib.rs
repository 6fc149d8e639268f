//! Keeps every command on one build of Bevy.
//!
//! Cargo picks features anew for each `-p`, and compiles Bevy again if one of
//! its dependencies comes out different. This crate's manifest asks for every
//! such feature that some crate of the workspace turns on.
