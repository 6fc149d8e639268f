//! The audit on the whole engine: what it finds is worth, and what it costs to run.

mod overhead;
mod prices;

use audit_walkthrough::{
    game::{self, Fixes},
    no_gpu,
};
use benches::Suite;
use bevy::prelude::*;

fn main() {
    let suite = &mut Suite::default();
    let army = Fixes {
        army: true,
        ..default()
    };
    for (series, fixes) in [
        ("As written", Fixes::default()),
        ("Sprite and Transform fixed", army),
        ("Text, Text2d and Node fixed", Fixes::DISPLAYS),
    ] {
        let setup = || {
            let mut app = game::app();
            no_gpu::start(app.insert_resource(fixes));
            app
        };
        suite.time(&format!("fixes/{series}"), setup, App::update);
    }
    overhead::measure();
    prices::measure();
}
