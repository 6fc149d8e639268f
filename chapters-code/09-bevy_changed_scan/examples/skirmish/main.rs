//! `ChangedScan` beside the filter that it stands in for.

mod scenes;

use scenes::*;

fn main() {
    harness::play!(side_by_side, other_columns);
}
