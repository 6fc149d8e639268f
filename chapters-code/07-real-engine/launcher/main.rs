//! Runs the tests that need the renderer, in a Cargo command of their own.
//!
//! One command builds one Bevy, with every feature that any of its packages asks for. In
//! the outer command, these packages would have the whole engine linked into each small
//! chapter's tests and examples, which takes several times as long.

use std::{
    env, io,
    process::{Command, ExitCode},
};

const PACKAGES: [&str; 3] = ["audit-walkthrough", "engine-exercises", "real-engine"];

fn main() -> io::Result<ExitCode> {
    let status = Command::new(env!("CARGO"))
        .args(["test", "--tests", "--no-fail-fast"])
        .args((!cfg!(debug_assertions)).then_some("--release"))
        .args(PACKAGES.map(|package| format!("--package={package}")))
        .arg("--")
        .args(env::args_os().skip(1))
        .status()?;
    Ok(ExitCode::from(u8::from(!status.success())))
}
