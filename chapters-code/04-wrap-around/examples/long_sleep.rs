//! What a reader finds after billions of ticks without a run.

use wrap_around::scenes::long_sleep::*;

fn main() {
    harness::play!(
        nine_scans,
        never_run,
        late_first_run,
        every_kind_of_reader,
        missed_scan,
        unclamped_save,
        clamped_save
    );
}
