//! Compiled on its own by the assembly test, so it cannot use Bevy's `Vec3`.

#[path = "../../src/kernels.rs"]
mod kernels;

/// The layout of Bevy's `Vec3`.
#[repr(C)]
pub struct Vec3 {
    x: f32,
    y: f32,
    z: f32,
}

#[inline(never)]
pub fn add_vec3(positions: &mut [Vec3], velocities: &[Vec3]) {
    for (position, velocity) in positions.iter_mut().zip(velocities) {
        position.x += velocity.x;
        position.y += velocity.y;
        position.z += velocity.z;
    }
}

#[inline(never)]
pub fn add_f32(positions: &mut [f32], velocities: &[f32]) {
    kernels::add_flat(positions, velocities);
}

#[inline(never)]
pub fn sum_f32(values: &[f32]) -> f32 {
    values.iter().sum()
}
