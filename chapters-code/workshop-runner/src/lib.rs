//! The `cargo workshop` command.
