//! Four rules that write health, of which one also marks it for nothing.

use bevy::prelude::*;

use crate::{Playtest, Verdict, game::Health};

#[derive(Component)]
pub struct Bleeding(u32);

#[derive(Component)]
pub struct Blessing(u32);

#[derive(Component)]
pub struct Potion(u32);

#[derive(Component)]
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

fn muster(plugin: fn(&mut App)) -> (Playtest, [Entity; 4]) {
    let mut game = Playtest::with_bars(plugin);
    let units = [
        game.spawn("archer", 0, Blessing(30)),
        game.spawn("goblin", 10, Potion(5)),
        game.spawn("knight", 35, Rations(5)),
        game.spawn("troll", 30, Bleeding(10)),
    ];
    (game, units)
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let (mut original, originals) = muster(|app| {
        app.add_systems(Update, (bleed, drink_potions, eat_rations, revive));
    });
    let (mut game, units) = muster(plugin);
    for _ in 0..60 {
        game.play_frame();
        original.play_frame();
        for (unit, twin) in units.into_iter().zip(originals) {
            let expected = original.world().get(twin).map_or(0, |it: &Health| it.0);
            game.expect_health(unit, expected)?;
        }
        game.expect_true_bars()?;
    }
    game.expect_no_wasted_draws()
}
