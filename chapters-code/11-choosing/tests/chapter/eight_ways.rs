use choosing::{FULL_HEALTH, TECHNIQUES, scenes::eight_ways};
use harness::{Log, snapshot};

/// The techniques whose line contains `text`.
fn techniques_with(log: &Log, text: &str) -> Vec<&'static str> {
    let lines = TECHNIQUES.iter().zip(log.lines());
    let matching = lines.filter(|(_, line)| line.contains(text));
    matching.map(|(technique, _)| technique.name).collect()
}

#[test]
fn every_technique_keeps_every_bar_right() {
    const UNITS: usize = 200;
    for technique in TECHNIQUES {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut battle = (technique.start)(UNITS);
        let mut healths = [FULL_HEALTH; UNITS];
        for hits in [0, 1, 0, 0, 20, 200, 0, 600, 3] {
            // Drawn with repeats.
            let hits: Vec<_> = (0..hits).map(|_| rng.usize(..UNITS)).collect();
            hits.iter().for_each(|&unit| healths[unit] -= 1);
            battle.aim(&hits);
            battle.frame();

            let bars: Vec<_> = (0..UNITS).map(|unit| battle.bar(unit)).collect();
            assert_eq!(bars, healths, "{}", technique.name);
            if hits.is_empty() && technique.name != "No filter" {
                assert_eq!(battle.bars_set(), 0, "{}", technique.name);
            }
        }
    }
}

#[test]
fn ticks_and_markers_merge_repeated_hits() {
    let log = snapshot!(eight_ways::three_hits);
    assert_eq!(log.count("bar is down 3"), 8);
    assert_eq!(
        techniques_with(&log, "bars set: 1"),
        ["Changed", "Scan", "Scan + summary (0.20)", "Marker"]
    );
    assert_eq!(
        techniques_with(&log, "bars set: 3"),
        ["Messages", "Observer", "Dirty list"]
    );
}

#[test]
fn a_writer_that_does_not_report_leaves_a_stale_bar() {
    let log = snapshot!(eight_ways::second_writer);
    assert_eq!(
        techniques_with(&log, "STALE"),
        ["Marker", "Messages", "Dirty list"]
    );
}
