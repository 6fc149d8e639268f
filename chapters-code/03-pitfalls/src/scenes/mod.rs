//! The scripts behind the chapter's logs, one module for each example.

mod derived;
pub mod engine_types;
pub mod experiment;
pub mod guards;
pub mod unseen;

use bevy::prelude::*;

use crate::health::{Health, HealthBars, update_bars};

/// An app with one unit, whose bar is updated after `Update`.
fn lone(name: &'static str, components: impl Bundle) -> (App, Entity) {
    let mut app = harness::app();
    app.init_resource::<HealthBars>()
        .add_systems(PostUpdate, update_bars);
    let unit = app.world_mut().spawn((Name::new(name), components)).id();
    (app, unit)
}

#[derive(Component)]
struct Goblin;

/// A knight and a goblin at full health.
fn skirmish() -> App {
    let (mut app, _) = lone("knight", Health::FULL);
    app.world_mut()
        .spawn((Name::new("goblin"), Health::FULL, Goblin));
    app
}

fn hit_goblin(mut health: Single<&mut Health, With<Goblin>>) {
    health.0 -= 30;
    info!("goblin is hit");
}

/// An app that propagates transforms, which needs Bevy's thread pool.
pub fn spatial_app() -> App {
    let mut app = harness::app();
    app.add_plugins((TaskPoolPlugin::default(), TransformPlugin));
    app
}
