//! The audit at work on a knight, a goblin and Bevy's own transforms.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::{RunFrames, on_frames};

fn main() {
    harness::play!(
        regeneration,
        repaired,
        poisoned,
        transforms,
        cancelled,
        suspects
    );
}

// ANCHOR: health
#[derive(Component, Clone, PartialEq, Reflect)]
pub struct Health(pub u32);
// ANCHOR_END: health

#[derive(Component)]
struct Goblin;

// ANCHOR: systems
fn hit_goblin(mut health: Single<&mut Health, With<Goblin>>) {
    health.0 -= 3;
}

pub fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        health.0 = (health.0 + 1).min(100);
    }
}
// ANCHOR_END: systems

// ANCHOR: repaired
pub fn regenerate_if_hurt(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        health.set_if_neq(Health((health.0 + 1).min(100)));
    }
}
// ANCHOR_END: repaired

pub fn skirmish() -> App {
    let mut app = harness::app();
    // ANCHOR: plugin
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
    // ANCHOR_END: plugin
    app.world_mut().spawn((Name::new("knight"), Health(100)));
    app.world_mut()
        .spawn((Name::new("goblin"), Health(100), Goblin));
    app
}

pub fn regeneration() {
    let hit = hit_goblin.run_if(on_frames([2]));
    skirmish()
        .add_systems(Update, (hit, regenerate).chain())
        .run_frames(5);
}

pub fn repaired() {
    let hit = hit_goblin.run_if(on_frames([2]));
    let mut app = skirmish();
    app.add_systems(Update, (hit, regenerate_if_hurt).chain())
        .run_frames(5);
    info!("{}", app.world().resource::<ChangeAudit>());
}

// ANCHOR: poison
#[derive(Resource, Clone, PartialEq)]
struct Survivors(usize);

fn poison(mut health: Single<&mut Health, With<Goblin>>) {
    health.bypass_change_detection().0 -= 1;
}

fn count_survivors(units: Query<&Health>, mut survivors: ResMut<Survivors>) {
    survivors.0 = units.iter().filter(|health| health.0 > 0).count();
}
// ANCHOR_END: poison

pub fn poisoned() {
    let mut app = skirmish();
    app.add_plugins(ChangeAuditPlugin::<Survivors>::default())
        .insert_resource(Survivors(0))
        .add_systems(Update, (poison, count_survivors).chain())
        .run_frames(5);
    // ANCHOR: read
    let mut audit = app.world_mut().resource_mut::<ChangeAudit>();
    for finding in audit.silent().chain(audit.redundant()) {
        info!("{finding}");
    }
    audit.clear();
    // ANCHOR_END: read
}

// ANCHOR: knight
#[derive(Component)]
struct Sword;

fn spawn_knight(mut commands: Commands) {
    commands.spawn((
        Name::new("knight"),
        Transform::default(),
        children![
            (Name::new("sword"), Transform::default(), Sword),
            (Name::new("shield"), Transform::default()),
        ],
    ));
}

fn swing(mut sword: Single<&mut Transform, With<Sword>>) {
    sword.rotate_z(0.1);
}
// ANCHOR_END: knight

/// The knight and his audit, with the first frame, which writes everything, left out.
pub fn swinging_knight() -> App {
    let mut app = harness::app();
    app.add_plugins((
        TaskPoolPlugin::default(),
        TransformPlugin,
        ChangeAuditPlugin::<Transform>::default(),
        ChangeAuditPlugin::<GlobalTransform>::default().include_bevy(),
    ))
    .add_systems(Startup, spawn_knight)
    .add_systems(Update, swing)
    .run_frames(1);
    app.world_mut().resource_mut::<ChangeAudit>().clear();
    app.run_frames(10);
    app
}

pub fn transforms() {
    let mut app = swinging_knight();
    let world = app.world_mut();
    for finding in world.resource::<ChangeAudit>().findings() {
        let system = finding.system().unwrap_or("unknown");
        info!(
            "{} {} writes to the {} of the {}, by a system of {}",
            finding.count,
            finding.fault,
            ShortName(finding.type_name),
            world.get::<Name>(finding.entity).unwrap(),
            system.split("::").next().unwrap_or(system),
        );
    }
    world.resource_mut::<ChangeAudit>().clear();
}

fn heal_goblin(mut health: Single<&mut Health, With<Goblin>>) {
    health.0 += 3;
}

fn watch_health(units: Query<&Name, Changed<Health>>) {
    for name in &units {
        info!("{name} is marked as changed");
    }
}

pub fn cancelled() {
    let mut app = skirmish();
    app.add_systems(Update, (hit_goblin, heal_goblin, watch_health).chain())
        .run_frames(2);
    info!("{}", app.world().resource::<ChangeAudit>());
}

// ANCHOR: suspects
fn refill(goblin: Single<Entity, With<Goblin>>, mut commands: Commands) {
    commands.entity(*goblin).insert(Health(100));
}

fn bystander(_units: Query<&mut Health>) {}

#[derive(Event)]
struct Horn;

fn sound_horn(mut commands: Commands) {
    commands.trigger(Horn);
}

fn rally(_: On<Horn>, mut units: Query<&mut Health>) {
    for mut health in &mut units {
        health.0 = 100;
    }
}
// ANCHOR_END: suspects

pub fn suspects() {
    skirmish()
        .add_systems(Update, (refill, bystander).chain())
        .add_systems(PostUpdate, sound_horn)
        .add_observer(rally)
        .run_frames(3);
}
