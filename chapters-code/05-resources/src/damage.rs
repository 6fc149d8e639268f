//! A buffer that is filled and emptied within each frame.

use bevy::prelude::*;

// ANCHOR: buffer
/// The damage dealt in this frame.
#[derive(Resource, Default)]
pub struct Hits(pub Vec<u32>);

pub fn clear_hits(mut hits: ResMut<Hits>) {
    hits.0.clear();
}
// ANCHOR_END: buffer

// ANCHOR: clear_quietly
pub fn clear_hits_quietly(mut hits: ResMut<Hits>) {
    // No reader cares that the buffer was emptied.
    hits.bypass_change_detection().0.clear();
}
// ANCHOR_END: clear_quietly

pub fn hit_goblin(mut hits: ResMut<Hits>) {
    hits.0.push(30);
}

pub fn show_damage(hits: Res<Hits>) {
    info!("damage numbers: {:?}", hits.0);
}
