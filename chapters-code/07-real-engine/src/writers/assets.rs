//! Writers of materials, meshes and images.

use bevy::{mesh::VertexAttributeValues, prelude::*, render::render_resource::Extent3d};

use crate::health::Health;

pub fn tint_materials_unguarded(
    units: Query<(&Health, &MeshMaterial2d<ColorMaterial>)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (health, handle) in &units {
        if let Some(mut material) = materials.get_mut(handle) {
            material.color = health.colour();
        }
    }
}

// ANCHOR: material
pub fn tint_materials(
    units: Query<(&Health, &MeshMaterial2d<ColorMaterial>)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (health, handle) in &units {
        if let Some(mut material) = materials.get_mut(handle)
            && material.color != health.colour()
        {
            material.color = health.colour();
        }
    }
}
// ANCHOR_END: material

pub fn tint_3d_materials_unguarded(
    units: Query<(&Health, &MeshMaterial3d<StandardMaterial>)>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (health, handle) in &units {
        if let Some(mut material) = materials.get_mut(handle) {
            material.base_color = health.colour();
        }
    }
}

pub fn tint_3d_materials(
    units: Query<(&Health, &MeshMaterial3d<StandardMaterial>)>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (health, handle) in &units {
        if let Some(mut material) = materials.get_mut(handle)
            && material.base_color != health.colour()
        {
            material.base_color = health.colour();
        }
    }
}

/// The corners of a bar, in the order of a `Rectangle`'s mesh.
fn corners(health: &Health) -> [[f32; 3]; 4] {
    let right = 16.0 * health.fraction();
    [[right, 4.0], [0.0, 4.0], [0.0, 0.0], [right, 0.0]].map(|[x, y]| [x, y, 0.0])
}

pub fn reshape_unguarded(
    bars: Query<(&Health, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (health, handle) in &bars {
        if let Some(mut mesh) = meshes.get_mut(handle) {
            mesh.insert_attribute(Mesh::ATTRIBUTE_POSITION, corners(health).to_vec());
        }
    }
}

// ANCHOR: mesh
pub fn reshape(bars: Query<(&Health, &Mesh2d)>, mut meshes: ResMut<Assets<Mesh>>) {
    for (health, handle) in &bars {
        let Some(mut mesh) = meshes.get_mut(handle) else {
            continue;
        };
        let wanted = corners(health);
        let current = mesh
            .attribute(Mesh::ATTRIBUTE_POSITION)
            .and_then(VertexAttributeValues::as_float3);
        if current != Some(&wanted) {
            mesh.insert_attribute(Mesh::ATTRIBUTE_POSITION, wanted.to_vec());
        }
    }
}
// ANCHOR_END: mesh

/// The pixel of a unit's picture that shows its health.
const BADGE: UVec3 = UVec3::ZERO;

pub fn paint_badges_unguarded(
    units: Query<(&Health, &Sprite)>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (health, sprite) in &units {
        if let Some(mut image) = images.get_mut(&sprite.image) {
            let wanted = health.pixel();
            image.pixel_bytes_mut(BADGE)?.copy_from_slice(&wanted);
        }
    }
    Ok(())
}

// ANCHOR: image
pub fn paint_badges(
    units: Query<(&Health, &Sprite)>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (health, sprite) in &units {
        let wanted = health.pixel();
        if let Some(mut image) = images.get_mut(&sprite.image)
            && image.pixel_bytes(BADGE)? != wanted
        {
            image.pixel_bytes_mut(BADGE)?.copy_from_slice(&wanted);
        }
    }
    Ok(())
}
// ANCHOR_END: image

// ANCHOR: resize
pub fn resize_texture(
    In((handle, size)): In<(Handle<ColorMaterial>, Extent3d)>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    if let Some(material) = materials.get_mut(&handle)
        && let Some(texture) = &material.texture
        && let Some(mut image) = images.get_mut(texture)
    {
        image.resize(size);
        // Sends `Modified` for the material, which then binds the new texture.
        material.into_inner();
    }
}
// ANCHOR_END: resize
