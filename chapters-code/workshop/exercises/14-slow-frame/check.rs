//! A small battle with several faults.

use anyhow::ensure;
use bevy::prelude::*;

use crate::{
    Playtest, Verdict,
    game::{FULL_HEALTH, Health},
};

#[derive(Component, Clone, Default, PartialEq)]
pub struct Position(pub Vec2);

#[derive(Component, Clone, Default)]
pub struct Velocity(pub Vec2);

pub fn bury_dead(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut commands: Commands,
) {
    for (unit, _) in units.iter().filter(|(_, health)| health.0 == 0) {
        commands.entity(unit).despawn();
    }
}

const FRAMES: usize = 20;

pub fn check(plugin: fn(&mut App)) -> Verdict {
    let mut game = Playtest::new(plugin);
    let army = game.spawn_army(100, (Position::default(), Velocity::default()));
    let scouts = &army[90..];
    for &scout in scouts {
        game.world().entity_mut(scout).insert(Velocity(Vec2::X));
    }
    game.marked::<Position>();

    let mut healths = vec![FULL_HEALTH; army.len()];
    let mut dots_moved = 0;
    for frame in 1..=FRAMES {
        if frame > 1 {
            let damage = if frame % 6 == 0 { FULL_HEALTH } else { 5 };
            game.aim(army[frame], damage);
            healths[frame] -= damage;
        }
        game.play_frame();
        for (&unit, health) in army.iter().zip(&mut healths) {
            if *health > 0 {
                *health = FULL_HEALTH.min(*health + 1);
                game.expect_health(unit, *health)?;
            } else {
                ensure!(
                    game.world().get_entity(unit).is_err(),
                    "After frame {frame}, {} should be dead and buried.",
                    game.name(unit)
                );
            }
        }
        game.expect_true_bars()?;

        let marked = game.marked::<Position>();
        dots_moved += marked.len();
        for &scout in scouts {
            let arrived =
                game.world().get(scout) == Some(&Position(Vec2::X * frame as f32));
            let name = game.name(scout);
            ensure!(
                arrived,
                "After frame {frame}, {name} has not marched to its place."
            );
            ensure!(
                marked.contains(&scout),
                "On frame {frame}, {name} marched but its dot on the map stayed behind."
            );
        }
    }
    game.expect_no_wasted_draws()?;
    let steps = scouts.len() * FRAMES;
    ensure!(
        dots_moved <= steps,
        "Dots on the map were moved {dots_moved} times, but units took only {steps} steps."
    );
    game.expect_fixed_order()
}
