//! Finds the next batch of rows that has matches, and lists them.

use std::{cell::Cell, ops::Range};

use fearless_simd::{Level, dispatch};

use crate::simd::BLOCK;

/// Blocks in a batch.
pub(crate) const BLOCKS: usize = u64::BITS as usize;
pub(crate) const ROWS: usize = BLOCKS * BLOCK;

/// What a caller needs to know of a batch.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    /// Which rows match.
    Rows,
    /// How many do.
    Count,
    /// That there is one, soon.
    First,
}

/// Some rows that were tested, and how many of them match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Batch {
    pub start: usize,
    pub end: usize,
    pub matches: usize,
}

impl Batch {
    /// Whether every row matches. Such a batch is not listed.
    #[inline]
    pub fn is_full(self) -> bool {
        self.matches == self.end - self.start
    }

    /// The first batch of `rows` that has a match, listed in `room` if need be.
    ///
    /// `fill_masks` is given one batch at a time, and does as [`crate::simd::fill_masks`].
    #[inline(always)]
    pub fn find(
        level: Level,
        mut rows: Range<usize>,
        need: Need,
        room: &mut Room,
        mut fill_masks: impl FnMut(Range<usize>, &mut [u64]) -> usize,
    ) -> Option<Self> {
        let mut most = if need == Need::First { BLOCK } else { ROWS };
        while !rows.is_empty() {
            let (start, end) = (rows.start, rows.start + rows.len().min(most));
            let masks = &mut room.masks[..(end - start).div_ceil(BLOCK)];
            let matches = fill_masks(start..end, masks);
            let batch = Self {
                start,
                end,
                matches,
            };
            if matches > 0 {
                if need == Need::Rows && !batch.is_full() {
                    dispatch!(level, _ => list(masks, matches, &mut room.offsets));
                }
                return Some(batch);
            }
            (rows.start, most) = (end, ROWS.min(most * 4));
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
    for block in SetBits(occupied) {
        let mut mask = masks[block];
        // Four at a time, so that the usual block takes one turn, which is easy to guess.
        while mask != 0 {
            let listed = mask.count_ones().min(4) as usize;
            for offset in &mut offsets[len % ROWS..][..4] {
                *offset = (block * BLOCK) as u16 + pop_lowest(&mut mask);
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

/// The positions of a mask's set bits, lowest first.
#[derive(Clone, Default)]
pub(crate) struct SetBits(pub u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| usize::from(pop_lowest(&mut self.0)))
    }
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

/// One batch's masks, and the list of its matches, counted from its start.
#[derive(Clone, Debug)]
pub(crate) struct Room {
    masks: [u64; BLOCKS],
    offsets: List,
}

/// A [`Room`] that is passed from one iterator to the next on each thread.
///
/// It is on the heap because an iterator that held the arrays itself could not be
/// kept in registers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch(Option<Box<Room>>);

thread_local! {
    static SPARE: Cell<Option<Box<Room>>> = const { Cell::new(None) };
}

impl Scratch {
    #[inline(always)]
    pub fn room(&mut self) -> &mut Room {
        match &mut self.0 {
            Some(room) => room,
            none => none.insert(take_spare()),
        }
    }

    /// The offset at `index` in the last list.
    #[inline(always)]
    pub fn offset(&self, index: usize) -> usize {
        match &self.0 {
            Some(room) => usize::from(room.offsets[index % ROWS]),
            None => 0,
        }
    }
}

impl Drop for Scratch {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(room) = self.0.take() {
            leave_spare(room);
        }
    }
}

fn take_spare() -> Box<Room> {
    let spare = SPARE.try_with(Cell::take).ok().flatten();
    spare.unwrap_or_else(|| {
        let (masks, offsets) = ([0; _], [0; _]);
        Box::new(Room { masks, offsets })
    })
}

fn leave_spare(room: Box<Room>) {
    // This fails only while the thread is ending, and the room is then freed.
    _ = SPARE.try_with(|spare| spare.set(Some(room)));
}
