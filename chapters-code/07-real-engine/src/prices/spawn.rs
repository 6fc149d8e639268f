//! Fills the screen with values. Those that have `Health` are written.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{health::Health, writers::objects::Shapes};

const FULL: Health = Health::FULL;

pub fn labels(world: &mut World, count: usize) {
    in_panel(world, count, || (FULL, Text::new("100 HP"), font()));
}

/// One label that is a UI root of its own, beside a panel of the rest.
pub fn label_apart(world: &mut World, count: usize) {
    in_panel(world, count - 1, || (Text::new("100 HP"), font()));
    world.spawn((FULL, Text::new("100 HP"), font()));
}

pub fn spans(world: &mut World, count: usize) {
    let span = || (FULL, TextSpan::new("100 HP"), font());
    in_panel(world, count, || {
        (Text::default(), font(), children![span()])
    });
}

pub fn bars(world: &mut World, count: usize) {
    let node = Node {
        width: px(44),
        height: px(12),
        ..default()
    };
    let colour = BackgroundColor(Color::WHITE);
    in_panel(world, count, || (FULL, node.clone(), colour));
}

pub fn icons(world: &mut World, count: usize) {
    let image = world.add_asset(square(16));
    in_panel(world, count, || (FULL, ImageNode::new(image.clone())));
}

pub fn labels_2d(world: &mut World, count: usize) {
    on_grid(world, count, |_| (Text2d::new("100 HP"), font()));
}

pub fn sprites(world: &mut World, count: usize) {
    let image = world.add_asset(square(16));
    on_grid(world, count, |_| Sprite::from_image(image.clone()));
}

pub fn own_images(world: &mut World, count: usize) {
    on_grid(world, count, |world| {
        Sprite::from_image(world.add_asset(square(32)))
    });
}

/// One image of 1,024 by 1,024 pixels, which every sprite shows.
pub fn large_image(world: &mut World, count: usize) {
    only_one(world, count, |world, count| {
        let image = world.add_asset(square(1024));
        on_grid(world, count, |_| Sprite::from_image(image.clone()));
    });
}

/// 2D meshes that share one mesh and one material.
pub fn shapes(world: &mut World, count: usize) {
    let mesh = Mesh2d(add_shapes(world, Rectangle::from_length));
    let material = MeshMaterial2d::<ColorMaterial>(world.add_asset(Color::WHITE));
    on_grid(world, count, |_| (mesh.clone(), material.clone()));
}

pub fn own_materials(world: &mut World, count: usize) {
    let mesh = Mesh2d(world.add_asset(Rectangle::from_length(16.0)));
    on_grid(world, count, |world| {
        let material = world.add_asset::<ColorMaterial>(Color::WHITE);
        (mesh.clone(), MeshMaterial2d(material))
    });
}

pub fn own_meshes(world: &mut World, count: usize) {
    let material = MeshMaterial2d::<ColorMaterial>(world.add_asset(Color::WHITE));
    on_grid(world, count, |world| {
        let mesh = world.add_asset(Rectangle::from_length(16.0));
        (Mesh2d(mesh), material.clone())
    });
}

/// Cubes that share one mesh and one material.
pub fn solids(world: &mut World, count: usize) {
    let mesh = Mesh3d(add_shapes(world, Cuboid::from_length));
    let material = MeshMaterial3d::<StandardMaterial>(world.add_asset(Color::WHITE));
    on_grid(world, count, |_| (mesh.clone(), material.clone()));
}

pub fn own_3d_materials(world: &mut World, count: usize) {
    let mesh = Mesh3d(world.add_asset(Cuboid::from_length(16.0)));
    on_grid(world, count, |world| {
        let material = world.add_asset::<StandardMaterial>(Color::WHITE);
        (mesh.clone(), MeshMaterial3d(material))
    });
}

/// Lights that cast no shadows.
pub fn torches(world: &mut World, count: usize) {
    on_grid(world, count, |_| PointLight::default());
}

/// Spawns `count` values, and leaves `Health` on only one.
pub fn only_one(world: &mut World, count: usize, spawn: fn(&mut World, usize)) {
    spawn(world, count);
    let mut units = world.query_filtered::<Entity, With<Health>>();
    let others: Vec<_> = units.iter(world).skip(1).collect();
    for unit in others {
        world.entity_mut(unit).remove::<Health>();
    }
}

/// Siblings in one flexbox that wraps, as in an inventory.
fn in_panel<B: Bundle>(world: &mut World, count: usize, child: impl Fn() -> B) {
    let panel = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        ..default()
    };
    world.spawn(panel).with_children(|panel| {
        for _ in 0..count {
            panel.spawn(child());
        }
    });
}

/// Entities with no parent, all in the camera's view.
fn on_grid<B: Bundle>(world: &mut World, count: usize, unit: impl Fn(&mut World) -> B) {
    let side = count.isqrt() + 1;
    for index in 0..count {
        let cell = vec2((index % side) as f32, (index / side) as f32) / side as f32;
        let place = (cell - 0.5) * vec2(1200.0, 680.0);
        let unit = unit(world);
        world.spawn((FULL, Transform::from_translation(place.extend(0.0)), unit));
    }
}

/// Inserts [`Shapes`], and returns the one that a healthy unit has.
fn add_shapes<S: Into<Mesh>>(world: &mut World, of_size: fn(f32) -> S) -> Handle<Mesh> {
    let standing = world.add_asset(of_size(16.0));
    let fallen = world.add_asset(of_size(4.0));
    world.insert_resource(Shapes {
        standing: standing.clone(),
        fallen,
    });
    standing
}

fn font() -> TextFont {
    TextFont::from_font_size(12.0)
}

/// A white picture.
pub fn square(side: u32) -> Image {
    let size = Extent3d {
        width: side,
        height: side,
        ..default()
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let usage = RenderAssetUsages::default();
    Image::new_fill(size, TextureDimension::D2, &[255; 4], format, usage)
}
