//! Queries of many shapes, each beside the scan that stands in for it.

use std::sync::Mutex;

use bevy::{
    ecs::{
        self as bevy_ecs,
        batching::BatchingStrategy,
        entity_disabling::Disabled,
        query::{NestedQuery, QueryData, QueryFilter, Spawned},
        system::{BoxedSystem, SystemChangeTick},
    },
    prelude::*,
    tasks::{ComputeTaskPool, TaskPoolBuilder},
};
use bevy_changed_scan::{RowByRow, Scan};

use crate::components::{Bar, Enemy, Health, Poison, Stunned};

pub fn start_threads() {
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(3).build());
}

/// Panics if a scan disagrees with its query, and returns how many rows they matched.
pub type Comparison = BoxedSystem<(), usize>;

fn comparison<M>(world: &mut World, system: impl IntoSystem<(), usize, M>) -> Comparison {
    start_threads();
    let mut system = Box::new(IntoSystem::into_system(system));
    system.initialize(world);
    system
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Unit {
    health: &'static mut Health,
    poison: Option<&'static Poison>,
}

#[derive(QueryFilter)]
struct NewEnemy {
    added: Added<Enemy>,
}

/// Adds a match to a sum that does not depend on the order.
fn add(sum: u64, unit: Entity, value: u32) -> u64 {
    let bits =
        (unit.to_bits() ^ u64::from(value) << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    sum.wrapping_add(bits ^ bits >> 29)
}

/// Each shape is its data, its filter, and a number to read from an item.
macro_rules! shapes {
    ($($data:ty, $filter:ty, |$item:pat_param| $value:expr;)*) => {
        pub const SHAPES: &[(&str, fn(&mut World) -> Comparison)] = &[$(
            (stringify!($data, $filter), |world| {
                fn compare(
                    mut both: ParamSet<(
                        Query<(Entity, $data), $filter>,
                        Scan<(Entity, $data), $filter>,
                    )>,
                    mut runs: Local<usize>,
                ) -> usize {
                    let (mut count, mut expected) = (0, 0);
                    for (unit, $item) in &both.p0() {
                        (count, expected) = (count + 1, add(expected, unit, $value));
                    }
                    let mut scan = both.p1();
                    assert_eq!((scan.count(), scan.is_empty()), (count, count == 0));

                    // Every item is alive at once.
                    let mut items = Vec::new();
                    for item in &mut scan {
                        items.push(item);
                    }
                    let items = items.into_iter();
                    let sum = items.fold(0, |sum, (unit, $item)| add(sum, unit, $value));
                    assert_eq!(sum, expected, "for");

                    // A fold takes over from `next` at any point.
                    *runs += 1;
                    let (mut rest, mut sum) = (scan.iter(), 0);
                    for (unit, $item) in rest.by_ref().take(*runs * 7 % (count + 1)) {
                        sum = add(sum, unit, $value);
                    }
                    let sum = rest.fold(sum, |sum, (unit, $item)| add(sum, unit, $value));
                    assert_eq!(sum, expected, "fold");

                    let sum = Mutex::new(0);
                    let rows = [37, 64, 100, 5_000][*runs % 4];
                    let tasks = scan.par_iter_mut().batching_strategy(BatchingStrategy::fixed(rows));
                    tasks.for_each(|(unit, $item)| {
                        let mut sum = sum.lock().unwrap();
                        *sum = add(*sum, unit, $value);
                    });
                    assert_eq!(sum.into_inner().unwrap(), expected, "par_iter_mut");
                    count
                }
                comparison(world, compare)
            }),
        )*
            ("writes", |world| comparison(world, writes::<()>)),
            ("writes, sparse", |world| comparison(world, writes::<Without<Stunned>>)),
        ];
    };
}

shapes! {
    &mut Health, Changed<Health>, |health| health.0;
    (&Health, &mut Bar, Has<Enemy>), Or<(Changed<Health>, Added<Bar>)>,
        |(health, bar, enemy)| health.0 ^ bar.0 ^ u32::from(enemy);
    Ref<Bar>, (Changed<Bar>, Changed<Health>, Allow<Disabled>), |bar| bar.0;
    AnyOf<(&Health, &Bar)>,
        Or<((With<Enemy>, Changed<Bar>, Added<Health>), Or<(Changed<Health>, Added<Enemy>)>)>,
        |(health, bar)| bar.map_or(health.map_or(0, |it| it.0), |it| it.0);
    &Health, (Or<(Changed<Bar>, Without<Enemy>)>, Or<(Changed<Health>, Added<Bar>)>),
        |health| health.0;
    &Health, (Changed<Health>, Spawned), |health| health.0;
    &Health, Or<(Changed<Bar>, Spawned, RowByRow<NewEnemy>)>, |health| health.0;
    EntityMut, Changed<Bar>, |unit| unit.get::<Health>().map_or(0, |it| it.0);
    NestedQuery<&Bar, With<Enemy>>, Added<Health>, |bars| bars.count() as u32;
    // Each of these names a sparse set, so it walks archetypes and not tables.
    Unit, Changed<Health>, |unit| unit.health.0 ^ unit.poison.map_or(0, |it| it.0);
    &mut Poison, (Changed<Health>, Changed<Poison>), |poison| poison.0;
    Has<Stunned>, Or<(Changed<Bar>, Added<Poison>)>, |stunned| u32::from(stunned);
    &Poison, Changed<Poison>, |poison| poison.0;
}

/// Writes to a third of the matches, which must then be the only bars marked.
fn writes<F: bevy_changed_scan::ScanFilter + 'static>(
    mut units: ParamSet<(
        Query<Entity, (With<Bar>, Or<(Changed<Health>, Changed<Bar>)>, F)>,
        Scan<(Entity, &mut Bar), (Or<(Changed<Health>, Changed<Bar>)>, F)>,
        Query<(Entity, Ref<Bar>), Allow<Disabled>>,
    )>,
    ticks: SystemChangeTick,
) -> usize {
    let is_chosen = |unit: &Entity| unit.index_u32().is_multiple_of(3);
    let marked_now = |bars: Query<(Entity, Ref<Bar>), Allow<Disabled>>| -> Vec<_> {
        let marked = bars
            .iter()
            .filter(|(_, bar)| bar.last_changed() == ticks.this_run());
        marked.map(|(unit, _)| unit).collect()
    };
    // After a wrap, an old stamp can equal this run's.
    let mut expected = marked_now(units.p2());
    expected.extend(units.p0().iter().filter(is_chosen));
    units.p1().iter_mut().for_each(|(unit, mut bar)| {
        if is_chosen(&unit) {
            bar.0 = bar.0.wrapping_add(1);
        }
    });
    let mut marked = marked_now(units.p2());
    marked.sort();
    expected.sort();
    expected.dedup();
    assert_eq!(marked, expected);
    marked.len()
}
