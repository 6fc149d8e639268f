//! A map from each cell of the battlefield to the units that stand in it.

use bevy::{
    ecs::{entity::EntityHashSet, lifecycle::HookContext, world::DeferredWorld},
    platform::collections::HashMap,
    prelude::*,
};

#[derive(Resource, Default)]
pub struct Grid(HashMap<IVec2, EntityHashSet>);

impl Grid {
    pub fn units_in(&mut self, cell: IVec2) -> &mut EntityHashSet {
        self.0.entry(cell).or_default()
    }
}

/// A position that is edited in place.
#[derive(Component)]
pub struct Tile(pub IVec2);

// ANCHOR: by_filter
pub fn index_by_filter(
    units: Query<(Entity, &Tile), Changed<Tile>>,
    mut grid: ResMut<Grid>,
) {
    for (unit, tile) in &units {
        grid.units_in(tile.0).insert(unit);
    }
}
// ANCHOR_END: by_filter

// ANCHOR: by_hooks
#[derive(Component, PartialEq)]
#[component(immutable, on_insert = enter, on_discard = leave)]
pub struct Cell(pub IVec2);

fn enter(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let cell = world.get::<Cell>(entity).expect("it was just inserted").0;
    world.resource_mut::<Grid>().units_in(cell).insert(entity);
}

fn leave(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let cell = world.get::<Cell>(entity).expect("it has not gone yet").0;
    world.resource_mut::<Grid>().units_in(cell).remove(&entity);
}
// ANCHOR_END: by_hooks

// ANCHOR: copy
pub fn copy_tile_to_cell(
    units: Query<(Entity, &Tile), Changed<Tile>>,
    mut commands: Commands,
) {
    for (unit, tile) in &units {
        commands.entity(unit).insert_if_neq(Cell(tile.0));
    }
}
// ANCHOR_END: copy
