//! The boundaries that random histories might step over.

use bevy::{
    ecs::change_detection::{MAX_CHANGE_AGE, Tick},
    prelude::*,
};
use fastrand::Rng;
use harness::advance_ticks;

use super::{
    oracle::{Matched, Oracle},
    shapes::SHAPES,
};
use crate::components::{Bar, Enemy, Health, Poison};

fn hit(world: &mut World, units: impl IntoIterator<Item = Entity>) -> usize {
    let hit = |unit| world.get_mut::<Health>(unit).unwrap().0 += 1;
    units.into_iter().map(hit).count()
}

#[test]
fn every_length_of_table_matches() {
    let mut rng = Rng::with_seed(7);
    let world = &mut World::new();
    let mut oracle = Oracle::new::<Health, ()>(world);
    let mut units = Vec::new();
    assert_eq!(oracle.run(world).changed, 0);
    // A block is 64 rows, and a batch 4,096.
    for length in (1..=129).chain([4_095, 4_096, 4_097]) {
        let spawned = length - units.len();
        units.extend(world.spawn_batch(vec![Health(0); spawned]));
        assert_eq!(oracle.run(world).added, spawned);

        let ends = units.iter().copied().step_by((length - 1).max(1));
        let half = units.iter().copied().filter(|_| rng.bool());
        for picked in [ends.collect(), half.collect(), units.clone()] {
            let hits = hit(world, picked);
            assert_eq!(oracle.run(world).changed, hits, "{length} rows");
        }
    }
}

#[test]
fn a_lone_change_is_found_in_any_row() {
    let world = &mut World::new();
    let units: Vec<_> = world.spawn_batch(vec![Health(0); 70]).collect();
    let mut oracle = Oracle::new::<Health, ()>(world);
    oracle.run(world);
    for unit in units {
        hit(world, [unit]);
        assert_eq!(oracle.run(world).changed, 1);
    }
    assert_eq!(oracle.run(world).changed, 0);
}

#[test]
fn idle_stretches_between_batches_are_skipped() {
    let mut rng = Rng::with_seed(7);
    let world = &mut World::new();
    let units: Vec<_> = world.spawn_batch(vec![Health(0); 9_000]).collect();
    let mut oracle = Oracle::new::<Health, ()>(world);
    oracle.run(world);
    for hits in [0, 1, 2, 100] {
        hit(world, rng.choose_multiple(units.iter().copied(), hits));
        assert_eq!(oracle.run(world).changed, hits);
    }
}

#[test]
fn two_columns_merge_across_batches() {
    let mut rng = Rng::with_seed(7);
    let world = &mut World::new();
    let army = vec![(Health(0), Bar(0)); 4_200];
    let units: Vec<_> = world.spawn_batch(army).collect();
    let mut either_and_both = [1, 2].map(|shape| SHAPES[shape].1(world));
    let mut run = |world: &mut World| {
        let comparisons = either_and_both.each_mut();
        comparisons.map(|comparison| comparison.run((), world).unwrap())
    };
    assert_eq!(run(world), [4_200; 2]);
    hit(world, units[..4_100].iter().copied());
    for unit in rng.choose_multiple(units[..4_100].iter().copied(), 300) {
        world.get_mut::<Bar>(unit).unwrap().0 += 1;
    }
    assert_eq!(run(world), [4_100, 300]);
}

#[test]
fn ages_on_both_sides_of_each_limit_match() {
    let limits = [0, 1 << 31, MAX_CHANGE_AGE];
    let around = |limit: u32| [-1, 0, 1].map(|step| limit.wrapping_add_signed(step));
    let ages: Vec<u32> = limits.into_iter().flat_map(around).collect();

    let world = &mut World::new();
    let units: Vec<_> = world.spawn_batch(vec![Health(0); ages.len() * 8]).collect();
    let mut oracle = Oracle::new::<Health, ()>(world);
    for &now in &ages {
        for &idle_for in &ages {
            let until_now = now.wrapping_sub(world.change_tick().get());
            advance_ticks(world, until_now);
            let ago = |age| Tick::new(now.wrapping_sub(age));
            for (&unit, &age) in units.iter().zip(ages.iter().cycle()) {
                world
                    .get_mut::<Health>(unit)
                    .unwrap()
                    .set_last_added(ago(age));
            }
            oracle.0.set_last_run(ago(idle_for));

            let new = |&&age: &&u32| age < idle_for && age < MAX_CHANGE_AGE;
            assert_eq!(oracle.run(world).added, ages.iter().filter(new).count() * 8);
        }
    }
}

#[test]
fn sparse_sets_fall_back_to_the_filter() {
    let world = &mut World::new();
    world.spawn((Health(1), Poison(1)));
    world.spawn((Health(1), Enemy));
    let unscanned = |matches| Matched {
        changed: matches,
        added: matches,
        contiguous: false,
    };
    assert_eq!(Oracle::new::<Poison, ()>(world).run(world), unscanned(1));
    assert!(Oracle::new::<Health, ()>(world).run(world).contiguous);

    world.register_disabling_component::<Poison>();
    assert_eq!(Oracle::new::<Health, ()>(world).run(world), unscanned(1));
}
