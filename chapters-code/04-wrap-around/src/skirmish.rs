//! A knight and a goblin in a bare world, where every tick is one of ours.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

#[derive(Component)]
pub struct Health(pub u32);

pub struct Skirmish {
    pub world: World,
    pub knight: Entity,
    pub goblin: Entity,
}

impl Default for Skirmish {
    fn default() -> Self {
        let mut world = World::new();
        let [knight, goblin] = ["knight", "goblin"]
            .map(|name| world.spawn((Name::new(name), Health(100))).id());
        Self {
            world,
            knight,
            goblin,
        }
    }
}

impl Skirmish {
    pub fn hit(&mut self, unit: Entity) {
        let mut unit = self.world.entity_mut(unit);
        unit.get_mut::<Health>().expect("units have health").0 -= 10;
        info!("{} is hit", unit.get::<Name>().expect("units have names"));
    }

    /// A schedule kept in the world, which logs from this thread.
    pub fn schedule(&mut self, label: impl ScheduleLabel) -> &mut Schedule {
        let schedules = self.world.get_resource_or_init::<Schedules>().into_inner();
        schedules
            .entry(label)
            .set_executor(SingleThreadedExecutor::new())
    }
}
