//! Runs an exercise's check and says how it went.

use std::{
    io::{self, PipeReader, Read},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use anstream::println;
use anyhow::{Result, ensure};
use clap::builder::styling::{AnsiColor, Style};

use crate::{
    cargo,
    exercise::{Exercise, State},
};

const PASSED: Style = AnsiColor::Green.on_default().bold();
const FAILED: Style = AnsiColor::Red.on_default().bold();
const MOST_OUTPUT: u64 = 16 * 1024;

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
    let fault = match cargo::compile(name)? {
        Some(program) => find_fault(&program, name, limit)?,
        None => Some("It does not compile. The first error is above.".to_owned()),
    };
    if !exercise.work().is_ok_and(|now| now == work) {
        return Ok(None);
    }
    exercise.record(fault.is_none().then_some(work))?;
    match &fault {
        None => println!("\n{PASSED}{name} passed.{PASSED:#}"),
        Some(fault) => println!("\n{FAILED}{name} is not solved yet.{FAILED:#}\n{fault}"),
    }
    Ok(Some(fault.is_none()))
}

/// Runs the test program itself, because killing Cargo would leave it running.
fn find_fault(program: &Path, name: &str, limit: Duration) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let verdict = folder.path().join("verdict");
    let (output, writer) = io::pipe()?;
    let mut child = Command::new(program)
        .args(["check", "--exact", "--nocapture", "--quiet"])
        .env("WORKSHOP_VERDICT", &verdict)
        // Bevy's own frames would push the panic's message off the screen.
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let relay = thread::spawn(|| relay(output));
    let status = finish_or_kill(&mut child, limit)?;
    relay.join().expect("relaying output does not panic")?;

    let verdict = fs_err::read_to_string(verdict).unwrap_or_default();
    Ok(match verdict.split_once(' ') {
        _ if status.is_none() => Some(format!(
            "Stopped after {limit:?}. Look for an endless loop, or raise --time-limit."
        )),
        Some(("passed", checked)) if checked == name => None,
        Some(("failed", reason)) => Some(reason.to_owned()),
        _ if status.is_some_and(has_crashed) => Some(
            "The game crashed. If its stack overflowed, look for a function that calls \
             itself."
                .to_owned(),
        ),
        _ => Some(format!(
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

/// `None` if the child had to be killed.
fn finish_or_kill(child: &mut Child, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let started = Instant::now();
    while child.try_wait()?.is_none() {
        if started.elapsed() > limit {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        thread::sleep(Duration::from_millis(5));
    }
    child.wait().map(Some)
}

/// Prints the start of what the learner's code wrote, without the test harness's lines.
fn relay(mut output: PipeReader) -> io::Result<()> {
    let mut start = Vec::new();
    output.by_ref().take(MOST_OUTPUT).read_to_end(&mut start)?;
    let left_out = io::copy(&mut output, &mut io::sink())?;
    for line in String::from_utf8_lossy(&start).lines() {
        let is_harness = matches!(line, "" | "." | "running 0 tests" | "running 1 test")
            || line.starts_with("test result: ")
            || line.starts_with("note: run with `RUST_BACKTRACE");
        if !is_harness {
            println!("{line}");
        }
    }
    if left_out > 0 {
        println!("({left_out} more bytes of output are left out)");
    }
    Ok(())
}
