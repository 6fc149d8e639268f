//! A tick that the game stores, taken twice round the counter.

use std::mem;

use anyhow::ensure;
use bevy::{
    ecs::{
        change_detection::Tick,
        entity::{EntityHashMap, EntityIndexMap},
    },
    prelude::*,
};
use harness::advance_ticks;

use crate::{
    Verdict,
    game::Health,
    playtest::{Playtest, count, grade},
    script::Script,
};

/// A saved game. Each save writes only the units that changed since `saved_at`.
#[derive(Component, Default, Debug)]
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
#[derive(Component, Debug)]
pub struct Chosen;

/// Eight of these go once round the counter, and Bevy clamps after each.
const AN_AGE: u32 = 1 << 29;

/// The most ages that a change can wait and not be clamped to the same tick as its slot.
const OLDEST: u32 = Tick::MAX.get() / AN_AGE;

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, |_| {}, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    let mut saves = Saves::new(game);
    game.spawn("knight", 100, ());
    let goblin = game.spawn("goblin", 100, ());

    for age in 1..=8 {
        saves.pass_an_age(game);
        game.wound(goblin, 5);
        let when = match age {
            8 => "The tick counter has just wrapped.\n",
            _ => "The tick counter has not wrapped yet.\n",
        };
        saves.save(game, 0, when)?;
        saves.save(game, 1, when)?;
    }
    for age in 1..=8 {
        if age == 8 {
            game.wound(goblin, 5);
        }
        saves.pass_an_age(game);
        saves.save(game, 0, "The tick counter has wrapped once.\n")?;
    }
    saves.save(
        game,
        1,
        "One slot has lain unused for a whole lap of the counter.\n",
    )
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    let mut saves = Saves::new(game);
    for events in script.frames() {
        let mut chosen = None;
        for dice in events {
            match dice.roll(8) {
                0 => game.recruit(dice, || ()),
                1 | 2 => game.strike(dice, Playtest::wound),
                3 => game.dismiss(dice),
                4 | 5 => {
                    let ages = dice.pick(&[1, 2, 3, 4, 5]);
                    (0..ages).for_each(|_| saves.pass_an_age(game));
                    dice.tell(format!("the tick counter ran for {ages}/8 of a lap"));
                }
                _ => {
                    let slot = *chosen.insert(dice.roll(2));
                    dice.tell(format!("the player chose slot {slot} to save to"));
                    break;
                }
            }
        }
        match chosen {
            Some(slot) => saves.save(game, slot, "")?,
            None => saves.play_frame(game),
        }
    }
    Ok(())
}

/// The model: for each slot, the units that it lacks and the age in which they changed.
struct Saves {
    slots: [(Entity, EntityIndexMap<u32>); 2],
    age: u32,
}

impl Saves {
    fn new(game: &mut Playtest) -> Self {
        let slot = |()| (game.world().spawn(SaveSlot::default()).id(), default());
        Self {
            slots: [(); 2].map(slot),
            age: 0,
        }
    }

    fn play_frame(&mut self, game: &mut Playtest) {
        for (_, lacked) in &mut self.slots {
            let written = game
                .units()
                .into_iter()
                .filter(|it| game.written.contains(it));
            lacked.extend(written.map(|unit| (unit, self.age)));
        }
        game.play_frame();
    }

    /// The frame comes first, so that Bevy has clamped its ticks after the last age.
    fn pass_an_age(&mut self, game: &mut Playtest) {
        self.play_frame(game);
        let due = game.world().change_tick().get().wrapping_add(AN_AGE);
        advance_ticks(game.world(), AN_AGE);
        // The book lists that function, so a reader may have changed it.
        let now = game.world().change_tick().get();
        assert_eq!(
            now, due,
            "`harness::advance_ticks` has been edited; undo that"
        );
        self.age += 1;
    }

    fn save(&mut self, game: &mut Playtest, slot: usize, when: &str) -> Verdict {
        let id = self.slots[slot].0;
        game.world().entity_mut(id).insert(Chosen);
        self.play_frame(game);
        game.world().entity_mut(id).remove::<Chosen>();

        let mut lacked = mem::take(&mut self.slots[slot].1);
        lacked.retain(|unit, _| game.army.contains_key(unit));
        let saved = &game.get::<SaveSlot>(id).expect("a slot stays").saved;
        for (unit, changed) in &lacked {
            let health = game.army[unit];
            ensure!(
                saved.get(unit) == Some(&Health(health)) || self.age - changed > OLDEST,
                "{when}The player saved, but the slot does not hold {}'s {health} health.",
                game.name(*unit)
            );
        }
        let mut slot = game.world().get_mut::<SaveSlot>(id).expect("a slot stays");
        let written = mem::take(&mut slot.bypass_change_detection().writes);
        ensure!(
            written <= lacked.len(),
            "{when}A save wrote {}, but {} had changed.",
            count(written, "unit"),
            lacked.len()
        );
        Ok(())
    }
}
