//! What a summary costs its writers.

use benches::Suite;
use summary_ticks::{
    components::{Health, PlainHealth, Points},
    writers::{heal_for, heal_for_each, heal_tables},
};

use crate::{
    UNITS,
    worlds::{army, hit, repeat},
};

pub fn writers(suite: &mut Suite) {
    styles(suite, "Without", PlainHealth(100));
    styles(suite, "With summary", Health(100));
}

fn styles<T: Points + Copy>(suite: &mut Suite, series: &str, health: T) {
    let id = |style| format!("write/{series}/{style}");
    repeat(suite, &id("for"), health, UNITS, heal_for::<T>);
    repeat(suite, &id("for_each"), health, UNITS, heal_for_each::<T>);
    repeat::<(), _>(suite, &id("Contiguous"), health, UNITS, heal_tables::<T>);
    suite.time(
        &id("World::get_mut"),
        || army(health, UNITS),
        |(world, units)| hit::<T>(world, units),
    );
}
