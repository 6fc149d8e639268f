//! A tick for the whole table, which lets the reader skip it. Bevy 0.20 only.

use ::bevy_ecs::{self, prelude::*};

#[expect(clippy::duplicate_mod, reason = "the same job on the other Bevy")]
#[path = "../job.rs"]
mod job;

use job::{Bars, Game, Hits, Points};

use crate::{Battle, FULL_HEALTH};

// ANCHOR: summary
#[derive(Component, Clone)]
#[component(summary_tick)]
struct Health(u32);

fn set_bars(units: Query<(Entity, Ref<Health>)>, mut bars: ResMut<Bars>) -> Result {
    let bars = &mut *bars;
    for (units, healths) in units.contiguous_iter()? {
        let (healths, ticks) = ContiguousRef::split(healths);
        if ticks.summary_tick_is_changed() == Some(false) {
            continue;
        }
        let (last_run, this_run) = (ticks.last_run(), ticks.this_run());
        for (row, tick) in ticks.changed().iter().enumerate() {
            if tick.is_newer_than(last_run, this_run) {
                bars.set(units[row], healths[row].0);
            }
        }
    }
    Ok(())
}
// ANCHOR_END: summary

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
