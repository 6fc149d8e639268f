mod solution;
mod starter;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_change_audit::ChangeAuditPlugin;
use exercises::{game::*, unknown_writer::*};

use crate::Systems;

graded!(
    exercises::unknown_writer,
    "4 units arrived and then health changed 6 times"
);

type Eaters<'w, 's> = Query<'w, 's, (&'static mut Health, &'static Rations)>;

fn feed((mut health, rations): (Mut<Health>, &Rations)) {
    let mut fed = *health;
    rations.feed(&mut fed);
    health.set_if_neq(fed);
}

fn feed_all(mut units: Eaters) {
    units.iter_mut().for_each(feed);
}

/// The rules in their order, with `eat` in the place of `eat_rations`.
fn with<M>(eat: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Systems {
    (bleed, drink_potions, eat, revive).chain()
}

wrong!(
    eating_first,
    "and should have",
    (feed_all, bleed, drink_potions, revive).chain()
);
wrong!(
    eating_last,
    "and should have",
    (bleed, drink_potions, revive, feed_all).chain()
);
wrong!(
    no_order,
    "and should have",
    (bleed, drink_potions, feed_all, revive)
);
wrong!(
    one_eater,
    "and should have",
    with(|mut units: Eaters| _ = units.iter_mut().next().map(feed))
);
wrong!(
    one_point_for_every_ration,
    "and should have",
    with(|mut units: Eaters| {
        units
            .iter_mut()
            .filter(|it| it.0.0 < FULL_HEALTH)
            .for_each(|mut it| it.0.0 += 1);
    })
);

right!(
    in_parallel,
    with(|mut units: Eaters| units.par_iter_mut().for_each(feed))
);
right!(
    marking_afterwards,
    with(|mut units: Eaters| {
        for (mut health, rations) in &mut units {
            let before = *health;
            rations.feed(health.bypass_change_detection());
            if *health != before {
                health.set_changed();
            }
        }
    })
);
right!(a_schedule_for_each_rule, app => app
    .add_systems(PreUpdate, bleed)
    .add_systems(Update, drink_potions)
    .add_systems(PostUpdate, feed_all)
    .add_systems(Last, revive));

wrong!(
    dropping_the_guilty_rule,
    "the knight has 35 health and should have 40",
    (bleed, drink_potions, revive)
);

#[test]
fn the_audit_names_one_rule_and_is_silent_once_it_is_mended() {
    let log = harness::capture(|| {
        let verdict = check(|app| {
            app.add_plugins(ChangeAuditPlugin::<Health>::default())
                .add_systems(Update, (bleed, drink_potions, eat_rations, revive).chain());
        });
        crate::macros::fails_with(verdict, "Bars were drawn");
    });
    let named =
        ["bleed", "drink_potions", "eat_rations", "revive"].map(|it| log.count(it) > 0);
    assert_eq!(named, [false, false, true, false], "{log}");
    let log = harness::capture(|| solution::grade().unwrap());
    assert_eq!(log.count("eat_"), 0, "{log}");
}
