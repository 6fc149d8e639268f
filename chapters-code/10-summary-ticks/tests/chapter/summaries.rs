use harness::{Log, snapshot};
use summary_ticks::scenes::summaries;

/// The row of `log` that starts with `event`, without its padding.
fn after(log: &Log, event: &str) -> String {
    let row = log.lines().find_map(|line| line.strip_prefix(event));
    Vec::from_iter(row.unwrap().split_whitespace()).join(" ")
}

#[test]
fn the_summary_is_false_when_quiet_true_after_a_hit_and_none_without_opting_in() {
    let log = snapshot!(summaries::one_hit);
    assert_eq!(after(&log, "nothing"), "0 0 1000 rows: Some(false)");
    assert_eq!(
        after(&log, "one goblin is hit"),
        "1 1 1000 rows: Some(true)"
    );
    assert_eq!(after(&log, "without the attribute"), "0 0 1000 rows: None");
}

#[test]
fn what_marks_a_row_wakes_its_table_and_a_move_carries_the_mark() {
    let log = snapshot!(summaries::other_events);
    assert_eq!(after(&log, "spawn"), "1 1 1001 rows: Some(true)");
    assert_eq!(after(&log, "despawn"), "0 0 1000 rows: Some(false)");
    assert_eq!(
        after(&log, "change table"),
        "0 0 999 rows: Some(false), 1 rows: Some(false)"
    );
    assert_eq!(
        after(&log, "hit, then change table"),
        "1 1 998 rows: Some(true), 2 rows: Some(true)"
    );
}

#[test]
fn a_hit_in_the_hot_table_leaves_the_cold_one_quiet() {
    let log = snapshot!(summaries::hot_and_cold);
    assert_eq!(
        after(&log, "a fighter is hit"),
        "1 1 990 rows: Some(false), 10 rows: Some(true)"
    );
}

/// The first assertion fails once Bevy updates the summary for such writes.
#[test]
fn a_tick_stamped_by_hand_is_lost_and_a_slice_of_one_row_is_not() {
    let log = snapshot!(summaries::stale_summary);
    assert_eq!(after(&log, "stamp_by_hand"), "1 0 1000 rows: Some(false)");
    assert_eq!(after(&log, "write_row"), "1 1 1000 rows: Some(true)");
}
