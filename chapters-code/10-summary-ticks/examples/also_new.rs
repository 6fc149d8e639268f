//! What else Bevy 0.20 brings to change detection.

use summary_ticks::scenes::also_new::*;

fn main() {
    harness::play!(own_writes);
}
