mod solution;
mod starter;

use std::ops::Range;

use exercises::game::FULL_HEALTH;
use summary_ticks::{bevy_ecs::prelude::*, components::Health};

graded!(
    stale_summary,
    "On frame 1 the goblin healed to 91, but its bar was not",
    |schedule, systems| schedule.add_systems(systems)
);

type Units<'w, 's> = Query<'w, 's, &'static mut Health>;

/// Heals the `spans` that it picks from each of the first `tables`, given the hurt rows.
fn heal(tables: usize, spans: fn(&[u32]) -> Vec<Range<u32>>) -> impl Fn(Units) {
    move |mut units| {
        for mut healths in units.contiguous_iter_mut().unwrap().take(tables) {
            let hurt = (0..).zip(healths.iter()).filter(|it| it.1.0 < FULL_HEALTH);
            for span in spans(&hurt.map(|it| it.0).collect::<Vec<_>>()) {
                for health in healths.reborrow().slice(span).iter_mut() {
                    health.0 = (health.0 + 1).min(FULL_HEALTH);
                }
            }
        }
    }
}

fn singly(rows: &[u32]) -> Vec<Range<u32>> {
    rows.iter().map(|&row| row..row + 1).collect()
}

wrong!(
    the_first_who_is_hurt,
    "and should have",
    heal(9, |rows| singly(&rows[..rows.len().min(1)]))
);
wrong!(one_table, "and should have", heal(1, singly));
wrong!(
    one_slice_from_first_to_last,
    "were marked",
    heal(9, |rows| Vec::from_iter(
        rows.first().map(|&row| row..rows[rows.len() - 1] + 1)
    ))
);
wrong!(
    a_slice_from_the_start,
    "were marked",
    heal(9, |rows| Vec::from_iter(rows.last().map(|&row| 0..row + 1)))
);
wrong!(
    moving_the_summary_through_row_zero,
    "were marked",
    |mut units: Units| {
        for mut healths in units.contiguous_iter_mut().unwrap() {
            for row in 0..healths.len() {
                if healths[row].0 < FULL_HEALTH {
                    healths.bypass_change_detection()[row].0 += 1;
                    healths.changed_ticks_slice_mut()[row] = healths.this_run_tick();
                    healths.reborrow().slice(0..1).mark_all_as_changed();
                }
            }
        }
    }
);

right!(
    a_slice_for_each_run,
    heal(9, |rows| {
        let runs = rows.chunk_by(|a, b| a + 1 == *b);
        runs.map(|run| run[0]..run[0] + run.len() as u32).collect()
    })
);
right!(in_parallel, |mut units: Units| {
    units
        .par_iter_mut()
        .for_each(|mut it| _ = it.set_if_neq(Health(FULL_HEALTH.min(it.0 + 1))));
});
right!(inserting, |units: Query<(Entity, &Health)>,
                   mut commands: Commands| {
    for (unit, health) in units.iter().filter(|it| it.1.0 < FULL_HEALTH) {
        commands.entity(unit).insert(Health(health.0 + 1));
    }
});

wrong!(
    marking_the_whole_table,
    "1 of 100 units healed, but 100 were marked",
    heal(9, |_| Vec::from_iter(Some(0..100)))
);
right!(an_ordinary_loop, |units: Units| {
    units
        .into_iter()
        .filter(|it| it.0 < FULL_HEALTH)
        .for_each(|mut it| it.0 += 1);
});
