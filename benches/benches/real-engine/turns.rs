//! Times one app with each writer in turn, so that all of them meet the same noise.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use real_engine::prices::Writer;

/// A turn's first frames still hold the last writer's work, or its memory.
const UNTIMED_FRAMES: usize = 5;
const TIMED_FRAMES: usize = 3;

pub struct Turns {
    app: App,
    /// For each writer, the times that have been measured and not yet handed out.
    times: [(Writer, VecDeque<Duration>); 3],
}

impl Turns {
    pub fn new(app: App, writers: [Writer; 3]) -> Self {
        let times = writers.map(|writer| (writer, VecDeque::new()));
        Self { app, times }
    }

    /// A frame's time from the next round. Every writer has a turn in every round.
    pub fn next(&mut self, writer: Writer) -> Duration {
        loop {
            let mut queues = self.times.iter_mut().filter(|(it, _)| *it == writer);
            if let Some(time) = queues.find_map(|(_, times)| times.pop_front()) {
                return time;
            }
            self.play_round();
        }
    }

    fn play_round(&mut self) {
        for (writer, times) in &mut self.times {
            times.push_back(take_turn(&mut self.app, *writer));
        }
        // There and back, so that the outer two follow the middle one equally often.
        self.times.reverse();
    }
}

/// The median frame of one turn.
fn take_turn(app: &mut App, writer: Writer) -> Duration {
    app.insert_resource(writer);
    (0..UNTIMED_FRAMES).for_each(|_| app.update());
    let mut frames = [(); TIMED_FRAMES].map(|()| {
        let start = Instant::now();
        app.update();
        start.elapsed()
    });
    frames.sort();
    frames[TIMED_FRAMES / 2]
}
