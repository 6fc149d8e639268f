//! What marks a resource as changed.

use resources::scenes::bar_width::*;

fn main() {
    harness::play!(
        slider_always_writes,
        slider_compares,
        what_marks,
        late_first_run,
        buffer_cleared,
        buffer_cleared_quietly
    );
}
