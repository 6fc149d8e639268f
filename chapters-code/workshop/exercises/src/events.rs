//! What can happen to an army in a random game. Each event tells its own line.

use bevy::prelude::*;

use crate::{
    game::{FULL_HEALTH, HealthBars},
    playtest::Playtest,
    script::Dice,
};

/// Both ends of the range, and the values beside them.
const HEALTHS: [u32; 7] = [FULL_HEALTH, 99, 96, 49, 24, 1, 0];
const DAMAGES: [u32; 4] = [1, 5, 60, FULL_HEALTH];

/// Puts its unit in another table.
#[derive(Component)]
struct Banner;

impl Playtest {
    /// Any of the events that most exercises share.
    pub fn any_event(&mut self, dice: &mut Dice) {
        match dice.roll(7) {
            0 | 1 => self.recruit(dice, || ()),
            2 | 3 => self.strike(dice, Self::wound),
            4 => self.cure(dice),
            5 => self.promote(dice),
            _ => self.dismiss(dice),
        }
    }

    pub fn recruit<B: Bundle>(&mut self, dice: &mut Dice, rest: impl Fn() -> B) {
        let health = dice.pick(&HEALTHS);
        let units = self.spawn_army(dice.crowd(), health, rest);
        self.tell(dice, &units, &format!("arrived with {health} health"));
    }

    /// `land` is [`Self::wound`] or [`Self::aim`].
    pub fn strike(&mut self, dice: &mut Dice, land: fn(&mut Self, Entity, u32)) {
        let damage = dice.pick(&DAMAGES);
        for unit in self.choose(dice, &format!("took a hit of {damage}")) {
            land(self, unit, damage);
        }
    }

    pub fn cure(&mut self, dice: &mut Dice) {
        for unit in self.choose(dice, "got back to full health") {
            self.write(unit, |_| FULL_HEALTH);
        }
    }

    pub fn promote(&mut self, dice: &mut Dice) {
        for unit in self.choose(dice, "took up a banner, and so moved to another table") {
            self.world().entity_mut(unit).insert(Banner);
        }
    }

    /// Despawns some units, and erases their bars.
    pub fn dismiss(&mut self, dice: &mut Dice) {
        for unit in self.choose(dice, "left the field") {
            self.despawn(unit);
            self.world().resource_mut::<HealthBars>().erase(unit);
        }
    }

    /// Picks some units, and tells that they `did` something.
    pub fn choose(&self, dice: &mut Dice, did: &str) -> Vec<Entity> {
        let units = self.units()[dice.span(self.army.len())].to_vec();
        self.tell(dice, &units, did);
        units
    }

    fn tell(&self, dice: &mut Dice, units: &[Entity], did: &str) {
        let name = |unit| self.name(unit);
        match *units {
            [] => {}
            [only] => dice.tell(format!("{} {did}", name(only))),
            [a, b] => dice.tell(format!("{} and {} {did}", name(a), name(b))),
            [a, .., b] => dice.tell(format!("{} to {} {did}", name(a), name(b))),
        }
    }
}
