//! A knight and a goblin. The goblin is hit on frame 3.

use bevy::prelude::*;
use harness::{RunFrames, on_frames};

use crate::bars::{
    Health, HealthBars, remove_bar, update_changed_bars, update_every_bar,
};

#[derive(Component)]
struct Goblin;

fn hit_goblin(mut health: Single<&mut Health, With<Goblin>>) {
    health.0 -= 30;
    info!("goblin is hit");
}

fn despawn_goblin(goblin: Single<Entity, With<Goblin>>, mut commands: Commands) {
    commands.entity(*goblin).despawn();
    info!("goblin is despawned");
}

fn skirmish() -> App {
    let mut app = harness::app();
    app.init_resource::<HealthBars>();
    app.world_mut().spawn((Name::new("knight"), Health(100)));
    app.world_mut()
        .spawn((Name::new("goblin"), Health(100), Goblin));
    app
}

pub fn unfiltered() {
    let hit = hit_goblin.run_if(on_frames([3]));
    skirmish()
        .add_systems(Update, (hit, update_every_bar).chain())
        .run_frames(5);
}

pub fn filtered() {
    let hit = hit_goblin.run_if(on_frames([3]));
    skirmish()
        .add_systems(Update, (hit, update_changed_bars).chain())
        .run_frames(5);
}

pub fn leaked_bar() {
    despawn_on_frame_2(&mut skirmish());
}

pub fn removed_bar() {
    let mut app = skirmish();
    app.add_observer(remove_bar);
    despawn_on_frame_2(&mut app);
}

fn despawn_on_frame_2(app: &mut App) {
    let despawn = despawn_goblin.run_if(on_frames([2]));
    app.add_systems(Update, (despawn, update_changed_bars).chain())
        .run_frames(3);
    info!("bars left: {}", app.world().resource::<HealthBars>().len());
}
