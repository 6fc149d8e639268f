//! `Scan` beside the query that it stands in for.

mod scenes;

use scenes::*;

fn main() {
    harness::play!(side_by_side, one_bar, derived_filter, other_columns);
}
