//! Asks for a column before it is needed.

/// Starts to load the head of `column`. Past that, the processor's own prefetcher
/// has seen enough to take over.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn prefetch<T>(column: &[T]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    const HEAD: usize = 1024;
    const CACHE_LINE: usize = 64;

    fearless_simd::kernel!(
        #[inline(always)]
        fn load_line(sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T0>(address);
        }
    );
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        for offset in (0..size_of_val(column).min(HEAD)).step_by(CACHE_LINE) {
            load_line(sse2, column.as_ptr().cast::<i8>().wrapping_add(offset));
        }
    }
}

/// Stable Rust has no such instruction for other processors.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn prefetch<T>(_: &[T]) {}
