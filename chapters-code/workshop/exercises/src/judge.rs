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
/// Small games come first, because their failures are the easiest to read.
const GAMES: [(usize, usize, u32, f32); 5] = [
    (10, 12, 2, 0.7),
    (8, 16, 8, 0.7),
    (1, 150, 2, 0.1),
    (2, 6, 70, 0.7),
    (1, 4, 300, 0.7),
];

/// `play` starts a new game: the story if it has no script, or else that random game.
pub fn judge(play: impl Fn(&Seating, Option<&mut Script>) -> Result<()>) -> Result<()> {
    let seating = Seating::default();
    survive(|| play(&seating, None))?;
    let orders = seating.choices();
    let replay = |script: &mut Script, order: Option<&Order>| {
        survive(|| play(&Seating::imposing(order), Some(script)))
    };

    println!("{}", HUSH[0]);
    let shapes = GAMES.iter().flat_map(|shape| vec![shape; shape.0]).zip(0..);
    let games = shapes.map(|(&(_, frames, crowd, pace), seed)| {
        (Script::new(seed, frames, crowd, pace), None)
    });
    let busy = Script::new(100, 16, 4, 1.0);
    let mut games = games.chain(orders.iter().map(|order| (busy.clone(), Some(order))));
    let failure = games.find_map(|(mut script, order)| {
        replay(&mut script, order).err()?;
        script.shrink(|smaller| replay(smaller, order).is_err());
        Some((script, order))
    });
    println!("{}", HUSH[1]);

    let Some((mut script, order)) = failure else {
        return Ok(());
    };
    let Err(fault) = replay(&mut script, order) else {
        bail!(
            "A random game failed, and then passed when it was played again. Your systems \
             must not depend on a clock, on chance or on a `static`."
        );
    };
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
