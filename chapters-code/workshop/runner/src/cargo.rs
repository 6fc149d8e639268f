//! Calls to Cargo.

use std::{
    env,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
};

use anstream::eprint;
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

/// Shows the compiler's messages up to its first error. One slip in a system
/// brings pages more, which would push that one off the screen.
fn build(name: &str) -> Result<Option<Built>> {
    let mut cargo = command()
        .args(["build", "--package", "workshop", "--test", name])
        .arg("--message-format=json-diagnostic-rendered-ansi")
        // The bar would be drawn over the messages printed below.
        .env("CARGO_TERM_PROGRESS_WHEN", "never")
        .stdout(Stdio::piped())
        .spawn()
        .context(MISSING)?;
    let (mut built, mut has_erred) = (None, false);
    for line in BufReader::new(cargo.stdout.take().expect("it is piped")).lines() {
        let report: Value = serde_json::from_str(&line?).unwrap_or_default();
        if let Some(program) = report["executable"].as_str() {
            built = Some(Built {
                program: program.into(),
                fresh: report["fresh"] == true,
            });
        } else if let Some(text) = report["message"]["rendered"].as_str()
            && !has_erred
        {
            eprint!("{text}");
            has_erred = report["message"]["level"] == "error";
        }
    }
    Ok(if cargo.wait()?.success() { built } else { None })
}
