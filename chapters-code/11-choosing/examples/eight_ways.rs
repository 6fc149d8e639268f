//! How the eight techniques differ, apart from speed.

use choosing::scenes::eight_ways::*;

fn main() {
    harness::play!(three_hits, second_writer);
}
