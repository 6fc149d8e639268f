//! Whether a material follows its image.

use bevy::{
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_resource::{Extent3d, OwnedBindingResource},
        texture::GpuImage,
    },
    sprite_render::PreparedMaterial2d,
};

use crate::{
    prices::square,
    scenes::stage::{Stage, on_stage},
    writers::assets::resize_texture,
};

pub fn image_in_material() {
    on_stage(|stage| {
        let world = stage.world_mut();
        let image: Handle<Image> = world.add_asset(square(4));
        let material: Handle<ColorMaterial> = world.add_asset(image.clone());
        let size = |side| Extent3d {
            width: side,
            height: side,
            ..default()
        };
        stage.settle();

        let mut after = |step: &str, edit: &dyn Fn(&mut World)| {
            edit(stage.world_mut());
            stage.update();
            let age = match binds_texture(stage, &material, &image) {
                true => "the current texture",
                false => "an OLD texture",
            };
            info!("{step:32} the material has {age}");
        };
        after("paint the image", &|world| {
            let mut images = world.resource_mut::<Assets<Image>>();
            images.get_mut(&image).unwrap().clear(&[0; 4]);
        });
        after("resize the image", &|world| {
            let mut images = world.resource_mut::<Assets<Image>>();
            images.get_mut(&image).unwrap().resize(size(8));
        });
        after("get_mut on the material", &|world| {
            let mut materials = world.resource_mut::<Assets<ColorMaterial>>();
            materials.get_mut(&material);
        });
        after("resize, and into_inner on it", &|world| {
            let input = (material.clone(), size(16));
            world.run_system_cached_with(resize_texture, input).unwrap();
        });
    });
}

/// Whether the material's bind group holds the texture that the image now has.
fn binds_texture(
    stage: &mut Stage,
    material: &Handle<ColorMaterial>,
    image: &Handle<Image>,
) -> bool {
    let world = stage.render_world();
    let images = world.resource::<RenderAssets<GpuImage>>();
    let materials = world.resource::<RenderAssets<PreparedMaterial2d<ColorMaterial>>>();
    let current = images.get(image).unwrap().texture_view.id();
    let mut bindings = materials.get(material).unwrap().bindings.iter();
    bindings.any(|(_, binding)| {
        matches!(binding, OwnedBindingResource::TextureView(_, view) if view.id() == current)
    })
}
