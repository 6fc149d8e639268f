//! Whole frames of `DefaultPlugins`, with and without a write that changes nothing.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use criterion::{Criterion, SamplingMode};
use real_engine::{
    no_gpu,
    prices::{CONTROL, ONE_WRITE, PRICE_LIST, Scene, Turns, Writer, scene},
};

const VALUES: usize = 1_000;
const WRITERS: [(&str, Writer); 3] = [
    ("No writer", Writer::None),
    ("Equal write", Writer::Equal),
    ("Guarded", Writer::Guarded),
];
/// A turn's first frames still hold the last writer's work, or its memory.
const UNTIMED_FRAMES: usize = 5;
const TIMED_FRAMES: usize = 3;

fn main() {
    benches::describe_machine();
    // Criterion asks for one time to warm up and one for each sample, so the samples of
    // a scene's writers all come from the same rounds.
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_nanos(1))
        .sample_size(24)
        .nresamples(2_000)
        .configure_from_args();

    for (group, scenes) in [
        ("price", PRICE_LIST),
        ("price", &[CONTROL]),
        ("one", ONE_WRITE),
    ] {
        for scene in scenes {
            let id = |writer: &str| format!("{}/{writer}", scene.name);
            compare(criterion, group, id, || single_threaded(scene, VALUES));
        }
    }
    for name in ["Text", "Node", "ColorMaterial"] {
        for count in [1, 10, 100, 1_000, 4_000] {
            let id = |writer: &str| format!("{writer}/{count}");
            let app = || single_threaded(&scene(name), count);
            compare(criterion, name, id, app);
        }
    }
    for name in ["Text", "ColorMaterial"] {
        let id = |writer: &str| format!("{name}/{writer}");
        let app = || multi_threaded(&scene(name), VALUES);
        compare(criterion, "threads", id, app);
    }
}

/// One benchmark for each writer, all on one app.
fn compare(
    criterion: &mut Criterion,
    group: &str,
    id: impl Fn(&str) -> String,
    app: impl Fn() -> App,
) {
    // Built on first use, so that listing or filtering builds no apps.
    let mut turns = None;
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat);
    for (side, (name, _)) in WRITERS.into_iter().enumerate() {
        group.bench_function(id(name), |bencher| {
            let turns = turns.get_or_insert_with(|| {
                let mut app = app();
                Turns::<3>::new(move |side| median_frame(&mut app, WRITERS[side].1))
            });
            // Criterion divides by `frames` again.
            bencher.iter_custom(|frames| turns.time(side).mul_f64(frames as f64));
        });
    }
}

fn median_frame(app: &mut App, writer: Writer) -> Duration {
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

fn single_threaded(scene: &Scene, count: usize) -> App {
    let mut app = scene.app(count);
    no_gpu::start(&mut app);
    app
}

/// Keeps the executor that Bevy picks.
fn multi_threaded(scene: &Scene, count: usize) -> App {
    let mut app = scene.app(count);
    app.finish();
    app.cleanup();
    no_gpu::settle(&mut app);
    app
}
