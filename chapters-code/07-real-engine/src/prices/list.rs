//! Which values each scene has, and which systems write them.

use bevy::{ecs::system::BoxedSystem, prelude::*};

use super::{scene::Scene, spawn};
use crate::writers::{assets::*, objects::*, text::*, ui::*};

/// Systems all have types of their own, so a table of them needs a macro.
macro_rules! scenes {
    ($($name:literal: $is_3d:expr, $spawn:expr, $equal:expr, $guarded:expr;)+) => {
        [$(Scene {
            name: $name,
            is_3d: $is_3d,
            spawn: $spawn,
            equal: || boxed($equal),
            guarded: || boxed($guarded),
        }),+]
    };
}

fn boxed<M>(system: impl IntoSystem<(), (), M>) -> BoxedSystem {
    Box::new(IntoSystem::into_system(system))
}

const FLAT: bool = false;
const DEEP: bool = true;

/// Scenes in which every value is written.
pub const PRICE_LIST: &[Scene] = &scenes! {
    "Text": FLAT, spawn::labels, label_unguarded::<Text>, label::<Text>;
    "TextSpan": FLAT, spawn::spans, label_unguarded::<TextSpan>, label::<TextSpan>;
    "Text2d": FLAT, spawn::labels_2d, label_unguarded::<Text2d>, label::<Text2d>;
    "TextFont": FLAT, spawn::labels, size_font_unguarded, size_font;
    "TextColor": FLAT, spawn::labels, tint_text_unguarded, tint_text;
    "Node": FLAT, spawn::bars, size_bars_unguarded, size_bars;
    "Node with text": FLAT, spawn::labels, size_bars_unguarded, size_bars;
    "UiTransform": FLAT, spawn::bars, scale_bars_unguarded, scale_bars;
    "BackgroundColor": FLAT, spawn::bars, tint_bars_unguarded, tint_bars;
    "ImageNode": FLAT, spawn::icons, tint_icons_unguarded, tint_icons;
    "Sprite": FLAT, spawn::sprites, tint_sprites_unguarded, tint_sprites;
    "Transform": FLAT, spawn::sprites, shrink_unguarded, shrink;
    "Visibility": FLAT, spawn::sprites, hide_dead_unguarded, hide_dead;
    "Mesh2d": FLAT, spawn::shapes, pick_shape_unguarded::<Mesh2d>, pick_shape::<Mesh2d>;
    "ColorMaterial": FLAT, spawn::own_materials, tint_materials_unguarded, tint_materials;
    "Mesh": FLAT, spawn::own_meshes, reshape_unguarded, reshape;
    "Image": FLAT, spawn::own_images, paint_badges_unguarded, paint_badges;
    "Transform in 3D": DEEP, spawn::solids, shrink_unguarded, shrink;
    "Mesh3d": DEEP, spawn::solids, pick_shape_unguarded::<Mesh3d>, pick_shape::<Mesh3d>;
    "StandardMaterial": DEEP, spawn::own_3d_materials,
        tint_3d_materials_unguarded, tint_3d_materials;
    "PointLight": DEEP, spawn::torches, tint_torches_unguarded, tint_torches;
};

/// Scenes in which one value is written, however many there are.
pub const ONE_WRITE: &[Scene] = &scenes! {
    "One Text among its siblings": FLAT,
        |world, count| spawn::only_one(world, count, spawn::labels),
        label_unguarded::<Text>, label::<Text>;
    "One Text with no parent": FLAT, spawn::label_apart,
        label_unguarded::<Text>, label::<Text>;
    "One Node among its siblings": FLAT,
        |world, count| spawn::only_one(world, count, spawn::bars),
        size_bars_unguarded, size_bars;
    "One shared ColorMaterial": FLAT,
        |world, count| spawn::only_one(world, count, spawn::shapes),
        tint_materials_unguarded, tint_materials;
    "One shared Mesh": FLAT,
        |world, count| spawn::only_one(world, count, spawn::shapes),
        reshape_unguarded, reshape;
    "One pixel of a large Image": FLAT, spawn::large_image,
        paint_badges_unguarded, paint_badges;
};

/// Writers that do nothing, to show how far two equal frames can differ.
pub const CONTROL: Scene = scenes! {
    "Nothing (control)": FLAT, spawn::labels, || {}, || {};
}[0];

/// The scene of [`PRICE_LIST`] or [`ONE_WRITE`] with this name.
pub fn scene(name: &str) -> Scene {
    let mut scenes = PRICE_LIST.iter().chain(ONE_WRITE);
    *scenes
        .find(|scene| scene.name == name)
        .unwrap_or_else(|| panic!("no scene is named `{name}`"))
}
