//! What the summary tick says after each kind of event.

use summary_ticks::scenes::summaries::*;

fn main() {
    harness::play!(one_hit, other_events, stale_summary, hot_and_cold);
}
