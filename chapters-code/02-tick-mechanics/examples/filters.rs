//! What `Added`, `Changed`, `Spawned` and `Or` match.

use tick_mechanics::scenes::filters::*;

fn main() {
    harness::play!(new_or_edited, both_or_either, first_run, query_methods);
}
