//! Hints, read from the folds of an exercise's page.

use anstream::println;
use anyhow::{Result, ensure};

use crate::exercise::{Exercise, create_if_absent};

pub fn read(exercise: &Exercise) -> Result<Vec<String>> {
    let page = exercise.page_text()?.replace("\r\n", "\n");
    let hints: Vec<_> = page
        .split("<summary>Hint")
        .skip(1)
        .filter_map(|fold| fold.split_once("</summary>")?.1.split_once("</details>"))
        .map(|(hint, _)| hint.trim().to_owned())
        .collect();
    ensure!(
        !hints.is_empty(),
        "{} has no hints; put each in a <details> with <summary>Hint N</summary>",
        exercise.page
    );
    Ok(hints)
}

/// Shows the first hint not yet seen, or all of them once there is none.
pub fn show_next(exercise: &Exercise) -> Result<()> {
    let hints = read(exercise)?;
    let name = &exercise.name;
    let show = |index: usize| {
        println!(
            "Hint {} of {} for {name}: {}",
            index + 1,
            hints.len(),
            hints[index]
        );
    };
    for index in 0..hints.len() {
        if create_if_absent(&exercise.progress(&format!("hint-{index}")))?.is_some() {
            show(index);
            return Ok(());
        }
    }
    (0..hints.len()).for_each(show);
    println!("That is every hint. `cargo workshop solution {name}` prints the answer.");
    Ok(())
}
