//! One world and one rate of change, on which to time several readers.

use std::{
    cell::{OnceCell, RefCell},
    marker::PhantomData,
};

use benches::Suite;
use bevy::{ecs::system::BoxedSystem, prelude::*};
use bevy_changed_scan::ScanFilter;

use crate::{
    army::{Army, Shape},
    readers::{self, Health, Watched, query, scan},
};

pub struct Case<'a, T> {
    suite: &'a mut Suite,
    group: &'a str,
    pub x: String,
    shape: Shape,
    percent: f64,
    /// Shared, so that every reader meets the same memory.
    battle: OnceCell<RefCell<(World, Army)>>,
    watched: PhantomData<T>,
}

impl<'a, T: Watched> Case<'a, T> {
    pub fn new(suite: &'a mut Suite, group: &'a str, shape: Shape, percent: f64) -> Self {
        Self {
            suite,
            group,
            x: format!("{percent}%"),
            shape,
            percent,
            battle: OnceCell::new(),
            watched: PhantomData,
        }
    }

    /// Times both kinds of loop over a query and over a scan, with a further filter `F`.
    pub fn contest<F: ScanFilter + 'static>(&mut self) {
        self.time("Query for", query::for_loop::<T, F>);
        self.time("Query for_each", query::for_each::<T, F>);
        self.time("Scan for", scan::for_loop::<T, F>);
        self.time("Scan for_each", scan::for_each::<T, F>);
    }

    /// Times a reader that must return the sum of the hits.
    pub fn time<M>(&mut self, series: &str, reader: impl IntoSystem<(), u64, M> + Copy) {
        self.time_answer(series, reader, None);
    }

    pub fn time_answer<M>(
        &mut self,
        series: &str,
        reader: impl IntoSystem<(), u64, M> + Copy,
        answer: Option<u64>,
    ) {
        let spawn = || {
            let mut world = World::new();
            let army = Army::spawn::<T>(&mut world, self.shape, self.percent);
            RefCell::new((world, army))
        };
        self.suite.time_part(
            &format!("{}/{series}/{}", self.group, self.x),
            || {
                let mut battle = self.battle.get_or_init(spawn).borrow_mut();
                let mut reader: BoxedSystem<(), u64> =
                    Box::new(IntoSystem::into_system(reader));
                reader.initialize(&mut battle.0);
                // On a first run, everything counts as changed.
                reader.run((), &mut battle.0).unwrap();
                (reader, battle)
            },
            |(reader, battle), stopwatch| {
                let (world, army) = &mut **battle;
                let sum = army.hit::<T>(world);
                let found = stopwatch.time(|| reader.run((), world).unwrap());
                assert_eq!(found, answer.unwrap_or(sum));
            },
        );
    }
}

impl Case<'_, Health> {
    /// Times the loading of every tick, with no test and no visit.
    pub fn time_floor(&mut self) {
        self.time_answer("Read the ticks", readers::read_ticks, Some(0));
    }
}
