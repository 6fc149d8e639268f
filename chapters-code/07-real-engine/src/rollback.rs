//! Rewinds and replays without waking readers for a value that ends as it began.

use bevy::prelude::*;

/// `None` if the unit has no `Transform`, before or after.
// ANCHOR: replay
pub fn replay_quietly(
    world: &mut World,
    unit: Entity,
    rewind_and_replay: impl FnOnce(&mut World),
) -> Option<()> {
    let entity = world.get_entity(unit).ok()?;
    let value = *entity.get::<Transform>()?;
    let stamps = entity.get_change_ticks::<Transform>()?;

    rewind_and_replay(world);

    let mut transform = world.get_mut::<Transform>(unit)?;
    if *transform == value {
        transform.set_last_changed(stamps.changed);
    }
    Some(())
}
// ANCHOR_END: replay
