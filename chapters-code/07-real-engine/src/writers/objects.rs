//! Writers of the components of sprites, meshes and lights.

use bevy::{ecs::component::Mutable, prelude::*};

use crate::health::Health;

pub fn tint_sprites_unguarded(mut units: Query<(&Health, &mut Sprite)>) {
    for (health, mut sprite) in &mut units {
        sprite.color = health.colour();
    }
}

pub fn tint_sprites(mut units: Query<(&Health, &mut Sprite)>) {
    for (health, sprite) in &mut units {
        sprite
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(health.colour());
    }
}

pub fn shrink_unguarded(mut units: Query<(&Health, &mut Transform)>) {
    for (health, mut transform) in &mut units {
        transform.scale.x = health.fraction();
    }
}

pub fn shrink(mut units: Query<(&Health, &mut Transform)>) {
    for (health, transform) in &mut units {
        transform
            .map_unchanged(|transform| &mut transform.scale.x)
            .set_if_neq(health.fraction());
    }
}

fn visibility(health: &Health) -> Visibility {
    if health.is_alive() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}

pub fn hide_dead_unguarded(mut units: Query<(&Health, &mut Visibility)>) {
    for (health, mut current) in &mut units {
        *current = visibility(health);
    }
}

pub fn hide_dead(mut units: Query<(&Health, &mut Visibility)>) {
    for (health, mut current) in &mut units {
        current.set_if_neq(visibility(health));
    }
}

/// The two meshes that a unit can have.
#[derive(Resource)]
pub struct Shapes {
    pub standing: Handle<Mesh>,
    pub fallen: Handle<Mesh>,
}

impl Shapes {
    fn of(&self, health: &Health) -> &Handle<Mesh> {
        if health.is_alive() {
            &self.standing
        } else {
            &self.fallen
        }
    }
}

/// `M` is `Mesh2d` or `Mesh3d`.
pub fn pick_shape_unguarded<M>(mut units: Query<(&Health, &mut M)>, shapes: Res<Shapes>)
where
    M: Component<Mutability = Mutable> + std::ops::DerefMut<Target = Handle<Mesh>>,
{
    for (health, mut mesh) in &mut units {
        **mesh = shapes.of(health).clone();
    }
}

/// `M` is `Mesh2d` or `Mesh3d`.
pub fn pick_shape<M>(mut units: Query<(&Health, &mut M)>, shapes: Res<Shapes>)
where
    M: Component<Mutability = Mutable> + std::ops::DerefMut<Target = Handle<Mesh>>,
{
    for (health, mesh) in &mut units {
        mesh.map_unchanged(|mesh| &mut **mesh)
            .clone_from_if_neq(shapes.of(health));
    }
}

pub fn tint_torches_unguarded(mut torches: Query<(&Health, &mut PointLight)>) {
    for (health, mut light) in &mut torches {
        light.color = health.colour();
    }
}

pub fn tint_torches(mut torches: Query<(&Health, &mut PointLight)>) {
    for (health, light) in &mut torches {
        light
            .map_unchanged(|light| &mut light.color)
            .set_if_neq(health.colour());
    }
}
