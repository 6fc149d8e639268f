//! Draws the units that are in view. The rest play on without sprites.

use bevy::prelude::*;
use capstone::{army::FIELD, bars::HealthBar, game::GameSystems};
use contiguous_simd::Position;

use crate::{
    art::Art,
    controls::{Player, Zoom},
};

const GROUND: Color = Color::srgb_u8(0x20, 0x27, 0x33);
const EMPTY_BAR: Color = Color::srgb_u8(0x0d, 0x10, 0x16);
const BODY: Vec2 = Vec2::splat(27.0);
const BAR: Vec2 = Vec2::new(27.0, 3.0);
const BAR_BORDER: f32 = 2.0;
const BAR_HEIGHT: f32 = 20.0;

/// This frame's sprites, placed relative to the player.
#[derive(Resource, Default, Deref, DerefMut)]
struct Picture(Vec<(Sprite, Transform)>);

/// How many units are in view.
#[derive(Resource, Default)]
pub struct UnitsDrawn(pub usize);

#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Drawing;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(GROUND))
        .init_resource::<Art>()
        .init_resource::<Picture>()
        .init_resource::<UnitsDrawn>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(
            Update,
            (compose, show).chain().in_set(Drawing).after(GameSystems),
        );
}

fn compose(
    units: Query<(Entity, &Position, Ref<HealthBar>)>,
    player: Single<(Entity, &Position, Ref<HealthBar>), With<Player>>,
    window: Single<&Window>,
    zoom: Res<Zoom>,
    art: Res<Art>,
    mut picture: ResMut<Picture>,
    mut drawn: ResMut<UnitsDrawn>,
) {
    let (player, centre, player_bar) = player.into_inner();
    let reach = window.size() / 2.0 / zoom.0 + BODY;
    drawn.0 = 1;
    for (unit, position, bar) in &units {
        // The field wraps round, so the army never walks out of sight.
        let offset = (position.0 - centre.0).truncate();
        let offset = offset - (offset / FIELD).round() * FIELD;
        if unit != player && offset.abs().cmplt(reach).all() {
            // One image to a layer, so that the renderer can batch them.
            let (image, layer) = match unit.index_u32() % 2 {
                0 => (&art.knight, 0.0),
                _ => (&art.goblin, 1.0),
            };
            let at = Transform::from_translation(offset.round().extend(layer));
            picture.add_unit(image, at, bar);
            drawn.0 += 1;
        }
    }
    let in_front = Transform::from_xyz(0.0, 0.0, 10.0).with_scale(Vec3::splat(2.0));
    picture.add_unit(&art.player, in_front, player_bar);
}

impl Picture {
    fn add_unit(&mut self, image: &Handle<Image>, at: Transform, bar: Ref<HealthBar>) {
        let body = Sprite {
            image: image.clone(),
            ..Sprite::sized(BODY)
        };
        // White marks the work done on this frame.
        let border = if bar.is_changed() {
            Color::WHITE
        } else {
            EMPTY_BAR
        };
        let border = Sprite::from_color(border, BAR + 2.0 * BAR_BORDER);
        let length = BAR.x * bar.length;
        let fill =
            Sprite::from_color(LinearRgba::from_vec3(bar.colour), BAR.with_x(length));
        self.extend([
            (body, at),
            (border, at * Transform::from_xyz(0.0, BAR_HEIGHT, 2.0)),
            (
                fill,
                at * Transform::from_xyz((length - BAR.x) / 2.0, BAR_HEIGHT, 3.0),
            ),
        ]);
    }
}

/// A sprite that shows one part of the [`Picture`].
#[derive(Component)]
struct Slot;

/// Reuses last frame's sprite entities, and spawns or despawns the difference.
fn show(
    mut picture: ResMut<Picture>,
    zoom: Res<Zoom>,
    mut slots: Query<(Entity, &mut Sprite, &mut Transform), With<Slot>>,
    mut commands: Commands,
) {
    let mut slots = slots.iter_mut();
    let view = Transform::from_scale(Vec3::splat(zoom.0));
    for (sprite, at) in picture.drain(..) {
        let transform = view * at;
        if let Some((_, mut old_sprite, mut old_transform)) = slots.next() {
            (*old_sprite, *old_transform) = (sprite, transform);
        } else {
            commands.spawn((Slot, sprite, transform));
        }
    }
    for (spare, ..) in slots {
        commands.entity(spare).despawn();
    }
}
