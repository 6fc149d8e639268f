//! What every technique shares. Compiled once for each version of Bevy.

use super::bevy_ecs::{
    self, prelude::*, schedule::SingleThreadedExecutor, system::ScheduleSystem,
};
use crate::{Battle, FULL_HEALTH};

// ANCHOR: job
/// The units to hit in this frame, in no particular order.
#[derive(Resource, Default)]
pub struct Hits(pub Vec<Entity>);

/// What each bar shows, by entity index, as in a buffer bound for the GPU.
#[derive(Resource)]
pub struct Bars {
    shown: Vec<u32>,
    times_set: usize,
}

impl Bars {
    pub fn set(&mut self, unit: Entity, health: u32) {
        self.shown[unit.index_u32() as usize] = health;
        self.times_set += 1;
    }
}
// ANCHOR_END: job

/// A technique's health component.
pub trait Points: Component + Clone {
    const FULL: Self;

    fn lose_one(&mut self);
}

pub struct Game {
    world: World,
    schedule: Schedule,
    units: Vec<Entity>,
    poison: fn(EntityWorldMut),
}

impl Game {
    /// Adds `units` units to `world`, to be run by `systems` in order.
    pub fn start<Health: Points, M>(
        mut world: World,
        units: usize,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> Box<dyn Battle> {
        let units: Vec<_> = (0..units).map(|_| world.spawn_empty().id()).collect();
        let slots = units.iter().map(|unit| unit.index_u32() as usize + 1).max();
        // An observer sets bars as health is inserted, so the bars come first.
        world.insert_resource(Bars {
            shown: vec![FULL_HEALTH; slots.unwrap_or(0)],
            times_set: 0,
        });
        world.init_resource::<Hits>();
        world.insert_batch(units.iter().map(|&unit| (unit, Health::FULL)));

        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems(systems.chain());
        let mut game = Box::new(Self {
            world,
            schedule,
            units,
            poison: |mut unit| _ = unit.modify_component(Health::lose_one),
        });
        game.frame();
        game
    }
}

impl Battle for Game {
    fn aim(&mut self, units: &[usize]) {
        let hits = &mut self.world.resource_mut::<Hits>().0;
        hits.clear();
        hits.extend(units.iter().map(|&unit| self.units[unit]));
    }

    fn frame(&mut self) {
        self.world.resource_mut::<Bars>().times_set = 0;
        self.schedule.run(&mut self.world);
        self.world.clear_trackers();
    }

    fn poison(&mut self, unit: usize) {
        (self.poison)(self.world.entity_mut(self.units[unit]));
    }

    fn bar(&self, unit: usize) -> u32 {
        self.world.resource::<Bars>().shown[self.units[unit].index_u32() as usize]
    }

    fn bars_set(&self) -> usize {
        self.world.resource::<Bars>().times_set
    }
}
