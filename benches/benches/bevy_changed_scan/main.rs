//! `ChangedScan`, and the steps towards it, against `Changed<T>`.

mod army;
mod readers;

use army::{Army, Shape};
use benches::{Rig, Suite};
use bevy::prelude::*;
use bevy_changed_scan::ChangedScan;
use readers::{Health, Large, Opaque, Sparse, Watched};

const TABLE: Shape = Shape::table(100_000);

fn main() {
    let suite = &mut Suite::default();
    for percent in [0.0, 0.1, 1.0, 10.0, 50.0, 100.0] {
        let mut case = Case::new(suite, "fraction", TABLE, percent);
        case.contest::<Health>();
        case.time::<Health, _>("Slice", readers::slice);
        case.time::<Health, _>("Masks", readers::masks);
        case.time::<Health, _>("SIMD masks", readers::simd_masks);
        case.time::<Health, _>("changed_rows", readers::rows);
    }
    for rows in [100, 1_000, 10_000, 100_000, 1_000_000] {
        let mut case = Case::new(suite, "idle", Shape::table(rows), 0.0);
        case.x = rows.to_string();
        case.contest::<Health>();
        case.time::<Health, _>("Read the ticks", readers::read_ticks);
    }
    shapes(suite);
    questions(suite);
}

fn shapes(suite: &mut Suite) {
    let tables = |rows| Shape {
        tables: 1_000,
        ..Shape::table(rows)
    };
    for percent in [10.0, 100.0] {
        for rows in [100, 1_000_000] {
            let group = format!("rows-{rows}");
            Case::new(suite, &group, Shape::table(rows), percent).contest::<Health>();
        }
    }
    for percent in [0.0, 10.0, 100.0] {
        Case::new(suite, "small-tables", tables(100), percent).contest::<Health>();
        Case::new(suite, "tiny-tables", tables(10), percent).contest::<Health>();
        Case::new(suite, "sparse-set", TABLE, percent).contest::<Sparse>();
    }
    for percent in [10.0, 100.0] {
        Case::new(suite, "large", TABLE, percent).contest::<Large>();
    }
    Case::new(suite, "lone-rows", tables(1), 0.0).contest::<Health>();
    let clustered = Shape {
        cluster: 100,
        ..TABLE
    };
    Case::new(suite, "clustered", clustered, 10.0).contest::<Health>();
    Case::new(suite, "opaque", TABLE, 100.0).contest::<Opaque>();
}

/// `count` with half of the rows changed, and `any` with none.
fn questions(suite: &mut Suite) {
    type Filter<'w, 's> = Query<'w, 's, (), Changed<Health>>;
    let mut ask = |id, percent, answer, rig: fn(World) -> Rig<usize>| {
        suite.time_part(
            id,
            || {
                let mut world = World::new();
                let army = Army::spawn::<Health>(&mut world, TABLE, percent);
                (rig(world), army)
            },
            |(rig, army), stopwatch| {
                army.hit::<Health>(&mut rig.world);
                assert_eq!(stopwatch.time(|| rig.run()), answer);
            },
        );
    };
    ask("count/Changed", 50.0, TABLE.rows / 2, |world| {
        Rig::new(world, |units: Filter| units.count())
    });
    ask("count/ChangedScan", 50.0, TABLE.rows / 2, |world| {
        Rig::new(world, |units: ChangedScan<Health>| units.count())
    });
    ask("any/Changed", 0.0, 0, |world| {
        Rig::new(world, |units: Filter| usize::from(!units.is_empty()))
    });
    ask("any/ChangedScan", 0.0, 0, |world| {
        Rig::new(world, |units: ChangedScan<Health>| usize::from(units.any()))
    });
}

/// One world and one rate of change, on which to time several readers.
struct Case<'a> {
    suite: &'a mut Suite,
    group: &'a str,
    x: String,
    shape: Shape,
    percent: f64,
}

impl<'a> Case<'a> {
    fn new(suite: &'a mut Suite, group: &'a str, shape: Shape, percent: f64) -> Self {
        Self {
            suite,
            group,
            x: format!("{percent}%"),
            shape,
            percent,
        }
    }

    /// Times the library and both ways to use Bevy's filter.
    fn contest<T: Watched>(&mut self) {
        self.time::<T, _>("for", readers::for_loop::<T>);
        self.time::<T, _>("for_each", readers::for_each::<T>);
        self.time::<T, _>("ChangedScan", readers::scan::<T>);
    }

    fn time<T: Watched, M>(
        &mut self,
        series: &str,
        reader: impl IntoSystem<(), u64, M> + Copy,
    ) {
        self.suite.time_part(
            &format!("{}/{series}/{}", self.group, self.x),
            || {
                let mut world = World::new();
                let army = Army::spawn::<T>(&mut world, self.shape, self.percent);
                (Rig::new(world, reader), army)
            },
            |(rig, army), stopwatch| {
                let expected = army.hit::<T>(&mut rig.world);
                assert_eq!(stopwatch.time(|| rig.run()), expected);
            },
        );
    }
}
