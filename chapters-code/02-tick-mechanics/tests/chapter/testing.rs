//! Tests for a game of your own. They use no harness.

use std::time::Duration;

use bevy::{
    ecs::schedule::LogLevel,
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use tick_mechanics::{
    game::{Health, hit_goblin, update_bars},
    order::report_ambiguities,
    watcher::Watcher,
};

// ANCHOR: regenerate
fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        if health.0 < 100 {
            health.0 += 1;
        }
    }
}
// ANCHOR_END: regenerate

// ANCHOR: quiet
#[test]
fn regeneration_marks_only_the_wounded() {
    let mut app = App::new();
    app.add_systems(Update, regenerate);
    app.world_mut().spawn(Health(100));
    let wounded = app.world_mut().spawn(Health(99)).id();
    let mut changed = Watcher::<Changed<Health>>::new(app.world_mut());

    app.update();
    assert_eq!(changed.take(app.world()), [wounded]);

    app.update();
    assert_eq!(changed.take(app.world()), []);
}
// ANCHOR_END: quiet

#[test]
fn a_watcher_catches_a_needless_write_that_a_query_on_the_world_misses() {
    fn regenerate_carelessly(mut health: Single<&mut Health>) {
        health.0 = (health.0 + 1).min(100);
    }
    let mut app = App::new();
    app.add_systems(Update, regenerate_carelessly);
    let healthy = app.world_mut().spawn(Health(100)).id();
    let mut changed = Watcher::<Changed<Health>>::new(app.world_mut());

    app.update();
    assert_eq!(changed.take(app.world()), [healthy]);
    let health = app.world().entity(healthy).get_ref::<Health>().unwrap();
    assert!(!health.is_changed());
}

#[derive(Component)]
struct Bar(u32);

fn resize_bars(mut units: Query<(&Health, &mut Bar), Changed<Health>>) {
    for (health, mut bar) in &mut units {
        bar.0 = health.0;
    }
}

// ANCHOR: on_time
#[test]
fn the_bar_follows_in_the_same_frame() {
    let mut app = App::new();
    app.add_systems(Update, (regenerate, resize_bars).chain());
    let unit = app.world_mut().spawn((Health(100), Bar(0))).id();
    // A first run matches everything, so it proves nothing about the filter.
    app.update();

    app.world_mut().entity_mut(unit).insert(Health(50));
    app.update();
    assert_eq!(app.world().get::<Bar>(unit).unwrap().0, 51);
}
// ANCHOR_END: on_time

// ANCHOR: strict
#[test]
#[should_panic(expected = "indeterminate execution order")]
fn a_missing_order_fails_the_test() {
    let mut app = App::new();
    app.add_systems(Update, (hit_goblin, update_bars));
    report_ambiguities(&mut app, LogLevel::Error);
    app.update();
}
// ANCHOR_END: strict

// ANCHOR: fixed
#[test]
fn regeneration_happens_on_fixed_steps() {
    let frame = Duration::from_millis(10);
    let mut app = App::new();
    app.add_plugins(TimePlugin)
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame))
        .insert_resource(Time::<Fixed>::from_duration(2 * frame))
        .add_systems(FixedUpdate, regenerate);
    app.world_mut().spawn(Health(1));
    let mut changed = Watcher::<Changed<Health>>::new(app.world_mut());

    let changes = [(); 5].map(|()| {
        app.update();
        changed.take(app.world()).len()
    });
    // The first update only starts the clock.
    assert_eq!(changes, [0, 0, 1, 0, 1]);
}
// ANCHOR_END: fixed
