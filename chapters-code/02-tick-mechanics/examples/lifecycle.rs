//! Insertion and removal.

use tick_mechanics::scenes::lifecycle::*;

fn main() {
    harness::play!(
        operations,
        late_reader,
        fixed_update,
        kept_removals,
        observed_edits
    );
}
