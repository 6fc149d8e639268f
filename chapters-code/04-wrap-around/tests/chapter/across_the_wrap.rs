use harness::snapshot;
use wrap_around::{
    deadlines::{SCAN, hours},
    scenes::across_the_wrap,
};

#[test]
fn scans_are_an_hour_apart_at_the_pace_that_bevy_assumes() {
    let log = snapshot!(across_the_wrap::deadlines);
    assert_eq!(hours(SCAN, 1_000, 144), 1.0);
    assert_eq!(log.count("39.8 h"), 1);
}

#[test]
fn greater_than_errs_both_ways_at_the_wrap_and_is_newer_than_holds() {
    let log = snapshot!(across_the_wrap::greater_or_newer);
    let newer: Vec<_> = log
        .lines()
        .filter_map(|line| Some(line.split_once("newer: ")?.1 == "true"))
        .collect();
    assert_eq!(newer, [true, false, false, true, false, false]);
    assert_eq!(log.count(">: false newer: true"), 1);
    assert_eq!(log.count(">: true  newer: false"), 1);
}

#[test]
fn without_scans_an_untouched_value_looks_changed_after_a_lap() {
    let log = snapshot!(across_the_wrap::lap_without_scans);
    assert_eq!(log.count("sees nothing"), 4);
    assert_eq!(log.count("5 billion: sees knight and goblin"), 1);
}

#[test]
fn with_scans_an_untouched_value_stays_quiet() {
    let log = snapshot!(across_the_wrap::lap_with_scans);
    assert_eq!(log.count("sees nothing"), 5);
}
