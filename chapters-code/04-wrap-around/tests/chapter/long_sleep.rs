use harness::{Log, capture, snapshot};
use wrap_around::{deadlines::SCAN, scenes::long_sleep};

const WARNING: &str = "roster' has not run for 3258167296 ticks";

fn seen_by<'a>(log: &'a Log, reader: &str) -> Vec<&'a str> {
    log.lines()
        .filter_map(|line| line.strip_prefix(reader)?.strip_prefix(" sees "))
        .collect()
}

#[test]
fn a_long_sleep_loses_the_oldest_change_and_a_registered_system_loses_both() {
    let log = snapshot!(long_sleep::nine_scans);
    assert_eq!((9 * SCAN, 2 * SCAN), (4_665_600_000, 1_036_800_000));
    assert_eq!(
        seen_by(&log, "scheduled system"),
        ["knight and goblin", "goblin", "knight"]
    );
    assert_eq!(
        seen_by(&log, "registered system"),
        ["knight and goblin", "nothing", "knight"]
    );
    assert_eq!(log.count(WARNING), 3);
}

#[test]
fn a_system_that_never_ran_is_warned_about_from_the_first_scan() {
    let log = snapshot!(long_sleep::never_run);
    assert_eq!(log.count(WARNING), 2);
}

#[test]
fn a_first_run_does_not_see_what_is_too_old() {
    let log = snapshot!(long_sleep::late_first_run);
    assert_eq!(seen_by(&log, "a first run"), ["goblin"]);
}

#[test]
fn only_readers_that_are_clamped_see_a_recent_change_after_a_lap() {
    let log = snapshot!(long_sleep::every_kind_of_reader);
    for reader in ["scheduled system", "clamped SystemState"] {
        assert_eq!(seen_by(&log, reader), ["goblin"], "{reader}");
    }
    for reader in [
        "registered system",
        "cached system",
        "observer",
        "SystemState",
    ] {
        assert_eq!(seen_by(&log, reader), ["nothing"], "{reader}");
    }
    assert_eq!(log.count("WARN"), log.count(WARNING));
}

#[test]
fn a_scan_skips_the_schedule_that_starts_it() {
    let log = snapshot!(long_sleep::missed_scan);
    assert_eq!(seen_by(&log, "scheduled system")[1], "nothing");

    let log = capture(|| long_sleep::nine_scans_behind_a_gate(None));
    assert_eq!(seen_by(&log, "scheduled system")[1], "goblin");
}

#[test]
fn a_stored_tick_hides_a_recent_change_after_a_lap() {
    let log = snapshot!(long_sleep::unclamped_save);
    assert_eq!(log.count("is saved"), 0);
}

#[test]
fn an_observer_of_the_scan_keeps_a_stored_tick_right() {
    let log = snapshot!(long_sleep::clamped_save);
    assert_eq!(
        (log.count("is saved"), log.count("goblin is saved")),
        (1, 1)
    );
}
