//! What only Bevy 0.20 can test: summary ticks.

extern crate bevy_ecs_0_20 as bevy_ecs;

use bevy_ecs::{prelude::*, world::DeferredWorld};
use scan_next::Scan;

#[derive(Component, Clone)]
struct Health;

#[derive(Component, Clone)]
#[component(summary_tick)]
struct Bar(u32);

fn army(world: &mut World) -> Vec<Entity> {
    world.spawn_batch(vec![(Health, Bar(0)); 100]).collect()
}

fn changed_bars(world: &mut World) -> (usize, usize) {
    let count = |query: Query<(), Changed<Bar>>, scan: Scan<(), Changed<Bar>>| {
        (query.count(), scan.count())
    };
    world.run_system_cached(count).unwrap()
}

#[test]
fn a_write_through_a_scan_wakes_the_summary() {
    fn write(mut bars: Scan<&mut Bar, Changed<Health>>) {
        bars.iter_mut().next().unwrap().0 += 1;
    }
    let world = &mut World::new();
    army(world);
    assert_eq!([(); 2].map(|()| changed_bars(world)), [(100, 100), (0, 0)]);
    world.run_system_cached(write).unwrap();
    assert_eq!(changed_bars(world), (1, 1));
}

/// A stale summary is the one way to see from outside that the ticks were not read.
#[test]
fn a_quiet_summary_skips_its_table() {
    fn stamp_by_hand(mut bars: Query<&mut Bar>) {
        for mut bars in bars.contiguous_iter_mut().unwrap() {
            bars.changed_ticks_slice_mut()[0] = bars.this_run_tick();
        }
    }
    let world = &mut World::new();
    army(world);
    changed_bars(world);
    world.run_system_cached(stamp_by_hand).unwrap();
    assert_eq!(changed_bars(world), (1, 0));
}

#[test]
fn a_summary_from_after_the_window_is_not_quiet() {
    fn write_then_count(
        In(unit): In<Entity>,
        mut all: ParamSet<(
            DeferredWorld,
            Query<(), Changed<Bar>>,
            Scan<(), Changed<Bar>>,
        )>,
    ) -> (usize, usize) {
        all.p0().get_mut::<Bar>(unit).unwrap().0 += 1;
        (all.p1().count(), all.p2().count())
    }
    let world = &mut World::new();
    let unit = army(world)[0];
    let counts = world.run_system_cached_with(write_then_count, unit);
    assert_eq!(counts.unwrap(), (99, 99));
}
