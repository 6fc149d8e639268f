mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{game::Health, whole_table::Fire};

graded!(exercises::whole_table, "drawn 2000 times in 10 frames");

type Units<'w, 's> = Query<'w, 's, (&'static mut Health, &'static Fire)>;

fn burn((mut health, fire): (Mut<Health>, &Fire)) {
    if fire.0 > 0 {
        health.lose(fire.0);
    }
}

wrong!(one_table, "and should have", |mut units: Units| {
    let rows = units
        .contiguous_iter_mut()
        .unwrap()
        .next()
        .map_or(0, |it| it.1.len());
    units.iter_mut().take(rows).for_each(burn);
});
wrong!(three_fires, "and should have", |mut units: Units| {
    units
        .iter_mut()
        .filter(|it| it.1.0 > 0)
        .take(3)
        .for_each(burn);
});
wrong!(subtracting_past_zero, "panicked", |mut units: Units| {
    units
        .iter_mut()
        .filter(|it| it.1.0 > 0)
        .for_each(|(mut it, fire)| it.0 -= fire.0);
});
wrong!(
    remembering_who_burns,
    "and should have",
    |mut units: Query<(Entity, &mut Health, &Fire)>,
     mut burning: Local<Option<Vec<Entity>>>| {
        let lit = units
            .iter()
            .filter(|it| it.2.0 > 0)
            .map(|it| it.0)
            .collect();
        let burning = burning.get_or_insert(lit);
        units
            .iter_mut()
            .filter(|it| burning.contains(&it.0))
            .for_each(|it| burn((it.1, it.2)));
    }
);
wrong!(
    stamping_from_the_first_fire_to_the_last,
    "Bars were drawn",
    |mut units: Units| {
        for (mut healths, fires) in units.contiguous_iter_mut().unwrap() {
            let first = fires.iter().position(|it| it.0 > 0).unwrap_or(0);
            let end = fires
                .iter()
                .rposition(|it| it.0 > 0)
                .map_or(0, |row| row + 1);
            for (row, fire) in fires.iter().enumerate().take(end).skip(first) {
                healths.bypass_change_detection()[row].lose(fire.0);
                healths.changed_ticks_slice_mut()[row] = healths.this_run_tick();
            }
        }
    }
);

right!(in_parallel, |mut units: Units| units
    .par_iter_mut()
    .for_each(burn));
right!(comparing_values, |mut units: Units| {
    for (mut health, fire) in &mut units {
        health.set_if_neq(Health(health.0.saturating_sub(fire.0)));
    }
});
right!(two_passes, |mut units: Units| {
    for (mut healths, fires) in units.contiguous_iter_mut().unwrap() {
        let now = healths.this_run_tick();
        let values = healths.bypass_change_detection().iter_mut();
        values
            .zip(fires)
            .for_each(|(health, fire)| health.lose(fire.0));
        let ticks = healths.changed_ticks_slice_mut().iter_mut();
        ticks
            .zip(fires)
            .filter(|it| it.1.0 > 0)
            .for_each(|it| *it.0 = now);
    }
});

fn burn_unseen(units: Query<(&mut Health, &Fire)>) {
    for (mut health, fire) in units {
        health.bypass_change_detection().lose(fire.0);
    }
}

wrong!(
    always_bypassing,
    "unit 7 has 96 health but its bar shows 98",
    burn_unseen
);

right!(an_ordinary_loop, |units: Units| units
    .into_iter()
    .for_each(burn));
