//! A scratch buffer that marks the resource it lives in.

use anyhow::ensure;
use bevy::prelude::*;

use crate::{
    Verdict,
    game::Health,
    playtest::{Playtest, grade},
    script::Script,
};

#[derive(Resource, Default, Debug)]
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
    grade(
        plugin,
        |app| _ = app.init_resource::<Catapult>(),
        story,
        random,
    )
}

fn story(game: &mut Playtest) -> Verdict {
    game.spawn("knight", 100, ());
    let troll = game.spawn("troll", 80, ());
    game.spawn("goblin", 60, ());
    let mut turns = 0;
    for number in 1..=60 {
        match number {
            15 => game.wound(troll, 10),
            30 => game.wound(troll, 40),
            _ => {}
        }
        turns += usize::from(frame(game)?.has_turned);
    }
    ensure!(
        turns <= 2,
        "The catapult turned {turns} times in 60 frames, but it had only 2 targets."
    );
    Ok(())
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    for events in script.frames() {
        events.iter_mut().for_each(|dice| game.any_event(dice));
        let Aim { is_new, has_turned } = frame(game)?;
        // On the first frame the resource itself is new.
        ensure!(
            is_new || !has_turned || game.frame == 1,
            "On frame {} the catapult turned, but its target was the same.",
            game.frame
        );
    }
    Ok(())
}

struct Aim {
    is_new: bool,
    has_turned: bool,
}

fn frame(game: &mut Playtest) -> anyhow::Result<Aim> {
    let mut ranks: Vec<_> = game
        .army
        .iter()
        .map(|(&unit, &health)| (health, unit))
        .collect();
    ranks.sort();
    let expected = ranks.get(ranks.len() / 2).map(|&(_, unit)| unit);
    let is_new = game.world().resource::<Catapult>().target != expected;
    game.play_frame();

    let target = game.world().resource::<Catapult>().target;
    // A resource is a component, so the same filter sees it.
    let has_turned = !game.marked::<Catapult>().is_empty();
    let (frame, name) = (
        game.frame,
        expected.map_or("nobody", |unit| game.name(unit)),
    );
    ensure!(
        target == expected,
        "After frame {frame}, the target should be {name}, and is not."
    );
    ensure!(
        has_turned || !is_new,
        "On frame {frame} the target became {name}, but the catapult did not turn."
    );
    Ok(Aim { is_new, has_turned })
}
