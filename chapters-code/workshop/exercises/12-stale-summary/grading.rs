mod solution;
mod starter;

use exercises::game::FULL_HEALTH;
use stale_summary::check;
use summary_ticks::{bevy_ecs::prelude::*, components::Health};

graded!(
    stale_summary,
    "On frame 2 the goblin healed to 92, but its bar was not"
);

#[test]
fn marking_the_whole_table_fails() {
    fn heal(mut units: Query<&mut Health>) {
        for health in units.contiguous_iter_mut().unwrap().flatten() {
            health.0 = FULL_HEALTH.min(health.0 + 1);
        }
    }
    let verdict = check(|schedule| _ = schedule.add_systems(heal));
    crate::fails_with(verdict, "1 of 100 units healed, but 100 were marked");
}

#[test]
fn an_ordinary_loop_passes_too() {
    fn heal(units: Query<&mut Health>) {
        let wounded = units.into_iter().filter(|health| health.0 < FULL_HEALTH);
        wounded.for_each(|mut health| health.0 += 1);
    }
    check(|schedule| _ = schedule.add_systems(heal)).unwrap();
}
