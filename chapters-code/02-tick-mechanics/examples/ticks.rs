//! The counter, the stamps and the window.

use tick_mechanics::scenes::ticks::*;

fn main() {
    harness::play!(
        counter,
        traced,
        with_ignores_ticks,
        memory,
        every_five_seconds
    );
}
