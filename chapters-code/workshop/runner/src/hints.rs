//! Hints, one at a time.

use anstream::println;
use anyhow::Result;

use crate::exercise::{Exercise, create_if_absent};

/// Shows the first hint not yet seen, or all of them once there is none.
pub fn show_next(exercise: &Exercise) -> Result<()> {
    let hints = &exercise.hints;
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
        if create_if_absent(&exercise.hint_mark(index))?.is_some() {
            show(index);
            return Ok(());
        }
    }
    (0..hints.len()).for_each(show);
    println!("That is every hint. `cargo workshop solution {name}` prints the answer.");
    Ok(())
}
