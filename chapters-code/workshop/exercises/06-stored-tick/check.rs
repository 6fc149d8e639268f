//! A tick that the game stores, taken twice round the counter.

use anyhow::ensure;
use bevy::{
    ecs::{change_detection::Tick, entity::EntityHashMap},
    prelude::*,
};
use harness::advance_ticks;

use crate::{Playtest, Verdict, game::Health};

/// A saved game. Each save writes only the units that changed since `saved_at`.
#[derive(Component, Default)]
pub struct SaveSlot {
    pub saved_at: Tick,
    saved: EntityHashMap<Health>,
    writes: usize,
}

impl SaveSlot {
    pub fn write(&mut self, unit: Entity, health: &Health) {
        self.saved.insert(unit, *health);
        self.writes += 1;
    }
}

/// On the slot that the player saves to in this frame.
#[derive(Component)]
pub struct Chosen;

/// Eight of these go once round the counter, and Bevy clamps after each.
const AN_AGE: u32 = 1 << 29;

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::new(plugin);
    let [first, second] = [(); 2].map(|()| game.world().spawn(SaveSlot::default()).id());
    game.spawn("knight", 100, ());
    let goblin = game.spawn("goblin", 100, ());

    for age in 1..=8 {
        advance_ticks(game.world(), AN_AGE);
        game.wound(goblin, 5);
        let when = match age {
            8 => "The tick counter has just wrapped",
            _ => "The tick counter has not wrapped yet",
        };
        save(&mut game, first, when)?;
        save(&mut game, second, when)?;
    }
    for age in 1..=8 {
        if age == 8 {
            game.wound(goblin, 5);
        }
        advance_ticks(game.world(), AN_AGE);
        save(&mut game, first, "The tick counter has wrapped once")?;
    }
    save(
        &mut game,
        second,
        "One slot has lain unused for a whole lap of the counter",
    )
}

fn save(game: &mut Playtest, slot: Entity, when: &str) -> Verdict {
    let contents = |game: &mut Playtest| {
        let slot = game.world().get::<SaveSlot>(slot);
        slot.map(|slot| (slot.saved.clone(), slot.writes))
            .unwrap_or_default()
    };
    let (before, earlier_writes) = contents(game);
    game.world().entity_mut(slot).insert(Chosen);
    game.play_frame();
    game.world().entity_mut(slot).remove::<Chosen>();
    let (after, writes) = contents(game);

    let mut changed = 0;
    for (unit, health) in game.units() {
        ensure!(
            after.get(&unit) == Some(&health),
            "{when}.\nThe player saved, but the slot does not hold {}'s {} health.",
            game.name(unit),
            health.0
        );
        changed += usize::from(before.get(&unit) != Some(&health));
    }
    let written = writes - earlier_writes;
    ensure!(
        written <= changed,
        "{when}.\nA save wrote {written} of the units, but {changed} had changed."
    );
    Ok(())
}
