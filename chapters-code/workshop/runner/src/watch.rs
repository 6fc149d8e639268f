//! Checks on every save.

use std::{
    io,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anstream::println;
use anyhow::Result;
use clap::builder::styling::Style;

use crate::{check, exercise::Exercise, hints, workshop::Workshop};

const TITLE: Style = Style::new().bold();
const KEYS: &str =
    "Save to check again, or type h (hint), n (next) or q (quit) and Enter.";
/// The file's content is polled, which needs no file events and survives renaming.
const POLL: Duration = Duration::from_millis(40);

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
        let mut lines = io::stdin().lines().map_while(Result::ok);
        lines.try_for_each(|line| sender.send(line))
    });
    while let Some(exercise) = current {
        println!("\n{TITLE}{}: {}{TITLE:#}", exercise.name, exercise.title()?);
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
    typed: &Receiver<String>,
    limit: Duration,
) -> Result<Step> {
    let mut checked = None;
    loop {
        // Some editors take the file away for a moment as they save it.
        if let Ok(work) = exercise.work()
            && checked.as_ref() != Some(&work)
        {
            checked = match check::once(exercise, &work, limit)? {
                Some(true) => {
                    println!("Compare yours with the solution on its page.");
                    return Ok(Step::Next);
                }
                Some(false) => {
                    println!("\n{KEYS}");
                    Some(work)
                }
                None => None,
            };
        }
        match typed.try_recv().as_deref().map(str::trim) {
            Ok("h") => hints::show_next(exercise)?,
            Ok("n") => return Ok(Step::Next),
            Ok("q") => return Ok(Step::Quit),
            Ok(_) => println!("{KEYS}"),
            Err(_) => thread::sleep(POLL),
        }
    }
}
