//! The log, the table and the assertions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::{RunFrames, capture, on_frames};

use crate::game::{Health, audit, game, touch};

pub fn panic_message(assertion: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(assertion)).unwrap_err();
    let text = panic.downcast_ref::<&str>().map(ToString::to_string);
    text.unwrap_or_else(|| *panic.downcast().unwrap())
}

#[test]
fn the_table_is_logged_at_the_interval_when_it_has_news() {
    let log = capture(|| {
        let (mut app, _) = game();
        app.world_mut()
            .resource_mut::<ChangeAudit>()
            .report_every(2);
        app.add_plugins(ChangeAuditPlugin::<Transform>::default())
            .add_systems(Update, touch.run_if(on_frames([1, 2, 5])))
            .run_frames(8);
    });
    assert_eq!(log.per_frame("WARN change audit"), [0, 1, 0, 0, 0, 1, 0, 0]);
    assert_eq!(log.count("change audit"), 2);
}

#[test]
fn the_table_is_logged_once_on_exit_and_the_exit_is_left_for_the_runner() {
    let quit = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    let log = capture(|| {
        let (mut app, _) = game();
        app.world_mut()
            .resource_mut::<ChangeAudit>()
            .report_every(0);
        app.add_systems(Update, touch)
            .add_systems(Last, quit.run_if(on_frames([3])))
            .run_frames(3);
        assert_eq!(app.should_exit(), Some(AppExit::Success));
    });
    assert_eq!(log.per_frame("change audit"), [0, 0, 1]);
    assert_eq!(log.count("change audit"), 1);
}

#[test]
fn a_game_without_faults_logs_nothing() {
    let log = capture(|| {
        let (mut app, _) = game();
        app.add_systems(Update, |mut health: Single<&mut Health>| health.0 += 1)
            .run_frames(301);
        audit(&app).assert_no_redundant();
        audit(&app).assert_no_silent();
    });
    assert_eq!(log.lines().count(), 0);
}

#[test]
fn a_long_table_keeps_the_worst_ten() {
    let (mut app, _) = game();
    for runs in 1..=12 {
        let system = IntoSystem::into_system(touch).with_name(format!("touch_{runs}"));
        let gate = move |frame: Res<harness::Frame>| frame.0 <= runs;
        app.add_systems(Update, system.run_if(gate));
    }
    let table = audit(app.run_frames(12)).to_string();
    let lines: Vec<_> = table.lines().collect();
    assert!(lines[1].contains("12        1  redundant  Health  `touch_12`"));
    assert!(lines[10].contains("3      0.2  redundant  Health  `touch_3`"));
    assert_eq!(lines[11], "and 2 more");
}

#[test]
fn each_assertion_fails_on_its_own_fault_alone() {
    let (mut app, _) = game();
    app.add_systems(Update, |mut health: Single<&mut Health>| {
        health.bypass_change_detection().0 += 1;
    });
    let audit = audit(app.run_frames(1));
    audit.assert_no_redundant();
    let message = panic_message(|| audit.assert_no_silent());
    let closure = "each_assertion_fails_on_its_own_fault_alone::{{closure}}";
    assert!(message.contains(&format!("1 silent write to `Health` by `{closure}`")));
    assert!(message.contains("set_changed"));
}

#[test]
fn an_assertion_does_not_pass_before_anything_was_audited() {
    let (mut app, _) = game();
    app.add_systems(Update, touch)
        .world_mut()
        .run_schedule(Update);
    let message = panic_message(|| audit(&app).assert_no_redundant());
    assert!(message.contains("call `App::update` first"));
}

#[test]
fn an_assertion_does_not_pass_if_a_named_type_never_had_a_value() {
    let (mut app, unit) = game();
    app.add_plugins(ChangeAuditPlugin::<Transform>::default())
        .run_frames(2);
    for assertion in [
        ChangeAudit::assert_no_redundant,
        ChangeAudit::assert_no_silent,
    ] {
        let message = panic_message(|| assertion(audit(&app)));
        assert!(message.contains("no value of `bevy_transform"), "{message}");
    }
    app.world_mut().entity_mut(unit).insert(Transform::IDENTITY);
    audit(app.run_frames(1)).assert_no_redundant();
}

#[test]
fn the_audit_of_all_types_does_not_vouch_for_what_it_has_not_looked_at() {
    let (mut app, _) = crate::game::game_with(ChangeAuditPlugin::all());
    let message = panic_message(|| audit(app.run_frames(1)).assert_no_redundant());
    assert!(message.contains("second frame"));
    audit(app.run_frames(1)).assert_no_redundant();
    let message = panic_message(|| audit(&app).assert_no_silent());
    assert!(message.contains("does not look for silent writes"));
}

#[test]
fn the_audit_of_all_types_says_once_that_it_has_found_nothing() {
    let plugin = ChangeAuditPlugin::all().report_every(2);
    let log = capture(|| _ = crate::game::game_with(plugin).0.run_frames(6));
    assert_eq!(log.per_frame("no findings"), [0, 1, 0, 0, 0, 0]);
}
