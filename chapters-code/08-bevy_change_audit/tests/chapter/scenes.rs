use bevy::{ecs::change_detection::MaybeLocation, prelude::*};
use bevy_change_audit::ChangeAudit;
use harness::{RunFrames, snapshot};

use crate::{
    audit::{self, regenerate, regenerate_if_hurt, skirmish},
    game,
    reports::panic_message,
};

#[test]
fn the_plugin_leaves_track_location_off() {
    assert!(MaybeLocation::caller().into_option().is_none());
}

#[test]
fn only_the_writes_to_full_health_are_reported() {
    let log = snapshot!(audit::regeneration);
    assert_eq!(log.count("7      1.4  redundant  Health  `regenerate`"), 1);
    assert_eq!(log.count("hit_goblin"), 0);
}

#[test]
fn the_repaired_game_reports_nothing() {
    let log = snapshot!(audit::repaired);
    assert_eq!(log.lines().collect::<Vec<_>>(), ["no findings"]);
}

#[test]
fn silent_writes_and_resources_are_audited() {
    let log = snapshot!(audit::poisoned);
    assert_eq!(log.count("5 silent writes to `Health` by `poison`"), 1);
    assert_eq!(
        log.count("4 redundant writes to `Survivors` by `count_survivors`"),
        1
    );
}

#[test]
fn propagation_rewrites_the_root_of_a_tree_whose_child_moved() {
    let log = snapshot!(audit::transforms);
    assert_eq!(
        log.count("10 redundant writes to the GlobalTransform of the knight"),
        1
    );
    assert_eq!(
        game::found(&audit::swinging_knight()),
        ["10 redundant propagate_parent_transforms"]
    );
}

#[test]
fn two_honest_writers_that_cancel_out_are_not_reported() {
    let log = snapshot!(audit::cancelled);
    assert_eq!(log.per_frame("goblin is marked"), [1, 1]);
    assert_eq!(log.count("no findings"), 1);
}

#[test]
fn commands_are_named_and_observers_are_not() {
    let log = snapshot!(audit::suspects);
    assert_eq!(
        log.count("3        1  redundant  Health  commands of `refill`"),
        1
    );
    assert_eq!(
        log.count("6        2  redundant  Health  unknown, during"),
        1
    );
    assert_eq!(log.count("bystander"), 0);
}

// ANCHOR: test
#[test]
fn regeneration_leaves_healthy_units_alone() {
    let mut app = skirmish();
    app.add_systems(Update, regenerate_if_hurt);
    for _ in 0..5 {
        app.update();
    }
    app.world().resource::<ChangeAudit>().assert_no_redundant();
}
// ANCHOR_END: test

#[test]
fn the_assertion_names_the_culprit() {
    let mut app = skirmish();
    app.add_systems(Update, regenerate).run_frames(5);
    let message = panic_message(|| game::audit(&app).assert_no_redundant());
    snapshot!("failed_assertion", message);
    assert!(message.contains("10 redundant writes to `Health` by `regenerate`"));
}
