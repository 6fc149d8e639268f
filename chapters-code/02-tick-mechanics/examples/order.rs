//! How system order and commands delay a change.

use tick_mechanics::scenes::order::*;

fn main() {
    harness::play!(
        unordered,
        writer_first,
        ambiguity,
        sync_point,
        deferred_spawn,
        own_writes
    );
}
