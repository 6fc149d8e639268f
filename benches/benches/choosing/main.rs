//! A whole frame of each technique: the writer, the reader and their upkeep.

use benches::{Changes, Suite};
use choosing::{FULL_HEALTH, TECHNIQUES, Technique, WRITER_ALONE};

const PERCENTS: [f64; 5] = [0.0, 0.1, 1.0, 10.0, 100.0];

fn main() {
    let suite = &mut Suite::default();
    for units in [1_000, 10_000, 100_000, 1_000_000] {
        for percent in PERCENTS {
            // A million hits in each round would take minutes to measure.
            if units == 1_000_000 && percent == 100.0 {
                continue;
            }
            for technique in TECHNIQUES {
                frames(suite, &units.to_string(), technique, units, percent);
            }
        }
    }
    for percent in [1.0, 100.0] {
        frames(suite, "floor", WRITER_ALONE, 100_000, percent);
    }
}

fn frames(
    suite: &mut Suite,
    group: &str,
    technique: Technique,
    units: usize,
    percent: f64,
) {
    let has_reader = technique.name != WRITER_ALONE.name;
    suite.time_part(
        &format!("{group}/{}/{percent}%", technique.name),
        || {
            let changes = Changes::new((0..units).collect(), percent);
            ((technique.start)(units), changes, vec![FULL_HEALTH; units])
        },
        |(battle, changes, healths), stopwatch| {
            let hits = changes.draw();
            battle.aim(hits);
            stopwatch.time(|| battle.frame());
            if has_reader {
                for &unit in hits {
                    healths[unit] -= 1;
                    assert_eq!(battle.bar(unit), healths[unit]);
                }
            }
        },
    );
}
