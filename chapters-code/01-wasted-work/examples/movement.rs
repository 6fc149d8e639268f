//! A system that reacts only while the player moves.

use wasted_work::scenes::movement::*;

fn main() {
    harness::play!(arrow_held);
}
