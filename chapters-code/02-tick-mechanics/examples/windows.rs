//! What uses a window up, and whose window is used.

use tick_mechanics::scenes::windows::*;

fn main() {
    harness::play!(
        pausing,
        long_pause,
        stuck_single,
        out_of_sight,
        disabled,
        borrowed_window,
        asking_the_world
    );
}
