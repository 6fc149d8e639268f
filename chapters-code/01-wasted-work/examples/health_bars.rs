//! Health bars with and without `Changed<Health>`.

use wasted_work::scenes::health_bars::*;

fn main() {
    harness::play!(unfiltered, filtered, leaked_bar, removed_bar);
}
