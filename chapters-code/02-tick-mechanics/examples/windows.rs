//! When a reader runs, what uses its window up, and whose window is used.

use tick_mechanics::scenes::windows::*;

fn main() {
    harness::play!(
        runs_anyway,
        three_gates,
        pausing,
        long_pause,
        stuck_single,
        out_of_sight,
        disabled,
        borrowed_window,
        asking_the_world
    );
}
