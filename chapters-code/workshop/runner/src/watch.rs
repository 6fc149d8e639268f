//! Checks on every save.

use std::{
    io::{self, BufRead, ErrorKind},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anstream::println;
use anyhow::Result;
use clap::builder::styling::Style;

use crate::{
    check,
    exercise::{Exercise, State},
    hints,
    workshop::Workshop,
};

const TITLE: Style = Style::new().bold();
const KEYS: &str =
    "Save to check, or type h (hint), r (check again), n (next) or q (quit) and Enter.";
/// The file's content is polled, which needs no file events and survives renaming.
const POLL: Duration = Duration::from_millis(40);
/// Some editors take the file away for a moment as they save it.
const PATIENCE: Duration = Duration::from_secs(1);

enum Step {
    Next,
    Quit,
}

pub fn watch<'a>(
    workshop: &'a Workshop,
    mut current: Option<&'a Exercise>,
    limit: Duration,
) -> Result<()> {
    let (sender, typed) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        // Bytes, because an arrow key or a stray accent need not be text.
        let mut lines = lines.map(|line| line.trim_ascii().to_ascii_lowercase());
        lines.try_for_each(|line| sender.send(line))
    });
    while let Some(exercise) = current {
        println!("\n{TITLE}{}: {}{TITLE:#}", exercise.name, exercise.title);
        exercise.start()?;
        match attend(exercise, &typed, limit)? {
            Step::Next => current = workshop.after(exercise),
            Step::Quit => return Ok(()),
        }
    }
    println!("\nEvery exercise is solved.");
    Ok(())
}

fn attend(
    exercise: &Exercise,
    typed: &Receiver<Vec<u8>>,
    limit: Duration,
) -> Result<Step> {
    let (mut checked, mut has_passed) = (None, false);
    let mut last_read = Some(Instant::now());
    loop {
        match exercise.work() {
            Ok(work) if checked.as_ref() == Some(&work) => {
                last_read = Some(Instant::now())
            }
            Ok(work) => {
                let verdict = check::once(exercise, &work, limit)?;
                (checked, has_passed) = (verdict.map(|_| work), verdict == Some(true));
                last_read = Some(Instant::now());
                if has_passed {
                    println!(
                        "Compare it with the solution, or experiment. Type n to go on."
                    );
                }
                if verdict.is_some() {
                    println!("\n{KEYS}");
                }
            }
            Err(error) if last_read.take_if(|it| it.elapsed() > PATIENCE).is_some() => {
                (checked, has_passed) = (None, false);
                match error.kind() {
                    ErrorKind::NotFound => println!(
                        "\n{} has been deleted. Put it back, or type r for a new starter.",
                        exercise.file
                    ),
                    _ => println!("\n{error}. It will be checked once it can be read."),
                }
            }
            Err(_) => {}
        }
        match typed.recv_timeout(POLL).as_deref() {
            Ok(b"h") => hints::show_next(exercise)?,
            Ok(b"r") if exercise.state() == State::NotStarted => {
                exercise.start()?;
                checked = None;
            }
            Ok(b"r") => checked = None,
            Ok(b"n") => return Ok(Step::Next),
            Ok(b"q") => return Ok(Step::Quit),
            Ok(_) => println!("{KEYS}"),
            Err(RecvTimeoutError::Timeout) => {}
            // With no keyboard, no `n` can come.
            Err(RecvTimeoutError::Disconnected) if has_passed => return Ok(Step::Next),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
        }
    }
}
