//! A tick for the whole table, which lets a scan skip it. Bevy 0.20 only.

use ::bevy_ecs::{self, prelude::*};
use scan_next::Scan;

#[expect(clippy::duplicate_mod, reason = "the same job on the other Bevy")]
#[path = "../job.rs"]
mod job;

use job::{Bars, Game, Hits, Points};

use crate::{Battle, FULL_HEALTH};

// ANCHOR: summary
#[derive(Component, Clone)]
#[component(summary_tick)]
struct Health(u32);
// ANCHOR_END: summary

fn set_bars(units: Scan<(Entity, &Health), Changed<Health>>, mut bars: ResMut<Bars>) {
    let bars = &mut *bars;
    units
        .iter()
        .for_each(|(unit, health)| bars.set(unit, health.0));
}

impl Points for Health {
    const FULL: Self = Self(FULL_HEALTH);

    fn lose_one(&mut self) {
        self.0 -= 1;
    }
}

fn damage(hits: Res<Hits>, mut units: Query<&mut Health>) {
    for &unit in &hits.0 {
        if let Ok(mut health) = units.get_mut(unit) {
            health.lose_one();
        }
    }
}

pub fn start(units: usize) -> Box<dyn Battle> {
    Game::start::<Health, _>(World::new(), units, (damage, set_bars))
}
