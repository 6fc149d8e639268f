//! Whole frames with and without the audit of all types, on the single-threaded executor.

use std::{
    cell::LazyCell,
    time::{Duration, Instant},
};

use audit_walkthrough::{game, no_gpu};
use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use criterion::{Criterion, SamplingMode};
use real_engine::prices::{PRICE_LIST, Turns, Writer};

const SCENES: [&str; 6] = [
    "TextFont",
    "Text",
    "Node",
    "Sprite",
    "ColorMaterial",
    "Transform in 3D",
];

/// The audit works in bursts, so a turn lasts as long as its longest rest.
const FRAMES: u32 = 64;

pub fn measure() {
    // Criterion asks for one time to warm up and one for each sample, so the samples of
    // both sides come from the same rounds.
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_nanos(1))
        .sample_size(10)
        .nresamples(2_000)
        .configure_from_args();
    with_and_without(criterion, "The walkthrough", game::app);
    for scene in PRICE_LIST.iter().filter(|it| SCENES.contains(&it.name)) {
        // The guarded frame is the shorter, so the audit is a larger part of it.
        with_and_without(criterion, &format!("1,000 {}", scene.name), || {
            let mut app = scene.app(1_000);
            app.insert_resource(Writer::Guarded);
            app
        });
    }
    with_and_without(criterion, "100,000 moving sprites", moving_sprites);
}

fn with_and_without(criterion: &mut Criterion, series: &str, game: impl Fn() -> App) {
    let mut turns = LazyCell::new(|| {
        let mut apps = [game(), game()];
        apps[1].add_plugins(ChangeAuditPlugin::all());
        apps.iter_mut().for_each(no_gpu::start);
        Turns::<2>::new(move |side| mean_frame(&mut apps[side]))
    });
    let mut group = criterion.benchmark_group("overhead");
    group.sampling_mode(SamplingMode::Flat);
    for (side, name) in ["No audit", "Audited"].into_iter().enumerate() {
        group.bench_function(format!("{series}/{name}"), |bencher| {
            bencher.iter_custom(|frames| turns.time(side).mul_f64(frames as f64));
        });
    }
}

fn mean_frame(app: &mut App) -> Duration {
    // The other app has had the caches.
    app.update();
    let start = Instant::now();
    (0..FRAMES).for_each(|_| app.update());
    start.elapsed() / FRAMES
}

fn moving_sprites() -> App {
    let mut app = no_gpu::app();
    let sprite = Sprite::from_color(Color::WHITE, Vec2::ONE);
    let place =
        |index: u32| Transform::from_xyz((index % 400) as f32, (index / 400) as f32, 0.0);
    app.world_mut()
        .spawn_batch((0..100_000).map(|index| (sprite.clone(), place(index))));
    app.add_systems(
        Update,
        |mut sprites: Query<&mut Transform, With<Sprite>>| {
            sprites
                .iter_mut()
                .for_each(|mut it| it.translation.x -= 0.01);
        },
    );
    app
}
