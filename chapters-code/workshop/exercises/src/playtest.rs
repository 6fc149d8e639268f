//! Plays the game with a learner's plugin, beside a plain model of the army.

use std::{collections::HashMap, sync::Once};

use anyhow::{Result, bail, ensure};
use bevy::{
    app::MainScheduleOrder,
    ecs::{
        entity::{EntityHashSet, EntityIndexMap},
        schedule::ScheduleLabel,
    },
    prelude::*,
};
use harness::RunFrames;

use crate::{
    game::{FULL_HEALTH, Health, HealthBars, Hits, update_bars},
    judge::{ROUNDS, judge},
    orders::Seating,
    script::Script,
    usher::seat,
};

/// Runs after `Last`, so that the learner may use any schedule.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Screen;

/// The set-up of an exercise in which the bars are not the learner's job.
pub fn draw_bars(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(Last, Screen);
    app.add_systems(Screen, update_bars);
}

/// Judges `plugin` by a story and by random games, each in an app that `set_up` prepares.
pub fn grade(
    plugin: fn(&mut App),
    set_up: fn(&mut App),
    story: fn(&mut Playtest) -> Result<()>,
    random: fn(&mut Playtest, &mut Script) -> Result<()>,
) -> Result<()> {
    static POOLS: Once = Once::new();
    POOLS.call_once(|| TaskPoolOptions::default().create_default_pools());
    judge(ROUNDS, |seating, script| {
        let mut game = Playtest::new(plugin, set_up, seating);
        match script {
            None => story(&mut game),
            Some(script) => random(&mut game, script),
        }
    })
}

pub struct Playtest {
    pub app: App,
    pub frame: u32,
    /// The model: each living unit, and the health that the rules give it.
    pub army: EntityIndexMap<u32>,
    /// The units that have arrived or been written since the last frame.
    pub written: EntityHashSet,
    arrivals: usize,
    changes: usize,
}

impl Playtest {
    fn new(plugin: fn(&mut App), set_up: fn(&mut App), seating: &Seating) -> Self {
        let mut app = harness::app();
        app.init_resource::<HealthBars>().init_resource::<Hits>();
        set_up(&mut app);
        let schedules = app.world().resource::<Schedules>().iter();
        let sizes: HashMap<_, _> = schedules
            .map(|(_, it)| (it.label(), it.systems_len()))
            .collect();
        plugin(&mut app);
        for (_, it) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            if sizes.get(&it.label()) != Some(&it.systems_len()) {
                seat(it, seating);
            }
        }
        Self::around(app)
    }

    /// A game in an app that has the learner's plugin already.
    pub fn around(mut app: App) -> Self {
        app.init_resource::<HealthBars>();
        Self {
            app,
            frame: 0,
            army: default(),
            written: default(),
            arrivals: 0,
            changes: 0,
        }
    }

    /// Sends the army home and counts from nothing, for an app too dear to build again.
    pub fn restart(&mut self) {
        self.units().into_iter().for_each(|unit| self.despawn(unit));
        (self.frame, self.arrivals, self.changes) = (0, 0, 0);
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<T: Component>(&self, entity: Entity) -> Option<&T> {
        self.app.world().get(entity)
    }

    pub fn name(&self, unit: Entity) -> &str {
        self.get(unit).map_or("a unit", Name::as_str)
    }

    pub fn units(&self) -> Vec<Entity> {
        self.army.keys().copied().collect()
    }

    pub fn spawn(&mut self, name: &str, health: u32, rest: impl Bundle) -> Entity {
        let unit = (Name::new(format!("the {name}")), Health(health), rest);
        let unit = self.world().spawn(unit).id();
        self.enrol(unit, health)
    }

    /// Units that are numbered as they arrive.
    pub fn spawn_army<B: Bundle>(
        &mut self,
        size: usize,
        health: u32,
        rest: impl Fn() -> B,
    ) -> Vec<Entity> {
        let recruit = |_| {
            let name = Name::new(format!("unit {}", self.arrivals));
            let unit = self.world().spawn((name, Health(health), rest())).id();
            self.enrol(unit, health)
        };
        (0..size).map(recruit).collect()
    }

    /// Tells the model of a unit that has been spawned.
    pub fn enrol(&mut self, unit: Entity, health: u32) -> Entity {
        self.army.insert(unit, health);
        self.written.insert(unit);
        self.arrivals += 1;
        unit
    }

    /// Tells the model that a rule writes this unit's health.
    pub fn predict(&mut self, unit: Entity, rule: impl FnOnce(u32) -> u32) {
        self.army[&unit] = rule(self.army[&unit]);
        self.changes += usize::from(self.written.insert(unit));
    }

    /// Tells the model that every wounded unit heals by one point.
    pub fn predict_healing(&mut self) {
        for unit in self.units() {
            if self.army[&unit] < FULL_HEALTH {
                self.predict(unit, |health| health + 1);
            }
        }
    }

    /// Writes a unit's health now, between two frames.
    pub fn write(&mut self, unit: Entity, rule: impl FnOnce(u32) -> u32) {
        self.predict(unit, rule);
        if let Some(mut health) = self.app.world_mut().get_mut::<Health>(unit) {
            health.0 = self.army[&unit];
        }
    }

    pub fn wound(&mut self, unit: Entity, damage: u32) {
        self.write(unit, |health| health.saturating_sub(damage));
    }

    /// Leaves a hit for `take_hits` to land in the next frame.
    pub fn aim(&mut self, unit: Entity, damage: u32) {
        self.world().resource_mut::<Hits>().0.push((unit, damage));
        self.predict(unit, |health| health.saturating_sub(damage));
    }

    /// Leaves the unit's bar on the screen.
    pub fn despawn(&mut self, unit: Entity) {
        self.army.shift_remove(&unit);
        self.world().despawn(unit);
    }

    pub fn play_frame(&mut self) {
        self.app.run_frames(1);
        self.frame += 1;
        self.written.clear();
    }

    /// The entities whose `T` was marked as changed since the last call.
    pub fn marked<T: Component>(&mut self) -> EntityHashSet {
        let reader =
            |marked: Query<Entity, Changed<T>>| EntityHashSet::from_iter(&marked);
        self.world()
            .run_system_cached(reader)
            .expect("a query is always valid")
    }

    /// Every unit has the health that the model gives it.
    pub fn expect_health(&self) -> Result<()> {
        let frame = self.frame;
        for (&unit, &expected) in &self.army {
            let Some(&Health(health)) = self.get(unit) else {
                bail!(
                    "After frame {frame}, a unit that should have {expected} health is gone."
                );
            };
            ensure!(
                health == expected,
                "After frame {frame}, {} has {health} health and should have {expected}. \
                 The rules of the game must stay as they were.",
                self.name(unit)
            );
        }
        Ok(())
    }

    /// Every unit has the right health, and a bar that shows it.
    pub fn expect_true_bars(&self) -> Result<()> {
        self.expect_health()?;
        let frame = self.frame;
        let bars = &self.app.world().resource::<HealthBars>().shown;
        for (&unit, &health) in &self.army {
            let Some(&shown) = bars.get(&unit) else {
                bail!("After frame {frame}, {} has no bar.", self.name(unit));
            };
            ensure!(
                shown == health,
                "After frame {frame}, {} has {health} health but its bar shows {shown}.",
                self.name(unit)
            );
        }
        Ok(())
    }

    pub fn expect_no_ghosts(&self) -> Result<()> {
        let bars = self.app.world().resource::<HealthBars>().shown.len();
        ensure!(
            bars == self.army.len(),
            "After frame {}, the screen has {} for {}. The dead have kept theirs.",
            self.frame,
            count(bars, "bar"),
            count(self.army.len(), "unit")
        );
        Ok(())
    }

    pub fn expect_no_wasted_draws(&self) -> Result<()> {
        let draws = self.app.world().resource::<HealthBars>().draws;
        ensure!(
            draws <= self.arrivals + self.changes,
            "Bars were drawn {draws} times in {}.\n\
             {} arrived and then health changed {}: {} would do.",
            count(self.frame as usize, "frame"),
            count(self.arrivals, "unit"),
            count(self.changes, "time"),
            self.arrivals + self.changes
        );
        Ok(())
    }
}

/// "1 unit", or "2 units".
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
