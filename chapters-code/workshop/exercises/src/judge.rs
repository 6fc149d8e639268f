//! Plays an exercise's story, then its random games, and reports the smallest failure.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow, bail};

use crate::{
    orders::{Order, Seating},
    script::Script,
};

/// The runner drops what is printed between these lines, if it gets to see the second.
const HUSH: [&str; 2] = ["[random games]", "[end of random games]"];

/// How many games, their frames, the most units that arrive at once, and their pace.
pub type Round = (usize, usize, u32, f32);

/// Small games come first, because their failures are the easiest to read.
pub const ROUNDS: &[Round] = &[
    (10, 12, 2, 0.7),
    (8, 16, 8, 0.7),
    (1, 150, 2, 0.1),
    (2, 6, 70, 0.7),
    (1, 4, 300, 0.7),
];

/// `play` starts a new game: the story if it has no script, or else that random game.
pub fn judge(
    rounds: &[Round],
    mut play: impl FnMut(&Seating, Option<&mut Script>) -> Result<()>,
) -> Result<()> {
    let seating = Seating::default();
    survive(|| play(&seating, None))?;
    let orders = seating.choices();
    let mut replay = |script: &mut Script, order: Option<&Order>| {
        survive(|| play(&Seating::imposing(order), Some(script)))
    };

    println!("{}", HUSH[0]);
    let shapes = rounds
        .iter()
        .flat_map(|shape| vec![shape; shape.0])
        .zip(0..);
    let games = shapes.map(|(&(_, frames, crowd, pace), seed)| {
        (Script::new(seed, frames, crowd, pace), None)
    });
    let busy = Script::new(100, 16, 4, 1.0);
    let mut games = games.chain(orders.iter().map(|order| (busy.clone(), Some(order))));
    // Counted in frames and not in time, so that every machine finds the same game.
    let budget = 8 * rounds.iter().map(|it| it.0 * it.1).sum::<usize>();
    let failure = games.find_map(|(mut script, order)| {
        let mut fault = replay(&mut script, order).err()?;
        script.shrink(budget, |it| {
            replay(it, order).map_err(|new| fault = new).is_err()
        });
        Some((script, order, fault))
    });
    println!("{}", HUSH[1]);

    let Some((script, order, fault)) = failure else {
        return Ok(());
    };
    // Once more, for what the learner's systems print in this game.
    let _ = replay(&mut script.clone(), order);
    let luck = order.map_or(String::new(), |order| {
        format!("  {order}.\n  Nothing forbids that order, so you were right by luck.\n")
    });
    bail!(
        "The first game went well, but another did not. This is the smallest one found:\n\
         {}{luck}{fault}",
        script.story()
    )
}

fn survive(game: impl FnOnce() -> Result<()>) -> Result<()> {
    let panicked = |_| Err(anyhow!("The game panicked. The message above says where."));
    panic::catch_unwind(AssertUnwindSafe(game)).unwrap_or_else(panicked)
}
