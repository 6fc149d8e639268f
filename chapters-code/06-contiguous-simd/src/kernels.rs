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

// ANCHOR: add_aligned
/// [`add_flat`] in two parts, so that the long part starts on a cache line.
#[inline(always)]
pub fn add_aligned(positions: &mut [f32], velocities: &[f32]) {
    let lead = match positions.len() {
        // Too short to repay a second loop.
        ..256 => 0,
        len => positions.as_ptr().align_offset(64).min(len),
    };
    add_flat(&mut positions[..lead], &velocities[..lead]);
    add_flat(&mut positions[lead..], &velocities[lead..]);
}
// ANCHOR_END: add_aligned
