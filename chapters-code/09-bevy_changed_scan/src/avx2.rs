//! A shorter way from comparisons to bits, for the commonest SIMD level.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx2, i32x8, kernel, mask32x16, prelude::*};

/// The lanes of `low` and then `high`, as 32 bits.
#[inline(always)]
pub(crate) fn bitmask<S: Simd>(avx2: Avx2, low: mask32x16<S>, high: mask32x16<S>) -> u64 {
    let (a, b) = halves(avx2, low);
    let (c, d) = halves(avx2, high);
    pack(avx2, a, b, c, d)
}

#[inline(always)]
fn halves<S: Simd>(avx2: Avx2, mask: mask32x16<S>) -> (__m256i, __m256i) {
    let lanes = mask.to_vector();
    let (low, high) = lanes.as_slice().split_at(8);
    (
        i32x8::from_slice(avx2, low).into(),
        i32x8::from_slice(avx2, high).into(),
    )
}

kernel!(
    // Each pack interleaves its inputs. The portable code undoes that after every
    // one; doing it once, at the end, saves two shuffles in three.
    #[inline(always)]
    fn pack(avx2: Avx2, a: __m256i, b: __m256i, c: __m256i, d: __m256i) -> u64 {
        let bytes =
            _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
        let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        let in_order = _mm256_permutevar8x32_epi32(bytes, order);
        u64::from(_mm256_movemask_epi8(in_order).cast_unsigned())
    }
);
