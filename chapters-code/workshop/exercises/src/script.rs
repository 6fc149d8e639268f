//! A random game, kept as plain numbers so that it can be replayed and made smaller.

use std::{fmt::Display, ops::Range};

use fastrand::Rng;

/// The rolls that decide one event. A lower roll must mean a simpler event.
#[derive(Clone)]
pub struct Dice {
    rolls: [u32; 7],
    thrown: usize,
    /// The most units that arrive at once.
    crowd: u32,
    told: Vec<String>,
}

impl Dice {
    /// A number below `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        let roll = &mut self.rolls[self.thrown];
        self.thrown += 1;
        *roll %= sides.max(1) as u32;
        *roll as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len())]
    }

    /// How many units arrive.
    pub fn crowd(&mut self) -> usize {
        1 + self.roll(self.crowd as usize)
    }

    /// Some neighbours out of `len`: at least one, unless there are none.
    pub fn span(&mut self, len: usize) -> Range<usize> {
        let count = len.min(1 + self.roll(len));
        let start = self.roll(len - count + 1);
        start..start + count
    }

    /// Says what happened, for the story that a failure tells.
    pub fn tell(&mut self, words: impl Display) {
        self.told.push(words.to_string());
    }
}

/// The events that come before each frame.
#[derive(Clone)]
pub struct Script {
    frames: Vec<Vec<Dice>>,
    played: usize,
}

impl Script {
    /// `pace` is the share of frames that have events. The game opens with event 0.
    pub fn new(seed: u64, frames: usize, crowd: u32, pace: f32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut frame = |index| {
            let is_busy = index == 0 || rng.f32() < pace;
            let count = if is_busy { rng.u32(1..=4) } else { 0 };
            let dice = |_| Dice {
                rolls: [(); 7].map(|()| rng.u32(..)),
                thrown: 0,
                crowd,
                told: Vec::new(),
            };
            (0..count).map(dice).collect()
        };
        let mut frames: Vec<Vec<Dice>> = (0..frames).map(&mut frame).collect();
        frames[0][0].rolls[0] = 0;
        Self { frames, played: 0 }
    }

    /// Each frame's events, in turn.
    pub fn frames(&mut self) -> impl Iterator<Item = &mut Vec<Dice>> {
        self.played = 0;
        for dice in self.frames.iter_mut().flatten() {
            dice.thrown = 0;
            dice.told.clear();
        }
        self.frames.iter_mut().inspect(|_| self.played += 1)
    }

    /// What happened when it was last played, an event to a line.
    pub fn story(&self) -> String {
        let mut story = String::new();
        for (events, frame) in self.frames.iter().take(self.played).zip(1..) {
            for words in events.iter().flat_map(|dice| &dice.told) {
                story += &format!("  Before frame {frame}, {words}.\n");
            }
        }
        story
    }

    /// Cuts frames, events and rolls from a game that failed, while it still `fails`.
    /// `budget` limits the frames that are played in all.
    pub fn shrink(
        &mut self,
        mut budget: usize,
        mut fails: impl FnMut(&mut Script) -> bool,
    ) {
        let mut attempt = |best: &mut Script, edit: &dyn Fn(&mut Vec<Vec<Dice>>)| {
            let mut trial = best.clone();
            edit(&mut trial.frames);
            budget = budget.saturating_sub(5 + trial.frames.len());
            let is_better = budget > 0 && !trial.frames.is_empty() && fails(&mut trial);
            if is_better {
                trial.frames.truncate(trial.played);
                *best = trial;
            }
            is_better
        };
        self.frames.truncate(self.played);
        while self.cut(&mut attempt) | self.lower(&mut attempt) {}
    }

    /// Tries leaving out runs of frames, then each event, then each gap between frames.
    fn cut(&mut self, attempt: &mut Attempt) -> bool {
        let mut has_shrunk = false;
        let mut run = self.frames.len();
        while run > 1 {
            run = run.div_ceil(2);
            for start in (0..self.frames.len()).step_by(run).rev() {
                if start + run <= self.frames.len() {
                    has_shrunk |= attempt(self, &|it| _ = it.drain(start..start + run));
                }
            }
        }
        for (frame, event) in self.places().into_iter().rev() {
            if frame < self.frames.len() {
                has_shrunk |= attempt(self, &|it| _ = it[frame].remove(event));
            }
        }
        for frame in (1..self.frames.len()).rev() {
            if frame < self.frames.len() {
                has_shrunk |= attempt(self, &|it| {
                    let events = it.remove(frame);
                    it[frame - 1].extend(events);
                });
            }
        }
        has_shrunk
    }

    /// Seeks the lowest value of each roll but the first, which is the kind of event.
    fn lower(&mut self, attempt: &mut Attempt) -> bool {
        let mut has_shrunk = false;
        for (frame, event) in self.places() {
            for roll in 1..self.frames.get(frame).map_or(0, |it| it[event].thrown) {
                let mut least = 0;
                while let Some(events) = self.frames.get(frame)
                    && least < events[event].rolls[roll]
                {
                    let halfway = least.midpoint(events[event].rolls[roll]);
                    let lower = if least < 2 { least } else { halfway };
                    match attempt(self, &|it| it[frame][event].rolls[roll] = lower) {
                        true => has_shrunk = true,
                        false => least = lower + 1,
                    }
                }
            }
        }
        has_shrunk
    }

    fn places(&self) -> Vec<(usize, usize)> {
        let frames = self.frames.iter().enumerate();
        let places =
            frames.flat_map(|(frame, it)| (0..it.len()).map(move |at| (frame, at)));
        places.collect()
    }
}

/// Plays an edited copy of a script, keeps it if it fails too, and says whether it did.
type Attempt<'a> = dyn FnMut(&mut Script, &dyn Fn(&mut Vec<Vec<Dice>>)) -> bool + 'a;
