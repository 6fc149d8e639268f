//! What the chapter says about using the library.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use bevy_changed_scan::{ChangedScan, ScanRows};
use harness::snapshot;

use crate::{components::Health, skirmish};

#[test]
fn the_scan_reports_on_the_same_frames_as_the_filter() {
    let log = snapshot!(skirmish::side_by_side);
    assert_eq!(log.per_frame("scan:"), [1, 0, 0, 0, 1, 0]);
    assert_eq!(log.per_frame("query:"), log.per_frame("scan:"));
    assert_eq!(log.count("an enemy has 40"), 2);
}

#[test]
fn a_write_marks_only_its_own_row() {
    let log = snapshot!(skirmish::one_bar);
    assert_eq!(log.per_frame("bars marked: 1000"), [1, 0, 0]);
    assert_eq!(log.per_frame("bars marked: 0"), [0, 1, 0]);
    assert_eq!(log.lines().last(), Some("bars marked: 1"));
}

#[test]
fn a_wrapped_filter_is_tested_beside_the_scan() {
    let log = snapshot!(skirmish::derived_filter);
    assert_eq!(log.per_frame("enemies hit: 1"), [1, 0, 1]);
}

#[test]
fn changed_rows_index_the_other_columns() {
    let log = snapshot!(skirmish::other_columns);
    assert_eq!(log.per_frame("knight has"), [1, 0, 1, 0]);
    assert_eq!(log.count("knight has 90"), 1);
}

#[test]
fn naming_the_disabling_component_lets_disabled_entities_in() {
    type Everyone = Or<(With<Disabled>, Without<Disabled>)>;
    let mut world = World::new();
    world.spawn(Health(1));
    world.spawn((Health(1), Disabled));
    let counts = |enabled: ChangedScan<Health>, all: ChangedScan<Health, Everyone>| {
        (enabled.count(), all.count())
    };
    assert_eq!(world.run_system_cached(counts).unwrap(), (1, 2));
}

#[test]
fn writing_one_row_of_another_column_marks_all_of_it() {
    fn rename(mut units: Query<(&mut Name, Ref<Health>)>) {
        for (mut names, healths) in units.contiguous_iter_mut().unwrap() {
            for row in healths.changed_rows() {
                names[row].set("wounded");
            }
        }
    }
    fn renamed(names: ChangedScan<Name>) -> usize {
        names.count()
    }
    let mut world = World::new();
    let [knight, _] = [(); 2].map(|()| world.spawn((Name::new(""), Health(9))).id());
    world.run_system_cached(rename).unwrap();
    world.run_system_cached(renamed).unwrap();

    world.get_mut::<Health>(knight).unwrap().0 -= 1;
    world.run_system_cached(rename).unwrap();
    assert_eq!(world.run_system_cached(renamed).unwrap(), 2);
}
