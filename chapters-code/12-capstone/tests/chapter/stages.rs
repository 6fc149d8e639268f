use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use capstone::{army::Health, game::GamePlugin, scenes::stages, stage::Stage};
use harness::{Log, RunFrames, snapshot};

fn bars_updated(log: &Log) -> Vec<usize> {
    let counts = log
        .lines()
        .filter_map(|it| it.strip_prefix("bars updated: "));
    counts.map(|count| count.parse().unwrap()).collect()
}

#[test]
fn one_false_change_defeats_the_filter() {
    let log = snapshot!(stages::false_change);
    assert_eq!(bars_updated(&log), [10_000; 4]);
}

#[test]
fn the_audit_blames_revival_and_not_damage() {
    let log = snapshot!(stages::audited);
    assert_eq!(log.count("revive_by_assignment"), 1);
    assert_eq!(log.count("deal_damage"), 0);
}

// ANCHOR: stays_fixed
#[test]
fn the_tuned_stages_make_no_false_change() {
    for stage in [Stage::IDIOMATIC, Stage::SCANNED] {
        let mut app = harness::app();
        app.add_plugins(GamePlugin {
            units: 1_000,
            stage,
        })
        .add_plugins(ChangeAuditPlugin::<Health>::default())
        .run_frames(20);
        let audit = app.world().resource::<ChangeAudit>();
        audit.assert_no_redundant();
        audit.assert_no_silent();
    }
}
// ANCHOR_END: stays_fixed

#[test]
fn after_the_fix_only_the_units_hit_are_updated() {
    let counts = bars_updated(&snapshot!(stages::idiomatic));
    assert_eq!(counts[0], 10_000);
    assert!(counts[1..].iter().all(|count| (95..=100).contains(count)));
}

#[test]
fn a_system_that_is_switched_on_catches_up() {
    let counts = bars_updated(&snapshot!(stages::switched));
    // The scanned system's first run.
    assert_eq!(counts[2], 10_000);
    // Five frames of hits: the four that it sat out, and this one.
    assert!((450..=500).contains(&counts[6]));
    assert!(counts[7] <= 100);
}
