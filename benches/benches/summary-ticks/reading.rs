//! What a summary saves its readers.

use benches::{Changes, Suite};
use summary_ticks::{
    bevy_ecs::prelude::*,
    components::{Health, InCombat, PlainHealth},
    readers::{by_filter, by_filter_for_each, by_summary},
};

use crate::{
    UNITS,
    worlds::{Army, army, hit, repeat, runner},
};

const FIGHTERS: usize = 1_000;
const FULL: Health = Health(100);

pub fn idle(suite: &mut Suite) {
    for units in [100, 1_000, 10_000, UNITS, 1_000_000] {
        let id = |series| format!("idle/{series}/{units}");
        let for_each = by_filter_for_each::<Health>;
        repeat(suite, &id("Changed"), FULL, units, by_filter::<Health>);
        repeat(suite, &id("Changed, for_each"), FULL, units, for_each);
        repeat(suite, &id("Summary"), FULL, units, by_summary::<Health>);
    }
    let (with, without) = (by_filter::<Health>, by_filter::<PlainHealth>);
    repeat(suite, "filter/With the attribute", FULL, UNITS, with);
    repeat(suite, "filter/Without", PlainHealth(100), UNITS, without);
}

pub fn hits(suite: &mut Suite) {
    for hits in [0, 1, 100, 10_000, UNITS] {
        let id = |series| format!("hits/{series}/{hits}");
        let crowd = || army(FULL, UNITS);
        after_hits(suite, &id("Changed"), crowd, hits, by_filter::<Health>);
        after_hits(suite, &id("Summary"), crowd, hits, by_summary::<Health>);
    }
}

/// Every hundredth unit is a fighter, and only fighters are hit.
pub fn hot_and_cold(suite: &mut Suite) {
    let mixed = || {
        let (world, units) = army(FULL, UNITS);
        let fighters = units.into_iter().step_by(UNITS / FIGHTERS);
        (world, Vec::from_iter(fighters))
    };
    let split = || {
        let (mut world, fighters) = mixed();
        world.insert_batch(fighters.iter().map(|&unit| (unit, InCombat)));
        (world, fighters)
    };
    let (filter, summary) = (by_filter::<Health>, by_summary::<Health>);
    after_hits(suite, "split/Changed, two tables", split, 100, filter);
    after_hits(suite, "split/Summary, one table", mixed, 100, summary);
    after_hits(suite, "split/Summary, two tables", split, 100, summary);

    suite.time("move/In and out", mixed, |(world, fighters)| {
        for &unit in &*fighters {
            world.entity_mut(unit).insert(InCombat);
        }
        for &unit in &*fighters {
            world.entity_mut(unit).remove::<InCombat>();
        }
    });
}

fn after_hits<M>(
    suite: &mut Suite,
    id: &str,
    army: impl Fn() -> Army,
    hits: usize,
    reader: impl IntoSystem<(), usize, M> + Copy,
) {
    suite.time_part(
        id,
        || {
            let (mut world, units) = army();
            let run = runner(&mut world, reader);
            (run, world, Changes::exactly(units, hits))
        },
        |(run, world, changes), stopwatch| {
            hit::<Health>(world, changes.draw());
            assert_eq!(stopwatch.time(|| run(world)), hits);
        },
    );
}
