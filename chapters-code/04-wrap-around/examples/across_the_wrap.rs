//! A world that passes 2³² ticks.

use wrap_around::scenes::across_the_wrap::*;

fn main() {
    harness::play!(
        deadlines,
        greater_or_newer,
        lap_without_scans,
        lap_with_scans
    );
}
