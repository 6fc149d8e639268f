//! `Scan`, and the steps towards it, against `Query`. Each system is run by itself,
//! with no executor.

mod army;
mod case;
mod readers;
mod sync;

use army::{Shape, Stunned};
use benches::Suite;
use bevy::{
    prelude::*,
    tasks::{ComputeTaskPool, TaskPool},
};
use bevy_changed_scan::Scan;
use case::Case;
use readers::{Chained, Health, Large, Opaque, Sparse};

const TABLE: Shape = Shape::table(100_000);

fn main() {
    ComputeTaskPool::get_or_init(TaskPool::new);
    let suite = &mut Suite::default();
    for percent in [0.0, 0.1, 1.0, 10.0, 50.0, 100.0] {
        sync::time(suite, percent);
        let mut case = Case::<Health>::new(suite, "fraction", TABLE, percent);
        case.time("Query for_each", readers::query::for_each::<Health, ()>);
        case.time("Scan for_each", readers::scan::for_each::<Health, ()>);
        case.time("Slice", readers::slice);
        case.time("Masks", readers::masks);
        case.time("SIMD masks", readers::simd_masks);
        case.time("changed_rows", readers::rows);
    }
    for rows in [100, 10_000, 100_000, 1_000_000] {
        let mut case = Case::<Health>::new(suite, "idle", Shape::table(rows), 0.0);
        case.x = rows.to_string();
        case.contest::<()>();
        case.time_floor();
    }
    shapes(suite);
    millions(suite);
    questions(suite);
    unoptimised(suite);
}

fn shapes(suite: &mut Suite) {
    let tables = |rows| Shape {
        tables: 1_000,
        ..Shape::table(rows)
    };
    for percent in [10.0, 100.0] {
        for rows in [100, 1_000_000] {
            let group = format!("rows-{rows}");
            Case::<Health>::new(suite, &group, Shape::table(rows), percent)
                .contest::<()>();
        }
        Case::<Large>::new(suite, "large", TABLE, percent).contest::<()>();
    }
    for percent in [0.0, 10.0, 100.0] {
        Case::<Health>::new(suite, "small-tables", tables(100), percent).contest::<()>();
        Case::<Health>::new(suite, "tiny-tables", tables(10), percent).contest::<()>();
        Case::<Sparse>::new(suite, "sparse-set", TABLE, percent).contest::<()>();
    }
    let shared = Shape {
        stunned: true,
        ..TABLE
    };
    for percent in [0.0, 100.0] {
        Case::<Health>::new(suite, "shared-table", shared, percent)
            .contest::<Or<(With<Stunned>, Without<Stunned>)>>();
    }
    Case::<Health>::new(suite, "lone-rows", tables(1), 0.0).contest::<()>();
    let clustered = Shape {
        cluster: 100,
        ..TABLE
    };
    Case::<Health>::new(suite, "clustered", clustered, 10.0).contest::<()>();
    Case::<Opaque>::new(suite, "opaque", TABLE, 100.0).contest::<()>();
    Case::<Chained>::new(suite, "chained", TABLE, 100.0).contest::<()>();
}

/// 4,500,000 rows, of which 5,000 change.
fn millions(suite: &mut Suite) {
    let shape = Shape::table(4_500_000);
    let mut case = Case::<Health>::new(suite, "millions", shape, 100.0 / 900.0);
    case.x = shape.rows.to_string();
    case.contest::<()>();
    case.time_floor();
}

fn questions(suite: &mut Suite) {
    type Filter<'w, 's> = Query<'w, 's, (), Changed<Health>>;
    type Scanned<'w, 's> = Scan<'w, 's, (), Changed<Health>>;
    for percent in [0.0, 50.0, 100.0] {
        let changed = (TABLE.rows as f64 * percent / 100.0) as u64;
        let mut case = Case::<Health>::new(suite, "count", TABLE, percent);
        case.time_answer("Query", |units: Filter| units.count() as u64, Some(changed));
        case.time_answer("Scan", |units: Scanned| units.count() as u64, Some(changed));

        let none = Some(u64::from(changed == 0));
        let mut case = Case::<Health>::new(suite, "is_empty", TABLE, percent);
        case.time_answer("Query", |units: Filter| u64::from(units.is_empty()), none);
        case.time_answer("Scan", |units: Scanned| u64::from(units.is_empty()), none);
    }
}

fn unoptimised(suite: &mut Suite) {
    use scan_unoptimised::{Health, query_for, query_for_each, scan_for, scan_for_each};
    for percent in [0.0, 1.0, 100.0] {
        let mut case = Case::<Health>::new(suite, "unoptimised", TABLE, percent);
        case.time("Query for", query_for);
        case.time("Query for_each", query_for_each);
        case.time("Scan for", scan_for);
        case.time("Scan for_each", scan_for_each);
    }
}
