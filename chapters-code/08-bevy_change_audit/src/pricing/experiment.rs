//! Blocks of frames with and without one fault's marks, and what their times add up to.

use std::{array, cmp::Reverse, sync::Arc, time::Duration};

use super::clock::{Place, Stopwatch};
use crate::report::finding::Price;

/// The frames of a block that are not timed: a mark can wake a reader on the next
/// frame, and pipelined rendering is one more behind.
const SETTLING: usize = 2;
const TIMED: usize = 3;
const BLOCK: usize = SETTLING + TIMED;
const PAIRS: usize = 12;

pub struct Experiment {
    frame: usize,
    /// Each system's nanoseconds, frame by frame.
    systems: Vec<(Arc<Stopwatch>, Vec<u64>)>,
}

/// The nanoseconds saved in each pair of blocks.
#[derive(Clone, Copy)]
struct Savings([i64; PAIRS]);

impl Experiment {
    pub fn new(stopwatches: Vec<Arc<Stopwatch>>) -> Self {
        let systems = stopwatches.into_iter().map(|it| (it, Vec::new())).collect();
        Self { frame: 0, systems }
    }

    pub fn withholds_next_frame(&self) -> bool {
        withholds(self.frame / BLOCK)
    }

    /// Returns the price once the last block has ended.
    pub fn end_frame(&mut self) -> Option<Price> {
        for (stopwatch, times) in &mut self.systems {
            times.push(stopwatch.take());
        }
        self.frame += 1;
        (self.frame == 2 * PAIRS * BLOCK).then(|| self.price())
    }

    /// The time between frames is no guide: under vsync, whatever is saved is spent
    /// waiting. So this adds up work, and a system that only waits is left out of it.
    fn price(&self) -> Price {
        let mut total = Savings([0; PAIRS]);
        let mut spared = Vec::new();
        for (stopwatch, times) in &self.systems {
            let savings = Savings::of(times);
            let is_spared = !stopwatch.encloses() && savings.is_clear();
            let waits_longer = !stopwatch.encloses() && savings.negated().is_clear();
            match stopwatch.place {
                Place::Frame if !waits_longer => total.add(savings),
                Place::MainWorld if waits_longer => total.add(savings.negated()),
                Place::SubApp if is_spared => total.add(savings),
                _ => {}
            }
            if is_spared {
                spared.push((stopwatch.system.clone(), savings.median()));
            }
        }
        // Among hundreds of systems, a few come out slightly ahead by chance.
        let frames = self.systems.iter().filter(|it| it.0.place == Place::Frame);
        let frame: u64 = frames.map(|it| median(it.1.clone())).sum();
        let saving = total.median();
        let lost_in_noise =
            !total.is_clear() || saving < Duration::from_nanos(frame / 100);
        spared.retain(|(_, time)| !lost_in_noise && *time >= saving / 20);
        spared.sort_by_key(|(_, time)| Reverse(*time));
        Price {
            saving,
            spread: total.spread(),
            lost_in_noise,
            spared,
        }
    }
}

/// With, without, without, with: a game that drifts favours neither.
fn withholds(block: usize) -> bool {
    matches!(block % 4, 1 | 2)
}

fn median(mut times: Vec<u64>) -> u64 {
    times.sort_unstable();
    times[times.len() / 2]
}

fn duration(nanoseconds: i64) -> Duration {
    Duration::from_nanos(nanoseconds.max(0) as u64)
}

impl Savings {
    fn of(times: &[u64]) -> Self {
        let block = |index: usize| {
            let time = median(times[index * BLOCK..][SETTLING..BLOCK].to_vec()) as i64;
            if withholds(index) { -time } else { time }
        };
        Self(array::from_fn(|pair| block(2 * pair) + block(2 * pair + 1)))
    }

    fn add(&mut self, other: Self) {
        self.0 = array::from_fn(|pair| self.0[pair] + other.0[pair]);
    }

    fn negated(self) -> Self {
        Self(self.0.map(|saving| -saving))
    }

    fn sorted(mut self) -> [i64; PAIRS] {
        self.0.sort_unstable();
        self.0
    }

    /// Eleven pairs of twelve agree, as chance would have it three times in a thousand.
    fn is_clear(self) -> bool {
        self.sorted()[1] > 0
    }

    fn median(self) -> Duration {
        let sorted = self.sorted();
        duration(sorted[PAIRS / 2 - 1].midpoint(sorted[PAIRS / 2]))
    }

    /// The true median lies between the third and the tenth of twelve, 96 times in 100.
    fn spread(self) -> Duration {
        let sorted = self.sorted();
        duration((sorted[PAIRS - 3] - sorted[2]) / 2)
    }
}
