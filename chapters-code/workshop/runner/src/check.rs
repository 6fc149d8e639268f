//! Runs an exercise's check and says how it went.

use std::{path::Path, process::ExitStatus, time::Duration};

use anstream::println;
use anyhow::{Result, ensure};
use clap::builder::styling::{AnsiColor, Style};

use crate::{
    cargo::{self, Built},
    exercise::{Exercise, State},
    program,
};

const PASSED: Style = AnsiColor::Green.on_default().bold();
const FAILED: Style = AnsiColor::Red.on_default().bold();

enum Verdict {
    Passed,
    Failed(String),
    /// The check did not finish. That can be the machine's doing, so progress is left alone.
    Unfinished(String),
    Blocked,
}

/// Whether the learner's file passes, checked again if it is saved meanwhile.
pub fn until_settled(exercise: &Exercise, limit: Duration) -> Result<bool> {
    loop {
        ensure!(
            exercise.state() != State::NotStarted,
            "{} does not exist; run `cargo workshop start {}`",
            exercise.file,
            exercise.name
        );
        if let Some(passed) = once(exercise, &exercise.work()?, limit)? {
            return Ok(passed);
        }
    }
}

/// Whether `work` passes. `None` if the file no longer holds it at the end.
pub fn once(exercise: &Exercise, work: &[u8], limit: Duration) -> Result<Option<bool>> {
    let name = &exercise.name;
    let _turn = exercise.take_turn()?;
    let verdict = match cargo::compile(exercise)? {
        Built::Program { path, .. } => judge(&path, name, limit)?,
        Built::Faulty => {
            Verdict::Unfinished("It does not compile. The first error is above.".into())
        }
        Built::Blocked => Verdict::Blocked,
    };
    if !exercise.work().is_ok_and(|now| now == work) {
        return Ok(None);
    }
    let has_passed = matches!(verdict, Verdict::Passed);
    if matches!(verdict, Verdict::Passed | Verdict::Failed(_)) {
        exercise.record(work, has_passed)?;
    }
    match verdict {
        Verdict::Passed => println!("\n{PASSED}{name} passed.{PASSED:#}"),
        Verdict::Failed(fault) | Verdict::Unfinished(fault) => {
            println!("\n{FAILED}{name} is not solved yet.{FAILED:#}\n{fault}");
        }
        Verdict::Blocked => println!(
            "\n{FAILED}{name} could not be checked.{FAILED:#}\n\
             The error above is not in your file. If you have edited the code that it \
             names, undo that. Your progress is as it was."
        ),
    }
    Ok(Some(has_passed))
}

fn judge(program: &Path, name: &str, limit: Duration) -> Result<Verdict> {
    let folder = tempfile::tempdir()?;
    let verdict = folder.path().join("verdict");
    let Some(status) = program::run(program, &verdict, limit)? else {
        return Ok(Verdict::Unfinished(format!(
            "Stopped after {limit:?}. Look for an endless loop, or raise --time-limit."
        )));
    };
    let verdict = fs_err::read_to_string(verdict).unwrap_or_default();
    Ok(match verdict.split_once(' ') {
        Some(("passed", checked)) if checked == name => Verdict::Passed,
        Some(("passed", checked)) => Verdict::Failed(format!(
            "Its last line runs the check of {checked}. Write `{}` there in place of `{}`.",
            name.replace('-', "_"),
            checked.replace('-', "_")
        )),
        Some(("failed", reason)) => Verdict::Failed(reason.to_owned()),
        _ if has_crashed(status) => Verdict::Unfinished(
            "The game crashed. If its stack overflowed, look for a function that calls \
             itself."
                .to_owned(),
        ),
        _ => Verdict::Unfinished(format!(
            "Its check did not run to the end. Keep the starter's `workshop::check!` line \
             as it was, and do not exit early.\n\
             `cargo workshop reset {name}` backs up your file and restores the starter."
        )),
    })
}

/// A crash is a signal on Unix, and a negative code on Windows.
fn has_crashed(status: ExitStatus) -> bool {
    status.code().is_none_or(i32::is_negative)
}
