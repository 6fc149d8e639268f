//! Health with and without a summary tick, and a marker for busy units.

use bevy_ecs::{component::Mutable, prelude::*};

// ANCHOR: health
#[derive(Component, Clone, Copy, PartialEq, Debug)]
#[component(summary_tick)]
pub struct Health(pub u32);
// ANCHOR_END: health

// ANCHOR: in_combat
/// Stored in tables, the default. A sparse-set marker would not move the unit.
#[derive(Component)]
pub struct InCombat;
// ANCHOR_END: in_combat

/// [`Health`] without the attribute, to compare it with.
#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct PlainHealth(pub u32);

/// Lets one writer be timed on both kinds of health.
pub trait Points: Component<Mutability = Mutable> {
    fn points(&mut self) -> &mut u32;
}

impl Points for Health {
    #[inline]
    fn points(&mut self) -> &mut u32 {
        &mut self.0
    }
}

impl Points for PlainHealth {
    #[inline]
    fn points(&mut self) -> &mut u32 {
        &mut self.0
    }
}
