//! A small battle with several faults.

use anyhow::ensure;
use bevy::prelude::*;

use crate::{
    Verdict,
    game::{FULL_HEALTH, Health},
    playtest::{Playtest, count, grade},
    script::Script,
};

#[derive(Component, Clone, Default, PartialEq, Debug)]
pub struct Position(pub Vec2);

#[derive(Component, Clone, Default, Debug)]
pub struct Velocity(pub Vec2);

pub fn bury_dead(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut commands: Commands,
) {
    for (unit, _) in units.iter().filter(|(_, health)| health.0 == 0) {
        commands.entity(unit).despawn();
    }
}

const VELOCITIES: [Vec2; 7] = [
    Vec2::X,
    Vec2::NEG_X,
    Vec2::Y,
    Vec2::NEG_Y,
    Vec2::new(0.25, -0.25),
    Vec2::new(-3.0, 4.0),
    Vec2::ZERO,
];

pub fn check(plugin: fn(&mut App)) -> Verdict {
    grade(plugin, |_| {}, story, random)
}

fn story(game: &mut Playtest) -> Verdict {
    let army = game.spawn_army(100, FULL_HEALTH, at_rest);
    for &scout in &army[90..] {
        game.world().entity_mut(scout).insert(Velocity(Vec2::X));
    }
    let mut map = Map::default();
    for (number, &target) in army.iter().enumerate().skip(1).take(20) {
        if number > 1 {
            game.aim(target, if number % 6 == 0 { FULL_HEALTH } else { 5 });
        }
        frame(game, &mut map)?;
    }
    expect_no_waste(game, &map)
}

fn random(game: &mut Playtest, script: &mut Script) -> Verdict {
    let mut map = Map::default();
    for events in script.frames() {
        for dice in events {
            match dice.roll(7) {
                0 | 1 => game.recruit(dice, at_rest),
                2 | 3 => game.strike(dice, Playtest::aim),
                4 => game.promote(dice),
                _ => {
                    let velocity = dice.pick(&VELOCITIES);
                    for unit in game.choose(dice, &format!("got the velocity {velocity}"))
                    {
                        game.world().entity_mut(unit).insert(Velocity(velocity));
                    }
                }
            }
        }
        frame(game, &mut map)?;
        expect_no_waste(game, &map)?;
    }
    Ok(())
}

fn at_rest() -> (Position, Velocity) {
    default()
}

#[derive(Default)]
struct Map {
    dots_moved: usize,
    steps: usize,
}

fn frame(game: &mut Playtest, map: &mut Map) -> Verdict {
    let dead: Vec<_> = game
        .units()
        .into_iter()
        .filter(|it| game.army[it] == 0)
        .collect();
    game.army.retain(|_, health| *health > 0);
    game.predict_healing();
    let step = |unit| {
        Some((
            unit,
            game.get::<Position>(unit)?.0,
            game.get::<Velocity>(unit)?.0,
        ))
    };
    let steps: Vec<_> = game.units().into_iter().filter_map(step).collect();
    // Placing a new unit's dot is not a move.
    game.marked::<Position>();
    game.play_frame();

    let (frame, marked) = (game.frame, game.marked::<Position>());
    for unit in dead {
        ensure!(
            game.get::<Health>(unit).is_none(),
            "After frame {frame}, {} should be dead and buried.",
            game.name(unit)
        );
    }
    game.expect_true_bars()?;
    game.expect_no_ghosts()?;
    map.dots_moved += marked.len();
    for (unit, from, velocity) in steps {
        ensure!(
            game.get(unit) == Some(&Position(from + velocity)),
            "After frame {frame}, {} has not marched to its place.",
            game.name(unit)
        );
        ensure!(
            velocity == Vec2::ZERO || marked.contains(&unit),
            "On frame {frame}, {} marched but its dot on the map stayed behind.",
            game.name(unit)
        );
        map.steps += usize::from(velocity != Vec2::ZERO);
    }
    Ok(())
}

fn expect_no_waste(game: &Playtest, map: &Map) -> Verdict {
    game.expect_no_wasted_draws()?;
    ensure!(
        map.dots_moved <= map.steps,
        "Dots on the map were moved {}, but units took only {}.",
        count(map.dots_moved, "time"),
        count(map.steps, "step")
    );
    Ok(())
}
