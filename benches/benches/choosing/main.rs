//! A whole frame of each technique: the writer, the reader and their upkeep.

use std::cell::{LazyCell, RefCell};

use benches::{Changes, Suite};
use choosing::{FULL_HEALTH, TECHNIQUES, Technique, WRITER_ALONE};

/// Ascending, so that no case finds buffers that a busier one has grown.
const PERCENTS: [f64; 5] = [0.0, 0.1, 1.0, 10.0, 100.0];

fn main() {
    let suite = &mut Suite::default();
    for units in [1_000, 10_000, 100_000, 1_000_000] {
        let percents = match units {
            // A million hits in each round would take minutes to measure.
            1_000_000 => &PERCENTS[..4],
            _ => &PERCENTS,
        };
        for technique in TECHNIQUES {
            frames(suite, &units.to_string(), technique, units, percents);
        }
    }
    frames(suite, "floor", WRITER_ALONE, 100_000, &[100.0]);
}

fn frames(
    suite: &mut Suite,
    group: &str,
    technique: Technique,
    units: usize,
    percents: &[f64],
) {
    let has_reader = technique.name != WRITER_ALONE.name;
    // One battle for all the percents: a large one is slower to set up than to time.
    let shared = LazyCell::new(|| {
        RefCell::new(((technique.start)(units), vec![FULL_HEALTH; units]))
    });
    for &percent in percents {
        suite.time_part(
            &format!("{group}/{}/{percent}%", technique.name),
            || {
                (
                    shared.borrow_mut(),
                    Changes::new((0..units).collect(), percent),
                )
            },
            |(shared, changes), stopwatch| {
                let (battle, healths) = &mut **shared;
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
}
