//! Calls to Cargo.

use std::{
    env,
    path::PathBuf,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::{Context, Result};
use serde_json::Value;

pub const MISSING: &str = "cannot run Cargo; install Rust from https://rustup.rs";

/// Whether `--offline` was given, to be handed on.
pub static OFFLINE: AtomicBool = AtomicBool::new(false);

/// The Cargo that started this program.
pub fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stdin(Stdio::null()).stderr(Stdio::inherit());
    if OFFLINE.load(Ordering::Relaxed) {
        cargo.env("CARGO_NET_OFFLINE", "true");
    }
    cargo
}

/// Compiles one learner's file and no other. `None` means that Cargo showed errors.
pub fn compile(name: &str) -> Result<Option<PathBuf>> {
    let mut built = build(name)?;
    // Cargo goes by the file's date, which a restored backup or a shared folder
    // can leave in the past. Only a program compiled just now is sure to match.
    if let Some(Built {
        program,
        fresh: true,
    }) = &built
    {
        fs_err::remove_file(program)?;
        built = build(name)?;
    }
    Ok(built.map(|built| built.program))
}

struct Built {
    program: PathBuf,
    fresh: bool,
}

fn build(name: &str) -> Result<Option<Built>> {
    let output = command()
        .args(["build", "--package", "workshop", "--test", name])
        .arg("--message-format=json-render-diagnostics")
        .output()
        .context(MISSING)?;
    let messages = String::from_utf8_lossy(&output.stdout);
    let built = messages.lines().rev().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        Some(Built {
            program: message["executable"].as_str()?.into(),
            fresh: message["fresh"] == true,
        })
    });
    Ok(built.filter(|_| output.status.success()))
}
