//! Shows a component of any type without marking it.

use std::any::TypeId;

use bevy::prelude::*;

/// `panel` draws the value, and returns `true` if the user edited it.
// ANCHOR: inspect
pub fn inspect(
    world: &mut World,
    entity: Entity,
    component: TypeId,
    panel: impl FnOnce(&mut dyn Reflect) -> bool,
) -> Result {
    let mut value = world.get_reflect_mut(entity, component)?;
    if panel(value.bypass_change_detection()) {
        value.set_changed();
    }
    Ok(())
}
// ANCHOR_END: inspect
