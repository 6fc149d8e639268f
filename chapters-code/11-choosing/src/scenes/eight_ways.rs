//! A knight and a goblin, under each technique in turn.

use bevy::log::info;

use crate::{FULL_HEALTH, TECHNIQUES};

const GOBLIN: usize = 1;

pub fn three_hits() {
    for technique in TECHNIQUES {
        let mut battle = (technique.start)(2);
        battle.aim(&[GOBLIN; 3]);
        battle.frame();
        let (lost, bars_set) = (FULL_HEALTH - battle.bar(GOBLIN), battle.bars_set());
        info!(
            "{:22} bar is down {lost}, bars set: {bars_set}",
            technique.name
        );
    }
}

pub fn second_writer() {
    for technique in TECHNIQUES {
        let mut battle = (technique.start)(2);
        battle.poison(GOBLIN);
        battle.frame();
        let noticed = battle.bar(GOBLIN) < FULL_HEALTH;
        let verdict = if noticed { "right" } else { "STALE" };
        info!("{:22} bar is {verdict}", technique.name);
    }
}
