//! Seeded random histories, with the scans checked against Bevy at every turn.

use bevy::{
    ecs::{
        change_detection::{CHECK_TICK_THRESHOLD, MAX_CHANGE_AGE, Tick},
        entity_disabling::Disabled,
    },
    prelude::*,
};
use fastrand::Rng;
use harness::advance_ticks;

use super::{oracle::Oracle, shapes::SHAPES};
use crate::components::{Bar, Enemy, Health, Poison, Stunned};

const READERS: [fn(&mut World) -> Oracle; 4] = [
    Oracle::new::<Health, ()>,
    Oracle::new::<Health, Or<(With<Enemy>, With<Name>)>>,
    Oracle::new::<Health, Without<Stunned>>,
    Oracle::new::<Poison, ()>,
];

struct History {
    rng: Rng,
    world: World,
    units: Vec<Entity>,
    /// Whether old ticks are clamped on time, as in a running game.
    clamps: bool,
}

impl History {
    fn new(seed: u64) -> Self {
        // Shown if the test fails.
        println!("seed {seed}");
        let mut history = Self {
            rng: Rng::with_seed(seed),
            world: World::new(),
            units: Vec::new(),
            clamps: false,
        };
        history.spawn();
        history
    }

    fn spawn(&mut self) {
        let count = self.rng.usize(..150);
        let bundles = (0..count).map(|_| (Health(self.rng.u32(..)), Bar(0)));
        self.units.extend(self.world.spawn_batch(bundles));
    }

    /// Picks a run of neighbours or a scattering, from very few to all.
    fn pick(&mut self) -> Vec<Entity> {
        let Self { rng, units, .. } = self;
        if rng.bool() {
            let start = rng.usize(..=units.len());
            return units[start..rng.usize(start..=units.len())].to_vec();
        }
        let chance = rng.choice([0.005, 0.1, 0.5, 0.98, 1.0]).unwrap();
        let picked = units.iter().filter(|_| rng.f64() < chance);
        picked.copied().collect()
    }

    fn edit(&mut self) {
        let now = self.world.change_tick().get();
        let action = self.rng.u8(..16);
        for unit in self.pick() {
            let mut unit = self.world.entity_mut(unit);
            let value = self.rng.u32(..);
            match action {
                0 => _ = unit.insert(Enemy),
                1 => _ = unit.remove::<(Enemy, Disabled, Stunned)>(),
                2 => _ = unit.insert(Stunned),
                3 | 12 => _ = unit.insert(Poison(value)),
                4 => _ = unit.remove::<Health>().insert(Health(value)),
                5 if value.is_multiple_of(4) => _ = unit.insert(Disabled),
                6 if value.is_multiple_of(2) => unit.despawn(),
                // Any tick at all, even one from the future.
                7 => {
                    let mut health = unit.get_mut::<Health>().unwrap();
                    health.set_last_added(Tick::new(value));
                    let age = near_an_edge(&mut self.rng);
                    health.set_last_changed(Tick::new(now.wrapping_sub(age)));
                }
                8 => _ = unit.remove::<(Bar, Poison)>(),
                9 => _ = unit.insert(Bar(value)),
                10 | 11 => _ = unit.modify_component(|bar: &mut Bar| bar.0 = value),
                _ => unit.get_mut::<Health>().unwrap().0 = value,
            }
        }
        self.units
            .retain(|&unit| self.world.get_entity(unit).is_ok());
    }

    fn wait(&mut self, mut ticks: u32) {
        while self.clamps && ticks > 0 {
            let stride = ticks.min(CHECK_TICK_THRESHOLD / 2);
            advance_ticks(&mut self.world, stride);
            self.world.check_change_ticks();
            ticks -= stride;
        }
        advance_ticks(&mut self.world, ticks);
    }

    fn step(&mut self) {
        match self.rng.u8(..10) {
            0 if self.units.len() < 250 => self.spawn(),
            1 => {
                let ticks = near_an_edge(&mut self.rng);
                self.wait(ticks);
            }
            2 => {
                let to_the_wrap = u32::MAX - self.world.change_tick().get();
                self.wait(to_the_wrap.saturating_sub(5));
            }
            3 => _ = self.world.check_change_ticks(),
            _ => self.edit(),
        }
    }
}

/// A number of ticks at which a careless comparison goes wrong.
fn near_an_edge(rng: &mut Rng) -> u32 {
    let edge = rng.choice([0, 1 << 31, MAX_CHANGE_AGE]).unwrap();
    edge.wrapping_add_signed(rng.i32(-8..=8))
}

#[test]
fn scans_match_the_filters_through_random_histories() {
    let (mut across_a_wrap, mut beyond_max_age, mut fell_back) = (0, 0, 0);
    for seed in 0..12 {
        let mut history = History::new(seed);
        let mut readers = READERS.map(|reader| reader(&mut history.world));
        for _ in 0..30 {
            history.step();
            let History { rng, world, .. } = &mut history;
            for (reader, new_reader) in readers.iter_mut().zip(READERS) {
                match rng.u8(..12) {
                    0..5 => continue,
                    5 => *reader = new_reader(world),
                    _ => {}
                }
                let last_run = reader.0.get_last_run().get();
                let now = world.change_tick().get();
                let matched = reader.run(world);
                if matched.changed > 0 {
                    across_a_wrap += u32::from(now < last_run);
                    beyond_max_age +=
                        u32::from(now.wrapping_sub(last_run) > MAX_CHANGE_AGE);
                    fell_back += u32::from(!matched.contiguous);
                }
            }
        }
    }
    let reached = [across_a_wrap, beyond_max_age, fell_back];
    assert!(
        reached.iter().all(|&runs| runs > 10),
        "too tame: {reached:?}"
    );
}

#[test]
fn every_shape_of_scan_matches_its_query_through_random_histories() {
    let mut runs_with_matches = vec![0; SHAPES.len()];
    for seed in 100..112 {
        let mut history = History::new(seed);
        // Unclamped, a row's tick wraps and looks new to a query, but its summary does not.
        history.clamps = true;
        if seed % 6 == 0 {
            history.world.register_disabling_component::<Stunned>();
        }
        let start = |(_, start): &(_, fn(&mut World) -> _)| start(&mut history.world);
        let mut comparisons: Vec<_> = SHAPES.iter().map(start).collect();
        for _ in 0..30 {
            history.step();
            for (shape, comparison) in comparisons.iter_mut().enumerate() {
                if history.rng.u8(..3) == 0 {
                    println!("{}", SHAPES[shape].0);
                    let matches = comparison.run((), &mut history.world).unwrap();
                    runs_with_matches[shape] += u32::from(matches > 0);
                }
            }
        }
    }
    assert!(
        runs_with_matches.iter().all(|&runs| runs > 5),
        "too tame: {runs_with_matches:?}"
    );
}
