use bevy::{ecs::system::RunSystemOnce, prelude::*};
use contiguous_simd::{
    components::{Decay, Health},
    marking::{cap_health, count_changed},
    scenes::tables,
};
use harness::{Log, snapshot};

fn marked(log: &Log) -> Vec<u32> {
    let count = |line: &str| line.split_whitespace().next()?.parse().ok();
    log.lines().filter_map(count).collect()
}

#[test]
fn each_item_is_one_table() {
    let log = snapshot!(tables::slices);
    assert_eq!(log.count("one table"), 2);
    assert_eq!(log.count("[Health(50.0), Health(40.0)]"), 1);
}

#[test]
fn writing_one_row_marks_the_whole_column() {
    assert_eq!(marked(&snapshot!(tables::one_write)), [0, 100, 0]);
}

#[test]
fn taking_a_mutable_slice_marks_without_a_write() {
    let log = snapshot!(tables::no_write);
    assert_eq!(marked(&log), [0, 100, 100, 100, 100, 0]);
}

#[test]
fn a_bypassed_write_and_a_stamp_mark_one_row() {
    assert_eq!(marked(&snapshot!(tables::stamped_row)), [1]);
}

#[test]
fn a_contiguous_reader_sees_the_stamped_row_once() {
    let mut world = World::new();
    let units: Vec<_> = world.spawn_batch([90.0, 120.0].map(Health)).collect();
    let reader = world.register_system::<(), usize, _>(count_changed);
    assert_eq!(world.run_system(reader).unwrap(), 2);

    let () = world.run_system_once(cap_health).unwrap();
    assert_eq!(world.get(units[1]), Some(&Health(100.0)));
    assert_eq!(world.run_system(reader).unwrap(), 1);
    assert_eq!(world.run_system(reader).unwrap(), 0);
}

#[test]
fn a_write_marks_no_other_table() {
    let mut world = World::new();
    world.spawn_batch([Health(100.0); 3]);
    world.spawn_batch([(Health(100.0), Decay(0.5)); 5]);
    world.clear_trackers();

    let mut units = world.query::<&mut Health>();
    let mut tables = units.contiguous_iter_mut(&mut world).unwrap();
    tables.find(|healths| healths.len() == 3).unwrap()[0].0 = 1.0;
    let mut changed = world.query_filtered::<(), Changed<Health>>();
    assert_eq!(changed.iter(&world).count(), 3);
}

#[test]
fn the_ticks_from_split_all_say_changed_unless_it_is_bypassed() {
    let mut world = World::new();
    world.spawn_batch([Health(100.0); 3]);
    world.clear_trackers();
    let mut units = world.query::<&mut Health>();
    let mut healths = units
        .contiguous_iter_mut(&mut world)
        .unwrap()
        .next()
        .unwrap();

    let (_, ticks) = ContiguousMut::bypass_change_detection_split(healths.reborrow());
    assert_eq!(Vec::from_iter(ticks.is_changed_iter()), [false; 3]);
    let (_, ticks) = ContiguousMut::split(healths);
    assert_eq!(Vec::from_iter(ticks.is_changed_iter()), [true; 3]);
}

#[test]
fn entities_and_optional_components_come_as_slices() {
    let mut world = World::new();
    let plain = world.spawn(Health(100.0)).id();
    let decaying = world.spawn((Health(100.0), Decay(0.5))).id();
    let mut units = world.query_filtered::<(Entity, Option<&Decay>), With<Health>>();
    let mut tables: Vec<(&[Entity], Option<usize>)> = units
        .contiguous_iter(&world)
        .unwrap()
        .map(|(entities, decays)| (entities, decays.map(<[Decay]>::len)))
        .collect();
    tables.sort_by_key(|&(_, decays)| decays);
    assert_eq!(tables, [(&[plain][..], None), (&[decaying], Some(1))]);
}
