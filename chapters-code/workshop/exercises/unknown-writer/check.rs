//! Four rules that write health, of which one also marks it for nothing.

use std::fmt::Debug;

use bevy::prelude::*;

use crate::{
    Verdict,
    game::Health,
    playtest::{Playtest, draw_bars, grade},
    script::{Dice, Script},
};

#[derive(Component, Debug)]
pub struct Bleeding(u32);

#[derive(Component, Debug)]
pub struct Blessing(u32);

#[derive(Component, Debug)]
pub struct Potion(u32);

#[derive(Component, Debug)]
pub struct Rations(u32);

impl Potion {
    pub fn drink(&self, mut health: Mut<Health>) {
        if health.0 < 25 {
            health.0 += self.0;
        }
    }
}

impl Rations {
    pub fn feed(&self, health: &mut Health) {
        if health.0 < 50 {
            health.0 += self.0;
        }
    }
}

pub fn bleed(mut units: Query<(&mut Health, &Bleeding)>) {
    for (mut health, bleeding) in &mut units {
        health.set_if_neq(Health(health.0.saturating_sub(bleeding.0)));
    }
}

pub fn drink_potions(mut units: Query<(&mut Health, &Potion)>) {
    for (health, potion) in &mut units {
        potion.drink(health);
    }
}

pub fn eat_rations(mut units: Query<(&mut Health, &Rations)>) {
    for (mut health, rations) in &mut units {
        rations.feed(&mut health);
    }
}

pub fn revive(mut units: Query<(&mut Health, &Blessing)>) {
    for (mut health, blessing) in &mut units {
        if health.0 == 0 {
            health.0 = blessing.0;
        }
    }
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, draw_bars, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    game.spawn("archer", 0, Blessing(30));
    game.spawn("goblin", 10, Potion(5));
    game.spawn("knight", 35, Rations(5));
    game.spawn("troll", 30, Bleeding(10));
    (0..60).try_for_each(|_| frame(game))?;
    game.expect_no_wasted_draws()
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        for dice in events {
            match dice.roll(7) {
                0 => game.recruit(dice, || ()),
                1 => game.strike(dice, Playtest::wound),
                2 => give(game, dice, Bleeding),
                3 => give(game, dice, Potion),
                4 => give(game, dice, Blessing),
                _ => give(game, dice, Rations),
            }
        }
        frame(game)?;
        game.expect_no_wasted_draws()?;
    }
    Ok(())
}

fn give<T: Component + Debug>(game: &mut Playtest, dice: &mut Dice, gift: fn(u32) -> T) {
    let points = dice.pick(&[5, 1, 40]);
    for unit in game.choose(dice, &format!("got `{:?}`", gift(points))) {
        game.world().entity_mut(unit).insert(gift(points));
    }
}

/// The model applies the four rules in the starter's order.
fn frame(game: &mut Playtest) -> Verdict {
    for unit in game.units() {
        if let (Some(&Bleeding(loss)), 1..) = (game.get(unit), game.army[&unit]) {
            game.predict(unit, |health| health.saturating_sub(loss));
        }
        if let (Some(&Potion(gain)), ..25) = (game.get(unit), game.army[&unit]) {
            game.predict(unit, |health| health + gain);
        }
        if let (Some(&Rations(gain)), ..50) = (game.get(unit), game.army[&unit]) {
            game.predict(unit, |health| health + gain);
        }
        if let (Some(&Blessing(gift)), 0) = (game.get(unit), game.army[&unit]) {
            game.predict(unit, |_| gift);
        }
    }
    game.play_frame();
    game.expect_true_bars()
}
