//! Loops over plain slices. The assembly test compiles this file on its own.

// ANCHOR: add_flat
// Inlined, so that it is compiled with the instructions that its caller may use.
#[inline(always)]
pub fn add_flat(positions: &mut [f32], velocities: &[f32]) {
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        *position += velocity;
    }
}
// ANCHOR_END: add_flat
