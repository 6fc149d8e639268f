//! Which queries can be iterated contiguously.

use contiguous_simd::scenes::density::*;

fn main() {
    harness::play!(sparse_terms, same_type);
}
