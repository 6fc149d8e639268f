use bevy::prelude::*;
use bevy_changed_scan::{AddedScan, ChangedScan, Scan, ScanRows};

use crate::components::{Enemy, Health, Poison};

fn ask_everything(
    changed: Scan<&Health, Changed<Health>>,
    added: AddedScan<Health>,
    sparse: ChangedScan<Poison>,
    columns: Query<Ref<Health>>,
) -> [usize; 6] {
    let mut visited = 0;
    for _ in &changed {
        visited += 1;
    }
    sparse.for_each(|_, _| visited += 1);
    let tables = columns.contiguous_iter().unwrap();
    let rows = tables.map(|column| column.changed_rows().count()).sum();
    let any = usize::from(!changed.is_empty());
    [
        visited,
        changed.count(),
        rows,
        sparse.count(),
        added.count(),
        any,
    ]
}

#[test]
fn only_a_first_run_allocates() {
    let world = &mut World::new();
    world.spawn_batch(vec![Health(0); 3_000]);
    world.spawn((Health(0), Poison(0), Enemy));
    let mut system = IntoSystem::into_system(ask_everything);
    System::initialize(&mut system, world);
    system.run((), world).unwrap();
    world.spawn_batch(vec![Health(0); 3_000]);
    world.spawn((Health(0), Poison(0), Enemy));

    let mut answers = [0; 6];
    let run = allocation_counter::measure(|| answers = system.run((), world).unwrap());
    assert_eq!(answers, [3_002, 3_001, 3_001, 1, 3_001, 1]);
    assert_eq!(run.count_total, 0);

    let control = allocation_counter::measure(|| drop(std::hint::black_box(Box::new(1))));
    assert_eq!(control.count_total, 1);
}
