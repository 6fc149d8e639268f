//! Times the sides of a comparison in turn, so that all of them meet the same noise.

use std::{array, collections::VecDeque, time::Duration};

pub struct Turns<const SIDES: usize> {
    take_turn: Box<dyn FnMut(usize) -> Duration>,
    order: [usize; SIDES],
    /// For each side, the times that have been measured and not yet handed out.
    times: [VecDeque<Duration>; SIDES],
}

impl<const SIDES: usize> Turns<SIDES> {
    /// `take_turn` plays the side with that index, and says how long a frame took.
    pub fn new(take_turn: impl FnMut(usize) -> Duration + 'static) -> Self {
        Self {
            take_turn: Box::new(take_turn),
            order: array::from_fn(|side| side),
            times: array::from_fn(|_| VecDeque::new()),
        }
    }

    /// That side's time in the next round. Every side has a turn in every round.
    pub fn time(&mut self, side: usize) -> Duration {
        loop {
            if let Some(time) = self.times[side].pop_front() {
                return time;
            }
            for side in self.order {
                self.times[side].push_back((self.take_turn)(side));
            }
            // There and back, so that no side always follows the same one.
            self.order.reverse();
        }
    }
}
