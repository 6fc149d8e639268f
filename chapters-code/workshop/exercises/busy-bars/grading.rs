mod solution;
mod starter;

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use exercises::game::*;

use crate::Bars;

graded!(exercises::busy_bars, "drawn 131 times in 60 frames");

type Units<'w, 's, F = ()> = Query<'w, 's, (Entity, Ref<'static, Health>), F>;

wrong!(
    only_the_first_change,
    "has no bar",
    |units: Units<Changed<Health>>, mut bars: Bars| {
        units
            .iter()
            .take(2)
            .for_each(|(unit, it)| bars.draw(unit, &it));
    }
);
wrong!(
    only_the_new_and_the_hurt,
    "its bar shows",
    |units: Units, mut bars: Bars| {
        let is_news =
            |it: &Ref<Health>| it.is_added() || it.is_changed() && it.0 < FULL_HEALTH;
        units
            .iter()
            .filter(|it| is_news(&it.1))
            .for_each(|(unit, it)| bars.draw(unit, &it));
    }
);
wrong!(
    skipping_the_fallen,
    "has no bar",
    |units: Units<Changed<Health>>, mut bars: Bars| {
        units
            .iter()
            .filter(|it| it.1.0 > 0)
            .for_each(|(unit, it)| bars.draw(unit, &it));
    }
);
wrong!(
    all_when_any_changed,
    "Bars were drawn",
    |units: Units, mut bars: Bars| {
        if units.iter().any(|it| it.1.is_changed()) {
            units.iter().for_each(|(unit, it)| bars.draw(unit, &it));
        }
    }
);
wrong!(
    remembering_values_by_row,
    "has no bar",
    |units: Units, mut bars: Bars, mut seen: Local<Vec<u32>>| {
        for (row, (unit, health)) in units.iter().enumerate() {
            if seen.get(row) != Some(&health.0) {
                bars.draw(unit, &health);
            }
        }
        *seen = units.iter().map(|it| it.1.0).collect();
    }
);

right!(asking_each_ref, |units: Units, mut bars: Bars| {
    units
        .iter()
        .filter(|it| it.1.is_changed())
        .for_each(|(unit, it)| bars.draw(unit, &it));
});
right!(remembering_values_by_entity, |units: Units,
                                      mut bars: Bars,
                                      mut seen: Local<
    EntityHashMap<u32>,
>| {
    for (unit, health) in &units {
        if seen.insert(unit, health.0) != Some(health.0) {
            bars.draw(unit, &health);
        }
    }
});
right!(in_the_last_schedule, app => app.add_systems(Last, update_bars));

fn draw_once(units: Query<(Entity, &Health), Added<Health>>, mut bars: Bars) {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
}

wrong!(
    added_misses_the_hits,
    "has 70 health but its bar shows 100",
    draw_once
);
