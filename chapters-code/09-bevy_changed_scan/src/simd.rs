//! Turns blocks of 64 ticks into masks, with one bit for each row.
//!
//! The entry points are not generic, so a game does not compile them again for
//! each component and closure.

use bevy_ecs::change_detection::Tick;
use fearless_simd::{Level, dispatch, mask32x16, prelude::*, u32x4, u32x16};

use crate::{
    batch::{BLOCK, Batch, Block},
    window::Window,
};

/// Skips idle blocks from row `from` on if that is likely to pay, then refills `batch`
/// from those that follow. Returns the first row that is still untested.
///
/// `ticks` must hold at least one block, and `from` must be zero or what the last
/// call returned. Rows left over after the last whole block go in a block that
/// overlaps it, so that all 64 rows of every block exist.
pub(crate) fn fill(
    level: Level,
    ticks: &[Tick],
    window: Window,
    from: usize,
    batch: &mut Batch,
) -> usize {
    dispatch!(level, simd => Tester::new(simd, window).fill(ticks, from, batch))
}

/// Whether any tick is in the window. `ticks` must hold at least one block.
pub(crate) fn any(level: Level, ticks: &[Tick], window: Window) -> bool {
    dispatch!(level, simd => Tester::new(simd, window).any(ticks))
}

/// How many ticks are in the window. `ticks` must hold at least one block.
pub(crate) fn count(level: Level, ticks: &[Tick], window: Window) -> usize {
    dispatch!(level, simd => Tester::new(simd, window).count(ticks))
}

/// The mask of a table of less than one block.
///
/// It uses the level that the target always has, because a call to a wider one
/// would cost more than it saves.
#[inline]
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

    /// The mask of the last 64 rows, without those that a whole block covers.
    #[inline(always)]
    fn tail_mask(self, ticks: &[Tick]) -> u64 {
        let last = ticks.last_chunk().expect("short tables are not scanned");
        self.mask(last) & !(u64::MAX >> (ticks.len() % BLOCK))
    }

    #[inline(always)]
    fn leading_idle(self, blocks: &[[Tick; BLOCK]]) -> usize {
        let mut idle = 0;
        while idle < blocks.len() && self.is_idle(&blocks[idle]) {
            idle += 1;
        }
        idle
    }

    #[inline(always)]
    fn any(self, ticks: &[Tick]) -> bool {
        let (blocks, _) = ticks.as_chunks();
        self.leading_idle(blocks) < blocks.len() || self.tail_mask(ticks) != 0
    }

    #[inline(always)]
    fn count(self, ticks: &[Tick]) -> usize {
        let mut count = self.tail_mask(ticks).count_ones() as usize;
        for block in ticks.as_chunks().0 {
            count += self.mask(block).count_ones() as usize;
        }
        count
    }

    #[inline(always)]
    fn fill(self, ticks: &[Tick], from: usize, batch: &mut Batch) -> usize {
        // After a busy batch, looking for idle blocks is one more wrong guess.
        let was_busy = batch.len > Batch::CAPACITY / 4;
        let idle = if was_busy {
            0
        } else {
            self.leading_idle(ticks[from..].as_chunks().0)
        };
        let mut start = from + idle * BLOCK;
        let tail_start = ticks.len() - BLOCK;
        (batch.len, batch.origin) = (0, start.min(tail_start));

        let (blocks, _) = ticks[start..].as_chunks();
        let mut in_every_mask = u64::MAX;
        for block in &blocks[..blocks.len().min(Batch::CAPACITY)] {
            let mask = self.mask(block);
            in_every_mask &= mask;
            batch.push(Block { start, mask });
            start += BLOCK;
        }
        batch.is_full = idle == 0 && in_every_mask == u64::MAX;
        if blocks.len() >= Batch::CAPACITY {
            return start;
        }
        let mask = self.tail_mask(ticks);
        batch.push(Block {
            start: tail_start,
            mask,
        });
        batch.is_full &= mask.leading_ones() as usize == ticks.len() - start;
        ticks.len()
    }
}
