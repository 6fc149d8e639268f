//! Criterion, set up for many short benchmarks.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::{Bencher, Criterion, SamplingMode};

use crate::machine::describe_machine;

/// The benchmarks of one chapter.
pub struct Suite(Criterion);

impl Default for Suite {
    fn default() -> Self {
        describe_machine();
        // Short, because `cargo book measure` runs the whole suite several times.
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(30))
            .measurement_time(Duration::from_millis(100))
            .sample_size(10)
            .nresamples(2_000);
        Self(criterion.configure_from_args())
    }
}

impl Suite {
    /// Times `run` back to back, for work that is the same on every run.
    pub fn time<S, T>(
        &mut self,
        id: &str,
        setup: impl Fn() -> S,
        run: impl Fn(&mut S) -> T,
    ) {
        self.bench(id, setup, |bencher, state| bencher.iter(|| run(state)));
    }

    /// Times only what `round` passes to the [`Stopwatch`]. A system uses up
    /// the changes that it sees, so each round must make new ones, off the clock.
    pub fn time_part<S>(
        &mut self,
        id: &str,
        setup: impl Fn() -> S,
        round: impl Fn(&mut S, &mut Stopwatch),
    ) {
        self.bench(id, setup, |bencher, state| {
            bencher.iter_custom(|rounds| {
                let mut stopwatch = Stopwatch(Duration::ZERO);
                (0..rounds).for_each(|_| round(state, &mut stopwatch));
                stopwatch.0
            });
        });
    }

    fn bench<S>(
        &mut self,
        id: &str,
        setup: impl Fn() -> S,
        body: impl Fn(&mut Bencher, &mut S),
    ) {
        let (group, name) = id.split_once('/').expect("an id starts with `group/`");
        // Built on first use, so that listing or filtering builds no worlds.
        let mut state = None;
        self.0
            .benchmark_group(group)
            .sampling_mode(SamplingMode::Flat)
            .bench_function(name, |bencher| {
                body(bencher, state.get_or_insert_with(&setup))
            });
    }
}

/// Adds up the timed parts of a benchmark.
pub struct Stopwatch(Duration);

impl Stopwatch {
    /// Runs `part` on the clock.
    pub fn time<T>(&mut self, part: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let output = black_box(part());
        self.0 += start.elapsed();
        output
    }
}
