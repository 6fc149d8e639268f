//! Handing a component to code that takes a raw pointer.

use bevy::prelude::*;

/// Metres above the ground.
#[derive(Component)]
pub struct Height(pub u32);

/// Stands in for a C library. Drops a body by a metre, unless it has landed,
/// and returns whether it moved.
///
/// # Safety
///
/// `height` must be valid for reads and writes during the call.
#[expect(unsafe_code, reason = "a C interface takes raw pointers")]
pub unsafe extern "C" fn physics_step(height: *mut u32) -> bool {
    // SAFETY: The caller promises that the pointer is valid.
    let height = unsafe { &mut *height };
    let airborne = *height > 0;
    *height = height.saturating_sub(1);
    airborne
}

// ANCHOR: fall
#[expect(unsafe_code, reason = "calls a C interface")]
pub fn fall(mut units: Query<&mut Height>) {
    for mut height in &mut units {
        let pointer = &raw mut height.bypass_change_detection().0;
        // SAFETY: `height` is borrowed exclusively, and the pointer is not kept.
        let moved = unsafe { physics_step(pointer) };
        if moved {
            height.set_changed();
        }
    }
}
// ANCHOR_END: fall
