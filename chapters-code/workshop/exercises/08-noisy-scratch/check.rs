//! A scratch buffer that marks the resource it lives in.

use anyhow::ensure;
use bevy::prelude::*;

use crate::{Playtest, Verdict, game::Health};

#[derive(Resource, Default)]
pub struct Catapult {
    pub target: Option<Entity>,
    /// Kept between frames only to save an allocation.
    pub scratch: Vec<(u32, Entity)>,
}

/// The unit with the median health.
pub fn choose_target(
    units: &Query<(Entity, &Health)>,
    scratch: &mut Vec<(u32, Entity)>,
) -> Option<Entity> {
    scratch.clear();
    scratch.extend(units.iter().map(|(unit, health)| (health.0, unit)));
    scratch.sort_unstable();
    scratch.get(scratch.len() / 2).map(|&(_, unit)| unit)
}

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::new(plugin);
    game.world().init_resource::<Catapult>();
    game.spawn("knight", 100, ());
    let troll = game.spawn("troll", 80, ());
    let goblin = game.spawn("goblin", 60, ());
    let mut turns = 0;
    for frame in 1..=60 {
        match frame {
            15 => game.wound(troll, 10),
            30 => game.wound(troll, 40),
            _ => {}
        }
        game.play_frame();
        let expected = if frame < 30 { troll } else { goblin };
        ensure!(
            game.world().resource::<Catapult>().target == Some(expected),
            "After frame {frame}, the target should be {}, and is not.",
            game.name(expected)
        );
        // A resource is a component, so the same filter sees it.
        let turned = !game.marked::<Catapult>().is_empty();
        ensure!(
            turned || frame != 30,
            "On frame 30 the target became the goblin, but the catapult did not turn."
        );
        turns += usize::from(turned);
    }
    ensure!(
        turns <= 2,
        "The catapult turned {turns} times in 60 frames, but it had only 2 targets."
    );
    Ok(())
}
