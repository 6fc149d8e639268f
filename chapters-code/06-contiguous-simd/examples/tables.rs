//! What a contiguous query hands out, and what a write to it marks.

use contiguous_simd::scenes::tables::*;

fn main() {
    harness::play!(slices, one_write, no_write, stamped_row);
}
