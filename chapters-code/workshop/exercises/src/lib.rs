//! The workshop's exercises.
//!
//! Each has a numbered folder, and a page of the same name in `book/src/workshop/`.
//!
//! | File | Holds |
//! | --- | --- |
//! | `check.rs` | The game around the learner's code, and the check |
//! | `starter.rs` | What `cargo workshop start` copies |
//! | `solution.rs` | What `cargo workshop solution` prints |
//! | `grading.rs` | Tests of the check against both, and against cheats |

pub mod game;
mod playtest;

#[path = "../01-busy-bars/check.rs"]
pub mod busy_bars;
#[path = "../04-false-change/check.rs"]
pub mod false_change;
#[path = "../02-frame-late/check.rs"]
pub mod frame_late;
#[path = "../03-ghost-bars/check.rs"]
pub mod ghost_bars;
#[path = "../11-lost-tail/check.rs"]
pub mod lost_tail;
#[path = "../08-noisy-scratch/check.rs"]
pub mod noisy_scratch;
#[path = "../14-slow-frame/check.rs"]
pub mod slow_frame;
#[path = "../10-sparse-panic/check.rs"]
pub mod sparse_panic;
#[path = "../06-stored-tick/check.rs"]
pub mod stored_tick;
#[path = "../07-swallowed-change/check.rs"]
pub mod swallowed_change;
#[path = "../13-unknown-writer/check.rs"]
pub mod unknown_writer;
#[path = "../05-unseen-arrows/check.rs"]
pub mod unseen_arrows;
#[path = "../09-whole-table/check.rs"]
pub mod whole_table;

use playtest::Playtest;

/// A pass, or what a tutor would say.
pub type Verdict = anyhow::Result<()>;

/// Runs `check`, then prints whatever the learner's systems or an audit logged.
pub fn print_log(check: impl FnOnce() -> Verdict) -> Verdict {
    let mut verdict = Ok(());
    let log = harness::capture(|| verdict = check());
    // After a wrap Bevy warns of its own idle systems, which no learner can mend.
    let lines = log
        .lines()
        .filter(|line| !line.starts_with("WARN System 'bevy_"));
    lines.for_each(|line| println!("{line}"));
    verdict
}
