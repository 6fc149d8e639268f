use bevy::prelude::*;
use harness::{capture, on_frames, snapshot};
use resources::{
    bars::announce_width,
    damage::{Hits, clear_hits_quietly, hit_goblin, show_damage},
    scenes::{bar_width, say, skirmish, widen},
};

use crate::{play, row};

#[test]
fn a_write_on_every_frame_defeats_the_condition() {
    let log = snapshot!(bar_width::slider_always_writes);
    assert_eq!(log.per_frame("bars resized"), [1, 1, 1, 1, 1]);
}

#[test]
fn set_if_neq_marks_only_a_new_value() {
    let log = snapshot!(bar_width::slider_compares);
    assert_eq!(log.per_frame("bars resized"), [1, 0, 1, 0, 0]);
}

#[test]
fn insertion_and_mutable_dereference_mark_whatever_the_value() {
    let log = snapshot!(bar_width::what_marks);
    for (action, changed_and_added) in [
        ("first insertion", "yes yes"),
        ("read through ResMut", "- -"),
        ("assign the same value", "yes -"),
        ("set_if_neq", "- -"),
        ("insert_resource", "yes -"),
        ("insert_resource_if_neq", "- -"),
        ("init_resource", "- -"),
        ("get_resource_or_insert_with", "- -"),
        ("remove, then insert", "yes yes"),
        ("resource_scope, untouched", "yes yes"),
    ] {
        assert_eq!(row(&log, action), changed_and_added, "{action}");
    }
}

#[test]
fn a_first_run_in_a_later_state_sees_a_change_unless_it_skips_additions() {
    let log = snapshot!(bar_width::late_first_run);
    assert_eq!(log.per_frame("Res sees"), [0, 0, 0, 0, 0, 1, 0, 0, 1]);
    assert_eq!(log.per_frame("notice"), [0, 0, 0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn skipping_additions_also_skips_an_edit_before_the_first_run() {
    let log = play(4, |app| {
        app.add_systems(PreUpdate, widen.run_if(on_frames([2])))
            .add_systems(Update, announce_width.run_if(on_frames([3, 4])));
    });
    assert_eq!((log.count("width is set"), log.count("notice")), (1, 0));
}

#[test]
fn clearing_an_empty_buffer_marks_it() {
    let log = snapshot!(bar_width::buffer_cleared);
    assert_eq!(log.per_frame("damage numbers"), [1, 1, 1, 1, 1]);
}

#[test]
fn clearing_through_the_bypass_leaves_only_the_hits() {
    let log = snapshot!(bar_width::buffer_cleared_quietly);
    assert_eq!(log.per_frame("damage numbers"), [1, 0, 1, 0, 0]);
    assert_eq!(log.count("[30]"), 1);
}

#[test]
fn clearing_only_a_filled_buffer_tells_readers_once() {
    fn clear_if_filled(mut hits: ResMut<Hits>) {
        if !hits.0.is_empty() {
            hits.0.clear();
        }
    }
    let log = capture(|| {
        bar_width::hit_on_frame_3(skirmish().add_systems(Last, clear_if_filled));
    });
    assert_eq!(log.per_frame("damage numbers"), [1, 0, 1, 1, 0]);
}

#[test]
fn a_reader_that_skips_the_frame_finds_the_buffer_changed_and_empty() {
    let log = play(3, |app| {
        let reader =
            show_damage.run_if(on_frames([1, 3]).and_then(resource_changed::<Hits>));
        app.init_resource::<Hits>()
            .add_systems(PreUpdate, hit_goblin.run_if(on_frames([2])))
            .add_systems(Update, reader)
            .add_systems(Last, clear_hits_quietly);
    });
    assert_eq!(log.per_frame("damage numbers: []"), [1, 0, 1]);
}

#[test]
fn time_changes_on_every_frame() {
    let log = play(3, |app| {
        app.add_systems(Update, say("ran").run_if(resource_changed::<Time>));
    });
    assert_eq!(log.per_frame("ran"), [1, 1, 1]);
}
