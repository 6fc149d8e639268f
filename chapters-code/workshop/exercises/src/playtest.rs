//! Plays the game with a learner's plugin, and says what a tutor would.

use anyhow::{bail, ensure};
use bevy::{ecs::entity::EntityHashMap, prelude::*};
use harness::RunFrames;

use crate::{
    Verdict,
    game::{FULL_HEALTH, Health, HealthBars, Hits, update_bars},
};

pub struct Playtest {
    app: App,
    pub frame: u32,
    /// Each unit's health after the last frame, to tell real changes from marks.
    previous: EntityHashMap<Health>,
    arrivals: usize,
    changes: usize,
}

impl Playtest {
    pub fn new(plugin: fn(&mut App)) -> Self {
        let mut app = harness::app();
        app.init_resource::<HealthBars>().init_resource::<Hits>();
        plugin(&mut app);
        Self {
            app,
            frame: 0,
            previous: default(),
            arrivals: 0,
            changes: 0,
        }
    }

    /// For exercises in which the bars are not the learner's job.
    pub fn with_bars(plugin: fn(&mut App)) -> Self {
        let mut game = Self::new(plugin);
        game.app.add_systems(PostUpdate, update_bars);
        game
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn spawn(&mut self, name: &str, health: u32, rest: impl Bundle) -> Entity {
        self.enlist(format!("the {name}"), health, rest)
    }

    /// Full-health units, each named by its row.
    pub fn spawn_army(&mut self, size: usize, rest: impl Bundle + Clone) -> Vec<Entity> {
        let recruit = |row| self.enlist(format!("unit {row}"), FULL_HEALTH, rest.clone());
        (0..size).map(recruit).collect()
    }

    fn enlist(&mut self, name: String, health: u32, rest: impl Bundle) -> Entity {
        self.world()
            .spawn((Name::new(name), Health(health), rest))
            .id()
    }

    /// Lowers a unit's health now, between two frames.
    pub fn wound(&mut self, unit: Entity, damage: u32) {
        if let Some(mut health) = self.world().get_mut::<Health>(unit) {
            health.lose(damage);
        }
    }

    /// Leaves a hit for `take_hits` to land in the next frame.
    pub fn aim(&mut self, unit: Entity, damage: u32) {
        self.world().resource_mut::<Hits>().0.push((unit, damage));
    }

    pub fn play_frame(&mut self) {
        self.app.run_frames(1);
        self.frame += 1;
        for (unit, health) in self.units() {
            match self.previous.insert(unit, health) {
                None => self.arrivals += 1,
                Some(before) => self.changes += usize::from(before != health),
            }
        }
    }

    pub fn units(&mut self) -> Vec<(Entity, Health)> {
        let mut units = self.world().query::<(Entity, &Health)>();
        let units = units.iter(self.app.world());
        units.map(|(unit, &health)| (unit, health)).collect()
    }

    /// The entities whose `T` was marked as changed since the last call.
    pub fn marked<T: Component>(&mut self) -> Vec<Entity> {
        let reader = |marked: Query<Entity, Changed<T>>| Vec::from_iter(&marked);
        self.world()
            .run_system_cached(reader)
            .expect("a query is always valid")
    }

    pub fn name(&self, unit: Entity) -> &str {
        self.app
            .world()
            .get::<Name>(unit)
            .map_or("a unit", Name::as_str)
    }

    pub fn expect_health(&self, unit: Entity, expected: u32) -> Verdict {
        let (frame, name) = (self.frame, self.name(unit));
        let Some(&Health(health)) = self.app.world().get(unit) else {
            bail!(
                "After frame {frame}, {name} that should have {expected} health is gone."
            );
        };
        ensure!(
            health == expected,
            "After frame {frame}, {name} has {health} health and should have {expected}. \
             The rules of the game must stay as they were."
        );
        Ok(())
    }

    /// Every unit has a bar that shows its health, and there are no other bars.
    pub fn expect_true_bars(&mut self) -> Verdict {
        let units = self.units();
        let frame = self.frame;
        let bars = &self.app.world().resource::<HealthBars>().shown;
        for &(unit, Health(health)) in &units {
            let name = self.name(unit);
            let Some(&shown) = bars.get(&unit) else {
                bail!("After frame {frame}, {name} has no bar.");
            };
            ensure!(
                shown == health,
                "After frame {frame}, {name} has {health} health but its bar shows {shown}."
            );
        }
        ensure!(
            bars.len() == units.len(),
            "After frame {frame}, there are {} bars for {} units. The dead have kept theirs.",
            bars.len(),
            units.len()
        );
        Ok(())
    }

    pub fn expect_no_wasted_draws(&self) -> Verdict {
        let Self {
            frame,
            arrivals,
            changes,
            ..
        } = self;
        let draws = self.app.world().resource::<HealthBars>().draws;
        ensure!(
            draws <= arrivals + changes,
            "Bars were drawn {draws} times in {frame} frames.\n\
             {arrivals} units arrived and then health changed {changes} times: {} would do.",
            arrivals + changes
        );
        Ok(())
    }

    /// Systems that share `Health` run in an order that was asked for.
    pub fn expect_fixed_order(&self) -> Verdict {
        let world = self.app.world();
        let health = world.component_id::<Health>();
        let schedules = world.resource::<Schedules>().iter();
        let mut conflicts =
            schedules.flat_map(|(_, it)| it.graph().conflicting_systems().iter());
        ensure!(
            !conflicts.any(|(_, _, shared)| shared.iter().any(|&id| Some(id) == health)),
            "The bars were right by luck. Two systems that use `Health` have no order \
             between them, so Bevy may run either first."
        );
        Ok(())
    }
}
