//! Turns blocks of 64 ticks into masks, with one bit for each row.

use bevy_ecs::change_detection::Tick;
use fearless_simd::{Level, dispatch, mask32x16, prelude::*, u32x4, u32x16};

use crate::window::Window;

/// Rows in a block: one for each bit of a mask.
pub(crate) const BLOCK: usize = u64::BITS as usize;

/// How many ticks are in the idle blocks at the start of `ticks`.
#[inline]
pub(crate) fn idle_rows(level: Level, ticks: &[Tick], window: Window) -> usize {
    let (blocks, _) = ticks.as_chunks();
    BLOCK * dispatch!(level, simd => Tester::new(simd, window).leading_idle(blocks))
}

/// Counts the ticks that are in the window. If there are any, fills `masks`, which
/// must have one mask for each block or part of one.
#[inline]
pub(crate) fn fill_masks(
    level: Level,
    ticks: &[Tick],
    window: Window,
    masks: &mut [u64],
) -> usize {
    dispatch!(level, simd => fill_masks_with(simd, ticks, window, masks))
}

#[inline(always)]
fn fill_masks_with(
    simd: impl Simd,
    ticks: &[Tick],
    window: Window,
    masks: &mut [u64],
) -> usize {
    let tester = Tester::new(simd, window);
    let (blocks, tail) = ticks.as_chunks();
    let mut count = 0;
    if let Some(mask) = masks.get_mut(blocks.len()) {
        *mask = match ticks.last_chunk() {
            Some(last_block) => tester.mask(last_block) >> (BLOCK - tail.len()),
            None => short_mask(tail, window),
        };
        count = mask.count_ones() as usize;
    }
    // Merging a block's comparisons is cheaper than packing them into a mask.
    if count == 0 && tester.leading_idle(blocks) == blocks.len() {
        return 0;
    }
    for (mask, block) in masks.iter_mut().zip(blocks) {
        *mask = tester.mask(block);
        count += mask.count_ones() as usize;
    }
    count
}

/// The mask of less than one block.
///
/// It uses the level that the target always has, because a call to a wider one
/// would cost more than it saves.
#[inline(always)]
pub(crate) fn short_mask(ticks: &[Tick], window: Window) -> u64 {
    let Some(last) = ticks.last_chunk() else {
        let add_bit = |mask, &tick| mask << 1 | u64::from(window.contains(tick));
        return ticks.iter().rfold(0, add_bit);
    };
    dispatch!(Level::baseline(), simd => {
        let mask_of = |four: &[Tick; 4]| {
            let ticks = u32x4::from_fn(simd, |lane| four[lane].get());
            let ages = u32x4::splat(simd, window.this_run) - ticks;
            ages.simd_lt(window.len).to_bitmask()
        };
        let mut mask = mask_of(last) << (ticks.len() - 4);
        for (index, four) in ticks.as_chunks().0.iter().enumerate() {
            mask |= mask_of(four) << (index * 4);
        }
        mask
    })
}

/// A [`Window`] in every lane.
///
/// Its methods use plain loops and `inline(always)`, because code that is not
/// inlined into `dispatch!` is compiled without the level's instructions.
#[derive(Clone, Copy)]
struct Tester<S: Simd> {
    simd: S,
    this_run: u32x16<S>,
    len: u32x16<S>,
}

impl<S: Simd> Tester<S> {
    #[inline(always)]
    fn new(simd: S, window: Window) -> Self {
        // Before AVX-512, x86 only compares signed lanes. Flipping the top bit of
        // both sides, once, makes that give the unsigned answer.
        const TOP_BIT: u32 = 1 << 31;
        Self {
            simd,
            this_run: u32x16::splat(simd, window.this_run ^ TOP_BIT),
            len: u32x16::splat(simd, window.len ^ TOP_BIT),
        }
    }

    /// [`Window::contains`] for the 16 rows from `start`.
    #[inline(always)]
    fn test(self, block: &[Tick; BLOCK], start: usize) -> mask32x16<S> {
        let ticks = u32x16::from_fn(self.simd, |lane| block[start + lane].get());
        let ages = self.this_run - ticks;
        ages.cast_signed().simd_lt(self.len.cast_signed())
    }

    #[inline(always)]
    fn is_idle(self, block: &[Tick; BLOCK]) -> bool {
        let low = self.test(block, 0) | self.test(block, 16);
        let high = self.test(block, 32) | self.test(block, 48);
        !(low | high).any_true()
    }

    #[inline(always)]
    fn mask(self, block: &[Tick; BLOCK]) -> u64 {
        let simd = self.simd;
        let (a, b) = (self.test(block, 0), self.test(block, 16));
        let (c, d) = (self.test(block, 32), self.test(block, 48));
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Level::Avx2(avx2) = simd.level() {
            let half = crate::avx2::bitmask::<S>;
            return half(avx2, a, b) | half(avx2, c, d) << 32;
        }
        let (low, high) = (simd.narrow_mask32x16(a, b), simd.narrow_mask32x16(c, d));
        simd.narrow_mask16x32(low, high).to_bitmask()
    }

    #[inline(always)]
    fn leading_idle(self, blocks: &[[Tick; BLOCK]]) -> usize {
        let mut idle = 0;
        while idle < blocks.len() && self.is_idle(&blocks[idle]) {
            idle += 1;
        }
        idle
    }
}
