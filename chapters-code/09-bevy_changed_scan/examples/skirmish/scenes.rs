//! A knight and a goblin, watched by scans.

// In a package that depends on `bevy_ecs`, Bevy's derives use that name.
use bevy::{ecs as bevy_ecs, prelude::*};
use bevy_changed_scan::{ChangedScan, ScanRows};
use harness::{RunFrames, on_frames};

#[derive(Component)]
struct Health(u32);

#[derive(Component)]
struct Enemy;

// ANCHOR: both
fn with_the_filter(changed: Query<&Health, (Changed<Health>, With<Enemy>)>) {
    for health in &changed {
        info!("filter: an enemy has {}", health.0);
    }
}

fn with_the_scan(changed: ChangedScan<Health, With<Enemy>>) {
    changed.for_each(|_entity, health| {
        info!("scan:   an enemy has {}", health.0);
    });
}
// ANCHOR_END: both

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
    let readers = (with_the_filter, with_the_scan).chain();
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
