//! What it costs to ask about ticks, and to be told without them.

mod asking;
mod reacting;
mod scheduling;

use benches::Suite;

const UNITS: usize = 100_000;

fn main() {
    let suite = &mut Suite::default();
    asking::filters(suite);
    asking::storage(suite);
    asking::gates(suite);
    scheduling::idle_readers(suite);
    scheduling::sync_points(suite);
    reacting::removals(suite);
    reacting::edits(suite);
}
