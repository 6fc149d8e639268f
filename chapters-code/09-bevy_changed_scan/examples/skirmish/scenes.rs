//! A knight and a goblin, watched by scans.

// In a package that depends on `bevy_ecs`, Bevy's derives use that name.
use bevy::{
    ecs::{self as bevy_ecs, query::QueryFilter},
    prelude::*,
};
use bevy_changed_scan::{RowByRow, Scan, ScanRows};
use harness::{RunFrames, on_frames};

#[derive(Component)]
struct Health(u32);

#[derive(Component)]
struct Enemy;

#[derive(Component)]
struct Bar(u32);

#[derive(Component)]
struct Shield(u32);

// ANCHOR: both
fn with_a_query(enemies: Query<&Health, (Changed<Health>, With<Enemy>)>) {
    for health in &enemies {
        info!("query: an enemy has {}", health.0);
    }
}

fn with_a_scan(enemies: Scan<&Health, (Changed<Health>, With<Enemy>)>) {
    for health in &enemies {
        info!("scan:  an enemy has {}", health.0);
    }
}
// ANCHOR_END: both

// ANCHOR: sync
fn sync(
    mut units: Scan<
        (&Health, &mut Bar, Option<&Shield>),
        Or<(Changed<Health>, Added<Bar>)>,
    >,
) {
    for (health, mut bar, shield) in &mut units {
        bar.0 = health.0 + shield.map_or(0, |shield| shield.0);
    }
}
// ANCHOR_END: sync

// ANCHOR: derived
#[derive(QueryFilter)]
struct Hostile(With<Enemy>, Without<Shield>);

fn count_hits(hit: Scan<(), (Changed<Health>, RowByRow<Hostile>)>) {
    info!("enemies hit: {}", hit.count());
}
// ANCHOR_END: derived

// ANCHOR: rows
fn report(units: Query<(&Name, Ref<Health>)>) -> Result {
    for (names, healths) in units.contiguous_iter()? {
        for row in healths.changed_rows() {
            info!("{} has {}", names[row], healths[row].0);
        }
    }
    Ok(())
}
// ANCHOR_END: rows

fn hit_everyone(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        health.0 -= 30;
    }
    info!("both are hit");
}

fn hit_knight(mut health: Single<&mut Health, Without<Enemy>>) {
    health.0 -= 10;
    info!("knight is hit");
}

fn skirmish() -> App {
    let mut app = harness::app();
    app.world_mut().spawn((Name::new("knight"), Health(100)));
    app
}

pub fn side_by_side() {
    let hit = hit_everyone.run_if(on_frames([3, 4]));
    let readers = (with_a_query, with_a_scan).chain();
    let mut app = skirmish();
    app.world_mut().spawn((Health(100), Enemy));
    app.add_systems(
        Update,
        (hit, readers.run_if(on_frames([1, 2, 5, 6]))).chain(),
    )
    .run_frames(6);
}

pub fn other_columns() {
    let hit = hit_knight.run_if(on_frames([3]));
    skirmish()
        .add_systems(Update, (hit, report).chain())
        .run_frames(4);
}

pub fn one_bar() {
    let marked = |bars: Query<(), Changed<Bar>>| info!("bars marked: {}", bars.count());
    let mut app = harness::app();
    let world = app.world_mut();
    let units: Vec<_> = (0..1_000)
        .map(|_| world.spawn((Health(100), Bar(0))).id())
        .collect();
    let hit = (move |mut healths: Query<&mut Health>| {
        healths.get_mut(units[0]).unwrap().0 -= 10;
        info!("knight is hit");
    })
    .run_if(on_frames([3]));
    app.add_systems(Update, (hit, sync, marked).chain())
        .run_frames(3);
}

pub fn derived_filter() {
    let hit = hit_everyone.run_if(on_frames([3]));
    let mut app = skirmish();
    app.world_mut().spawn((Health(100), Enemy));
    app.add_systems(Update, (hit, count_hits).chain())
        .run_frames(3);
}
