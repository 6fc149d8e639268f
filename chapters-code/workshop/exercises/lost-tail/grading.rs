mod solution;
mod starter;

use bevy::prelude::*;
use bevy_changed_scan::Scan;
use exercises::game::*;

use crate::{Bars, Systems};

graded!(exercises::lost_tail, "After frame 5, the knight has no bar");

type Units<'w, 's> = Query<'w, 's, (Entity, Ref<'static, Health>)>;

/// A scan of the `rows` that it picks, given a table's length, in the first `tables`.
fn scan(tables: usize, rows: fn(usize) -> Vec<usize>) -> Systems {
    let scan = move |units: Units, mut bars: Bars| {
        for (entities, healths) in units.contiguous_iter().unwrap().take(tables) {
            let (last_run, now) = (healths.last_run_tick(), healths.this_run_tick());
            for row in rows(entities.len()) {
                if healths.changed_ticks_slice()[row].is_newer_than(last_run, now) {
                    bars.draw(entities[row], &healths[row]);
                }
            }
        }
    };
    scan.into_configs()
}

wrong!(
    blocks_of_two,
    "has no bar",
    scan(9, |len| (0..len / 2 * 2).collect())
);
wrong!(
    blocks_of_sixty_five,
    "has no bar",
    scan(9, |len| (0..len / 65 * 65).collect())
);
wrong!(
    a_tail_from_row_128,
    "has no bar",
    scan(9, |len| (0..len / 64 * 64).chain(128..len).collect())
);
wrong!(
    a_last_block_that_overlaps,
    "Bars were drawn",
    scan(9, |len| (0..len / 64 * 64)
        .chain(len.saturating_sub(64)..len)
        .collect())
);
wrong!(one_table, "has no bar", scan(1, |len| (0..len).collect()));

right!(
    the_tail_first,
    scan(9, |len| (len / 64 * 64..len)
        .chain(0..len / 64 * 64)
        .collect())
);
right!(bevys_own_filter, update_bars);
right!(row_by_row, |units: Units, mut bars: Bars| {
    units
        .iter()
        .filter(|it| it.1.is_changed())
        .for_each(|(unit, it)| bars.draw(unit, &it));
});

fn always_draw_the_tail(units: Query<(Entity, Ref<Health>)>, mut bars: Bars) {
    for (row, (unit, health)) in units.iter().enumerate() {
        if row >= 128 || health.is_changed() {
            bars.draw(unit, &health);
        }
    }
}

wrong!(
    not_testing_the_last_rows,
    "Bars were drawn",
    always_draw_the_tail
);
right!(the_general_scan, |units: Scan<
    (Entity, &Health),
    Changed<Health>,
>,
                          mut bars: Bars| {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
});
