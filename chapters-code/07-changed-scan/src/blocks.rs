//! The blocks of a tick column that hold a match.

use bevy_ecs::change_detection::Tick;
use fearless_simd::Level;

use crate::{
    simd::{self, BLOCK, Batch, Masks},
    window::Window,
};

/// Row `start + i` matches if bit `i` of `mask` is set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block {
    pub start: usize,
    pub mask: u64,
}

impl Block {
    /// The offset of the first match, if every row after it matches too.
    #[inline]
    pub fn unbroken_from(self) -> Option<usize> {
        let unbroken = self.mask | self.mask.wrapping_sub(1) == u64::MAX;
        unbroken.then(|| self.mask.trailing_zeros() as usize)
    }

    /// Removes the first match, and returns its offset from `start`.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        pop_lowest_bit(&mut self.mask)
    }
}

#[inline]
fn pop_lowest_bit(bits: &mut u64) -> Option<usize> {
    (*bits != 0).then(|| {
        let lowest = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        lowest
    })
}

/// Yields each [`Block`] with a match, in order. If the column has at least
/// [`BLOCK`] rows, all the rows of each block exist.
#[derive(Clone, Debug)]
pub(crate) struct Blocks<'w> {
    pub level: Level,
    ticks: &'w [Tick],
    window: Window,
    /// The first block that is not yet tested.
    next_block: usize,
    batch: Batch,
    masks: Masks,
}

impl<'w> Blocks<'w> {
    #[inline]
    pub fn new(ticks: &'w [Tick], window: Window) -> Self {
        Self {
            level: Level::new(),
            ticks,
            window,
            next_block: 0,
            batch: Batch::default(),
            masks: Masks::default(),
        }
    }

    #[inline]
    fn refill(&mut self) {
        let Self { ticks, window, .. } = *self;
        if ticks.len() >= BLOCK {
            let from = self.next_block;
            self.batch = simd::fill(self.level, ticks, window, from, &mut self.masks);
        } else {
            let push = |mask, &tick| mask << 1 | u64::from(window.contains(tick));
            self.masks[0] = ticks.iter().rfold(0, push);
            self.batch.occupied = u64::from(self.masks[0] != 0);
        }
        self.next_block = self.batch.first_block + self.masks.len();
    }
}

impl Iterator for Blocks<'_> {
    type Item = Block;

    #[inline(always)]
    fn next(&mut self) -> Option<Block> {
        loop {
            if let Some(index) = pop_lowest_bit(&mut self.batch.occupied) {
                let start = (self.batch.first_block + index) * BLOCK;
                return Some(Block {
                    start: start.min(self.ticks.len().saturating_sub(BLOCK)),
                    mask: self.masks[index],
                });
            }
            if self.next_block * BLOCK >= self.ticks.len() {
                return None;
            }
            self.refill();
        }
    }
}
