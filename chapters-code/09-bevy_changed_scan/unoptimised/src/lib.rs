//! A game as many are developed: unoptimised, on top of optimised dependencies.
//!
//! The workspace's release profile sets `opt-level = 0` for this package. Nothing
//! here is generic, so none of it is compiled again in the optimised benchmark.

use bevy::prelude::*;
use bevy_changed_scan::Scan;

#[derive(Component, Default)]
pub struct Health(pub u32);

macro_rules! readers {
    ($Query:ident: $for_loop:ident, $for_each:ident) => {
        pub fn $for_loop(units: $Query<(Entity, &Health), Changed<Health>>) -> u64 {
            let mut sum = 0_u64;
            for (entity, health) in &units {
                sum = sum.wrapping_add(entity.to_bits() ^ u64::from(health.0));
            }
            sum
        }

        pub fn $for_each(units: $Query<(Entity, &Health), Changed<Health>>) -> u64 {
            units.iter().fold(0, |sum, (entity, health)| {
                sum.wrapping_add(entity.to_bits() ^ u64::from(health.0))
            })
        }
    };
}

readers!(Query: query_for, query_for_each);
readers!(Scan: scan_for, scan_for_each);
