//! Whole frames with and without the audit of all types, on the single-threaded executor.

use audit_walkthrough::{game, no_gpu};
use benches::Suite;
use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use real_engine::prices::{PRICE_LIST, Writer};

const SCENES: [&str; 6] = [
    "TextFont",
    "Text",
    "Node",
    "Sprite",
    "ColorMaterial",
    "Transform in 3D",
];

pub fn time(suite: &mut Suite) {
    with_and_without(suite, "The walkthrough", game::app);
    for scene in PRICE_LIST.iter().filter(|it| SCENES.contains(&it.name)) {
        // The guarded frame is the shorter, so the audit is a larger part of it.
        with_and_without(suite, &format!("1,000 {}", scene.name), || {
            let mut app = scene.app(1_000);
            app.insert_resource(Writer::Guarded);
            app
        });
    }
    with_and_without(suite, "100,000 moving sprites", moving_sprites);
}

fn with_and_without(suite: &mut Suite, series: &str, game: impl Fn() -> App) {
    for (audit, is_audited) in [("No audit", false), ("Audited", true)] {
        let setup = || {
            let mut app = game();
            if is_audited {
                app.add_plugins(ChangeAuditPlugin::all());
            }
            no_gpu::start(&mut app);
            // The audit samples every run of a step until it has seen what that marks.
            (0..12).for_each(|_| app.update());
            app
        };
        suite.time(&format!("overhead/{series}/{audit}"), setup, App::update);
    }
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
