//! Summary ticks and parallel contiguous queries, on `bevy_ecs` 0.20.

mod reading;
mod threads;
mod worlds;
mod writing;

use benches::Suite;

const UNITS: usize = 100_000;

fn main() {
    let suite = &mut Suite::default();
    reading::idle(suite);
    reading::hits(suite);
    reading::hot_and_cold(suite);
    writing::writers(suite);
    threads::light_and_heavy(suite);
}
