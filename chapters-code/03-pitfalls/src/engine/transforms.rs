//! Feeding transform propagation, and reading what it produces.

use bevy::prelude::*;

#[derive(Component, Default, PartialEq)]
pub struct Position(pub Vec3);

pub fn place_units_unguarded(mut units: Query<(&Position, &mut Transform)>) {
    for (position, mut transform) in &mut units {
        transform.translation = position.0;
    }
}

// ANCHOR: place_units
pub fn place_units(mut units: Query<(&Position, &mut Transform)>) {
    for (position, transform) in &mut units {
        transform
            .map_unchanged(|transform| &mut transform.translation)
            .set_if_neq(position.0);
    }
}
// ANCHOR_END: place_units

// ANCHOR: locate
pub fn locate_in_update(
    units: Query<(Entity, &GlobalTransform), Added<Transform>>,
    helper: TransformHelper,
) -> Result {
    for (unit, stored) in &units {
        info!("Update: GlobalTransform has x = {}", stored.translation().x);
        let computed = helper.compute_global_transform(unit)?;
        info!(
            "Update: TransformHelper has x = {}",
            computed.translation().x
        );
    }
    Ok(())
}
// ANCHOR_END: locate

#[derive(Component)]
pub struct Follows(pub Entity);

// ANCHOR: follow
pub fn follow(
    camera: Single<(Entity, &Follows)>,
    mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
) -> Result {
    let (camera, target) = *camera;
    let place = transforms.p0().compute_global_transform(target.0)?;
    let mut transforms = transforms.p1();
    transforms
        .get_mut(camera)?
        .map_unchanged(|transform| &mut transform.translation)
        .set_if_neq(place.translation());
    Ok(())
}
// ANCHOR_END: follow

// ANCHOR: map_position
#[derive(Component, Default, PartialEq)]
pub struct MapPosition(pub Vec2);

pub fn update_map_positions(
    mut units: Query<(&GlobalTransform, &mut MapPosition), Changed<GlobalTransform>>,
) {
    for (global, mut position) in &mut units {
        position.set_if_neq(MapPosition(global.translation().xy()));
    }
}
// ANCHOR_END: map_position
