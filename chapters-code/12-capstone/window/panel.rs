//! The live count, the stage and the keys, along the top of the window.

use bevy::{prelude::*, sprite::Anchor};
use capstone::{army::UNITS, bars::BarsUpdated, stage::Stage};
use contiguous_simd::Position;

use crate::{
    controls::Player,
    field::{Drawing, UnitsDrawn},
};

const HEIGHT: f32 = 104.0;
const MARGIN: f32 = 20.0;
const BACKGROUND: Color = Color::srgb_u8(0x0d, 0x10, 0x16);
const GOLD: Color = Color::srgb_u8(0xff, 0xd7, 0x5e);
const GREY: Color = Color::srgb_u8(0x9a, 0xa6, 0xbd);
const KEYS: &str = "1 naive   2 idiomatic   3 scanned   F false change   \
                    arrows move   Z zoom   S screenshot";

#[derive(Component)]
struct Panel;

#[derive(Component)]
enum Line {
    Count,
    Stage,
    Keys,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_panel)
        .add_systems(Update, (fit_panel, write_lines, log_status).after(Drawing));
}

fn spawn_panel(mut commands: Commands) {
    let line = |line: Line, top: f32, size: f32, colour| {
        (
            line,
            Text2d::default(),
            TextFont::from_font_size(size),
            TextColor(colour),
            Anchor::TOP_LEFT,
            Transform::from_xyz(MARGIN, -top, 1.0),
        )
    };
    commands.spawn((
        Panel,
        Sprite::from_color(BACKGROUND, Vec2::ZERO),
        Anchor::TOP_LEFT,
        children![
            line(Line::Count, 12.0, 30.0, GOLD),
            line(Line::Stage, 51.0, 18.0, Color::WHITE),
            line(Line::Keys, 76.0, 15.0, GREY),
        ],
    ));
}

fn fit_panel(
    window: Single<&Window, Changed<Window>>,
    panel: Single<(&mut Sprite, &mut Transform), With<Panel>>,
) {
    let (mut sprite, mut transform) = panel.into_inner();
    sprite.custom_size = Some(Vec2::new(window.width(), HEIGHT));
    transform.translation = (window.size() * Vec2::new(-0.5, 0.5)).extend(100.0);
}

fn write_lines(
    mut lines: Query<(&Line, &mut Text2d)>,
    stage: Res<Stage>,
    updated: Res<BarsUpdated>,
    drawn: Res<UnitsDrawn>,
) {
    for (line, text) in &mut lines {
        let words = match line {
            Line::Count => {
                format!("{} of {} bars updated", grouped(updated.0), grouped(UNITS))
            }
            Line::Stage => {
                format!("{}, {} units in view", describe(*stage), grouped(drawn.0))
            }
            Line::Keys => KEYS.to_owned(),
        };
        // Bevy lays a text out again whenever it is marked as changed.
        text.map_unchanged(|text| &mut text.0).set_if_neq(words);
    }
}

/// One line a frame with `RUST_LOG=window=debug`, which `.ci/window` reads.
fn log_status(
    stage: Res<Stage>,
    updated: Res<BarsUpdated>,
    drawn: Res<UnitsDrawn>,
    player: Single<&Position, With<Player>>,
) {
    let Vec3 { x, y, .. } = player.0;
    debug!(
        "{}; bars {}; drawn {}; player {x:.0} {y:.0}",
        describe(*stage),
        updated.0,
        drawn.0
    );
}

/// `100000` as `100,000`.
fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

fn describe(stage: Stage) -> String {
    let switch = if stage.false_change { "on" } else { "off" };
    format!("{:?}, false change {switch}", stage.tuning)
}
