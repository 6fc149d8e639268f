//! A row that is stamped by hand while its table's summary is not. On `bevy_ecs` 0.20.

#[path = "../src/usher.rs"]
mod usher;

use anyhow::ensure;
use bevy_platform as platform;
use exercises::{
    Verdict,
    game::FULL_HEALTH,
    judge::{ROUNDS, judge},
    orders,
    script::Script,
};
use summary_game::{
    bevy_ecs::{
        self, self as ecs, entity::EntityHashSet, prelude::*,
        schedule::SingleThreadedExecutor,
    },
    bevy_tasks::{ComputeTaskPool, TaskPool},
    components::Health,
};

pub fn check(add_systems: fn(&mut Schedule)) -> Verdict {
    ComputeTaskPool::get_or_init(TaskPool::default);
    judge(ROUNDS, |seating, script| {
        let mut game = Game::default();
        add_systems(&mut game.schedule);
        game.schedule.set_executor(SingleThreadedExecutor::new());
        usher::seat(&mut game.schedule, seating);
        match script {
            None => story(&mut game),
            Some(script) => random(&mut game, script),
        }
    })
}

fn story(game: &mut Game) -> Verdict {
    (0..99).for_each(|row| game.spawn(format!("unit {row}"), FULL_HEALTH));
    game.spawn("the goblin".to_owned(), 90);
    (0..15).try_for_each(|_| game.frame())
}

fn random(game: &mut Game, script: &mut Script) -> Verdict {
    for events in script.frames() {
        for dice in events {
            let (kind, size) = (dice.roll(4), game.army.len());
            let health = dice.pick(&[FULL_HEALTH, 99, 96, 0]);
            let rows = if kind == 0 {
                size..size + dice.crowd()
            } else {
                dice.span(size)
            };
            let did = match kind {
                0 => format!("arrived with {health} health"),
                1 => "moved to another table".to_owned(),
                _ => format!("came to have {health} health"),
            };
            match rows.len() {
                0 => {}
                1 => dice.tell(format!("unit {} {did}", rows.start)),
                _ => dice.tell(format!(
                    "unit {} to unit {} {did}",
                    rows.start,
                    rows.end - 1
                )),
            }
            for row in rows {
                match kind {
                    0 => game.spawn(format!("unit {row}"), health),
                    1 => _ = game.world.entity_mut(game.army[row].id).insert(Banner),
                    _ => {
                        game.army[row].health = health;
                        game.world
                            .entity_mut(game.army[row].id)
                            .insert(Health(health));
                    }
                }
            }
        }
        game.frame()?;
    }
    Ok(())
}

#[derive(Component)]
struct Banner;

#[derive(Default)]
struct Game {
    world: World,
    schedule: Schedule,
    frame: u32,
    army: Vec<Unit>,
}

/// A unit in the model.
struct Unit {
    id: Entity,
    name: String,
    health: u32,
}

impl Game {
    fn spawn(&mut self, name: String, health: u32) {
        let id = self.world.spawn(Health(health)).id();
        self.army.push(Unit { id, name, health });
    }

    fn frame(&mut self) -> Verdict {
        // The bars catch up with the events, so that only the healing is left to find.
        self.redrawn();
        self.schedule.run(&mut self.world);
        self.frame += 1;
        let (frame, redrawn, mut healed) = (self.frame, self.redrawn(), 0);
        for Unit {
            id,
            name,
            health: expected,
        } in &mut self.army
        {
            let heals = *expected < FULL_HEALTH;
            *expected += u32::from(heals);
            healed += usize::from(heals);
            let health = self.world.get(*id).map_or(0, |health: &Health| health.0);
            ensure!(
                health == *expected,
                "After frame {frame}, {name} has {health} health and should have {expected}."
            );
            ensure!(
                !heals || redrawn.contains(id),
                "On frame {frame} {name} healed to {health}, but its bar was not redrawn."
            );
        }
        ensure!(
            redrawn.len() == healed,
            "On frame {frame}, {healed} of {} units healed, but {} were marked.",
            self.army.len(),
            redrawn.len()
        );
        Ok(())
    }

    /// What a reader that trusts the summary tick has found since the last call.
    fn redrawn(&mut self) -> EntityHashSet {
        let reader = |units: Query<(Entity, Ref<Health>)>| {
            let mut redrawn = EntityHashSet::new();
            for (units, column) in units.contiguous_iter().expect("`Health` is in tables")
            {
                let (_, ticks) = ContiguousRef::split(column);
                if ticks.summary_tick_is_changed() != Some(false) {
                    let rows = units.iter().zip(ticks.is_changed_iter());
                    redrawn.extend(
                        rows.filter_map(|(&unit, changed)| changed.then_some(unit)),
                    );
                }
            }
            redrawn
        };
        self.world
            .run_system_cached(reader)
            .expect("a query is always valid")
    }
}
