//! The blocks of rows in which a stretch of a tick column has matches.

/// Rows in a block: one for each bit of a mask.
pub(crate) const BLOCK: usize = u64::BITS as usize;

/// Row `start + i` matches if bit `i` of `mask` is set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Block {
    pub start: usize,
    pub mask: u64,
}

impl Block {
    /// Removes the first match, and returns its offset from `start`.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        (self.mask != 0).then(|| {
            let offset = self.mask.trailing_zeros() as usize;
            self.mask &= self.mask - 1;
            offset
        })
    }
}

/// A short list of blocks, none of them empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Batch {
    pub len: usize,
    /// Whether every row that was tested matches.
    pub is_full: bool,
    masks: [u64; Self::CAPACITY],
    /// From `origin`. Narrow, because every scan begins by zeroing a batch.
    starts: [u16; Self::CAPACITY],
    pub origin: usize,
}

impl Batch {
    pub const CAPACITY: usize = 32;

    /// An `index` beyond `len` gives a leftover block.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Block {
        let index = index % Self::CAPACITY;
        Block {
            start: self.origin + usize::from(self.starts[index]),
            mask: self.masks[index],
        }
    }

    /// Adds the block unless it is empty, without a branch to mispredict.
    #[inline(always)]
    pub fn push(&mut self, block: Block) {
        let index = self.len % Self::CAPACITY;
        self.masks[index] = block.mask;
        self.starts[index] = (block.start - self.origin) as u16;
        self.len += usize::from(block.mask != 0);
    }
}
