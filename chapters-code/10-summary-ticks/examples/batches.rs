//! How a table is cut up for the task pool.

use summary_ticks::scenes::batches::*;

fn main() {
    harness::play!(four_threads);
}
