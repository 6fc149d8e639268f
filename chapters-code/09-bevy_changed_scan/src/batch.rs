//! Finds the next batch of rows that has matches, and lists them.

use std::{cell::Cell, ops::Range};

use fearless_simd::{Level, dispatch};

use crate::simd::BLOCK;

/// Blocks in a batch.
pub(crate) const BLOCKS: usize = u64::BITS as usize;
const ROWS: usize = BLOCKS * BLOCK;

/// Some rows that were tested, and how many of them match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Batch {
    pub start: u32,
    pub end: u32,
    pub matches: u32,
}

impl Batch {
    /// Whether every row matches. Such a batch is not listed.
    #[inline]
    pub fn is_full(self) -> bool {
        self.matches == self.end - self.start
    }

    /// The first batch of `rows` that has a match. Unless it is full or `offsets` is
    /// empty, its matches are listed there, counted from its start.
    ///
    /// `fill_masks` is given one batch at a time, and does as [`crate::simd::fill_masks`].
    #[inline(always)]
    pub fn find(
        level: Level,
        rows: Range<u32>,
        offsets: &mut [u16],
        mut fill_masks: impl FnMut(Range<usize>, &mut [u64]) -> usize,
    ) -> Option<Self> {
        let mut masks = [0; BLOCKS];
        let mut start = rows.start;
        while start < rows.end {
            let end = start + (rows.end - start).min(ROWS as u32);
            let masks = &mut masks[..((end - start) as usize).div_ceil(BLOCK)];
            let matches = fill_masks(start as usize..end as usize, masks) as u32;
            let batch = Self {
                start,
                end,
                matches,
            };
            if matches > 0 {
                if let (false, Some(offsets)) =
                    (batch.is_full(), offsets.first_chunk_mut())
                {
                    dispatch!(level, _ => list(masks, matches as usize, offsets));
                }
                return Some(batch);
            }
            start = end;
        }
        None
    }
}

/// Both ways to list write past the last match, and later writes cover the excess.
type List = [u16; ROWS + 8];

#[inline(always)]
fn list(masks: &[u64], matches: usize, offsets: &mut List) {
    if matches <= 2 * masks.len() {
        list_few(masks, offsets);
    } else {
        list_many(masks, offsets);
    }
}

#[inline(always)]
fn list_few(masks: &[u64], offsets: &mut List) {
    let mut occupied = 0;
    for (block, &mask) in masks.iter().enumerate() {
        occupied |= u64::from(mask != 0) << block;
    }
    let mut len = 0;
    while occupied != 0 {
        let block = pop_lowest(&mut occupied);
        let mut mask = masks[usize::from(block)];
        // Four at a time, so that the usual block takes one turn, which is easy to guess.
        while mask != 0 {
            let listed = mask.count_ones().min(4) as usize;
            for offset in &mut offsets[len % ROWS..][..4] {
                *offset = block * BLOCK as u16 + pop_lowest(&mut mask);
            }
            len += listed;
        }
    }
}

#[inline(always)]
fn pop_lowest(bits: &mut u64) -> u16 {
    let lowest = bits.trailing_zeros() as u16;
    *bits &= bits.wrapping_sub(1);
    lowest
}

// ANCHOR: list
#[inline(always)]
fn list_many(masks: &[u64], offsets: &mut List) {
    let (mut len, mut start) = (0, [0; 8]);
    for mask in masks {
        for byte in mask.to_le_bytes() {
            let mut eight = SET_BITS[usize::from(byte)];
            for lane in 0..8 {
                eight[lane] += start[lane];
                start[lane] += 8;
            }
            offsets[len % ROWS..][..8].copy_from_slice(&eight);
            len += byte.count_ones() as usize;
        }
    }
}
// ANCHOR_END: list

/// For each byte, the positions of its set bits.
static SET_BITS: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 1;
    while byte < table.len() {
        let (mut bits, mut len) = (byte, 0);
        while bits != 0 {
            table[byte][len] = bits.trailing_zeros() as u16;
            (bits, len) = (bits & (bits - 1), len + 1);
        }
        byte += 1;
    }
    table
};

/// Room for a batch's list, passed from one iterator to the next on each thread.
///
/// It is on the heap because an iterator that held the array itself could not be
/// kept in registers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Offsets(Box<[u16]>);

thread_local! {
    static SPARE: Cell<Option<Box<[u16]>>> = const { Cell::new(None) };
}

impl Offsets {
    #[inline(always)]
    pub fn room(&mut self) -> &mut [u16] {
        if self.0.is_empty() {
            self.0 = take_spare();
        }
        &mut self.0
    }

    #[inline(always)]
    pub fn get(&self, index: u32) -> u32 {
        u32::from(self.0[index as usize])
    }
}

impl Drop for Offsets {
    #[inline(always)]
    fn drop(&mut self) {
        if !self.0.is_empty() {
            leave_spare(std::mem::take(&mut self.0));
        }
    }
}

fn take_spare() -> Box<[u16]> {
    let spare = SPARE.try_with(Cell::take).ok().flatten();
    spare.unwrap_or_else(|| Box::<List>::new([0; _]))
}

fn leave_spare(room: Box<[u16]>) {
    // This fails only while the thread is ending, and the room is then freed.
    _ = SPARE.try_with(|spare| spare.set(Some(room)));
}
