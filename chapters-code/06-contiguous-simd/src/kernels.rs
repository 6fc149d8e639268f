//! Loops over slices. They use nothing from Bevy.

#[inline(always)]
pub fn add_flat(positions: &mut [f32], velocities: &[f32]) {
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        *position += velocity;
    }
}
