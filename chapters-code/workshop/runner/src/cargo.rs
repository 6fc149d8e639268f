//! Calls to Cargo.

use std::{
    env,
    io::BufReader,
    path::PathBuf,
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
};

use anstream::eprint;
use anyhow::{Context, Result};
use cargo_metadata::{Message, diagnostic::DiagnosticLevel};

use crate::exercise::Exercise;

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

/// Builds the learner's package. Doctor and checks share this, and so share one Bevy.
pub fn build(feature: Option<&str>) -> Command {
    let mut cargo = command();
    cargo.args(["build", "--package", "workshop", "--no-default-features"]);
    cargo.args(feature.map(|feature| format!("--features={feature}")));
    cargo
}

pub enum Built {
    Program {
        path: PathBuf,
        was_fresh: bool,
    },
    /// The learner's file has an error.
    Faulty,
    /// Something that the file needs did not build, so nothing is known of the file.
    Blocked,
}

/// Compiles one learner's file and no other.
pub fn compile(exercise: &Exercise) -> Result<Built> {
    match compile_if_stale(exercise)? {
        // Cargo goes by the file's date, which a restored backup or a shared folder
        // can leave in the past. Only a program compiled just now is sure to match.
        Built::Program {
            path,
            was_fresh: true,
        } => {
            fs_err::remove_file(path)?;
            compile_if_stale(exercise)
        }
        built => Ok(built),
    }
}

/// Shows the compiler's messages up to its first error. One slip in a system
/// brings pages more, which would push that one off the screen.
fn compile_if_stale(exercise: &Exercise) -> Result<Built> {
    let mut cargo = build(exercise.feature.as_deref())
        .args(["--test", &exercise.name])
        .arg("--message-format=json-diagnostic-rendered-ansi")
        // The bar would be drawn over the messages printed below.
        .env("CARGO_TERM_PROGRESS_WHEN", "never")
        .stdout(Stdio::piped())
        .spawn()
        .context(MISSING)?;
    let (mut built, mut has_erred) = (Built::Blocked, false);
    let reports = BufReader::new(cargo.stdout.take().expect("it is piped"));
    for report in Message::parse_stream(reports) {
        match report? {
            Message::CompilerArtifact(it) if it.target.is_test() => {
                built = it.executable.map_or(built, |path| Built::Program {
                    path: path.into(),
                    was_fresh: it.fresh,
                });
            }
            Message::CompilerMessage(it) if !has_erred => {
                eprint!("{}", it.message.rendered.unwrap_or_default());
                has_erred = it.message.level == DiagnosticLevel::Error;
                if has_erred && it.target.is_test() {
                    built = Built::Faulty;
                }
            }
            _ => {}
        }
    }
    cargo.wait()?;
    Ok(built)
}
