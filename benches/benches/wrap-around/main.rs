//! `World::check_change_ticks`, the scan that clamps old ticks.

use benches::Suite;
use bevy::{
    ecs::{
        bundle::NoBundleEffect,
        change_detection::{CHECK_TICK_THRESHOLD, MAX_CHANGE_AGE},
    },
    prelude::*,
};
use harness::advance_ticks;
use wrap_around::skirmish::Health;

#[derive(Component, Default)]
struct Stat<const ID: u8>(#[expect(dead_code, reason = "only its ticks are read")] u32);

type Three = (Stat<0>, Stat<1>, Stat<2>);
type Twelve = (
    (Stat<3>, Stat<4>, Stat<5>, Stat<6>, Stat<7>, Stat<8>),
    (Stat<9>, Stat<10>, Stat<11>, Stat<12>, Stat<13>, Stat<14>),
);

fn main() {
    let suite = &mut Suite::default();
    for units in [1_000, 10_000, 100_000, 1_000_000] {
        for (series, too_old) in [("Nothing to clamp", false), ("All clamped", true)] {
            scan::<Three>(suite, &format!("scan/{series}/{units}"), units, too_old);
        }
    }
    scan::<()>(suite, "width/1 component", 100_000, true);
    scan::<Three>(suite, "width/4 components", 100_000, true);
    scan::<(Three, Twelve)>(suite, "width/16 components", 100_000, true);
    suite.time("call/Not due", World::new, |world| {
        assert!(world.check_change_ticks().is_none());
    });
}

/// Times a scan of units that have `Health` and the components in `Rest`.
fn scan<Rest>(suite: &mut Suite, id: &str, units: usize, too_old: bool)
where
    Rest: Bundle<Effect: NoBundleEffect> + Default,
{
    // Half a lap is enough to make a scan due, and brings each age back to
    // zero before it can reach the limit.
    let step = if too_old {
        CHECK_TICK_THRESHOLD
    } else {
        1 << 31
    };
    suite.time_part(
        id,
        || {
            let mut world = World::new();
            let bundles = (0..units).map(|_| (Health(100), Rest::default()));
            let last = world.spawn_batch(bundles).last().unwrap();
            if too_old {
                advance_ticks(&mut world, MAX_CHANGE_AGE);
            }
            world.check_change_ticks();
            (world, last)
        },
        |(world, unit), stopwatch| {
            advance_ticks(world, step);
            let check = stopwatch.time(|| world.check_change_ticks()).unwrap();
            let ticks = world.entity(*unit).get_change_ticks::<Health>().unwrap();
            let age = check.present_tick().get().wrapping_sub(ticks.changed.get());
            assert_eq!(age == MAX_CHANGE_AGE, too_old);
        },
    );
}
