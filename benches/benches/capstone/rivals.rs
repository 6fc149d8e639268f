//! Other ways to write the idiomatic stage with stock Bevy, to check that it is
//! a fair baseline.

use bevy::prelude::*;
use capstone::{
    army::{Health, Position, Velocity},
    bars::{BarsUpdated, HealthBar},
    game::{self, Job},
};

/// The job that each one does, its name and its system.
#[rustfmt::skip]
pub const ALL: [(&str, &str, fn() -> Job); 10] = [
    ("Movement", "as listed", game::movement),
    ("Movement", "for loop", || move_in_loop.into_configs()),
    ("Movement", "contiguous_iter_mut", || move_slices.into_configs()),
    ("Movement", "par_iter_mut", || move_in_parallel.into_configs()),
    ("Revival", "as listed", game::revival),
    ("Revival", "with an if", || revive_with_if.into_configs()),
    ("Revival", "with Changed", || revive_changed.into_configs()),
    ("Revival", "par_iter_mut", || revive_in_parallel.into_configs()),
    ("Bars", "as listed", game::bars),
    ("Bars", "for_each", || update_each_bar.into_configs()),
];

fn move_in_loop(mut units: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut units {
        position.0 += velocity.0;
    }
}

fn move_slices(mut units: Query<(&mut Position, &Velocity)>) -> Result {
    for (mut positions, velocities) in units.contiguous_iter_mut()? {
        for (position, velocity) in positions.iter_mut().zip(velocities) {
            position.0 += velocity.0;
        }
    }
    Ok(())
}

fn move_in_parallel(mut units: Query<(&mut Position, &Velocity)>) {
    units
        .par_iter_mut()
        .for_each(|(mut position, velocity)| position.0 += velocity.0);
}

fn revive(mut health: Mut<Health>) {
    if health.0 == 0 {
        *health = Health::FULL;
    }
}

fn revive_with_if(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(revive);
}

fn revive_changed(mut units: Query<&mut Health, Changed<Health>>) {
    units.iter_mut().for_each(revive);
}

fn revive_in_parallel(mut units: Query<&mut Health>) {
    units.par_iter_mut().for_each(revive);
}

fn update_each_bar(
    mut units: Query<(&Health, &mut HealthBar), Changed<Health>>,
    mut updated: ResMut<BarsUpdated>,
) {
    let mut count = 0;
    units.iter_mut().for_each(|(health, mut bar)| {
        *bar = HealthBar::showing(*health);
        count += 1;
    });
    updated.0 = count;
}
