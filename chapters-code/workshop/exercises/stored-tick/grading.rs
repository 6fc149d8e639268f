mod solution;
mod starter;

use bevy::{
    ecs::{
        change_detection::{CheckChangeTicks, Tick},
        entity::{EntityHashMap, EntityHashSet},
        system::SystemChangeTick,
    },
    prelude::*,
};
use exercises::{
    game::Health,
    stored_tick::{Chosen, SaveSlot},
};

use crate::Systems;

graded!(exercises::stored_tick, "The tick counter has just wrapped");

type Slots<'w, 's, F = ()> = Query<'w, 's, &'static mut SaveSlot, F>;

/// A save that writes the units which `is_news` picks, given `saved_at` and the present.
fn save(is_news: fn(&Ref<Health>, Tick, Tick) -> bool) -> Systems {
    let save = move |mut slots: Slots<With<Chosen>>,
                     units: Query<(Entity, Ref<Health>)>,
                     ticks: SystemChangeTick| {
        for mut slot in &mut slots {
            for (unit, health) in &units {
                if is_news(&health, slot.saved_at, ticks.this_run()) {
                    slot.write(unit, &health);
                }
            }
            slot.saved_at = ticks.this_run();
        }
    };
    save.into_configs()
}

fn is_newer(health: &Ref<Health>, saved_at: Tick, now: Tick) -> bool {
    health.last_changed().is_newer_than(saved_at, now)
}

fn clamp(check: On<CheckChangeTicks>, mut slots: Slots) {
    slots
        .iter_mut()
        .for_each(|mut it| _ = it.saved_at.check_tick(*check));
}

wrong!(a_signed_difference, "A save wrote", app => app.add_observer(clamp).add_systems(
    Update,
    save(|it, saved_at, _| it.last_changed().get().wrapping_sub(saved_at.get()) as i32 > 0),
));
wrong!(leaving_out_the_fallen, "does not hold", app => app.add_observer(clamp).add_systems(
    Update,
    save(|it, saved_at, now| it.0 > 0 && is_newer(it, saved_at, now)),
));
wrong!(also_asking_the_systems_own_window, "does not hold", app => app.add_observer(clamp).add_systems(
    Update,
    save(|it, saved_at, now| it.is_changed() && is_newer(it, saved_at, now)),
));
wrong!(clamping_one_slot, "does not hold", app => app.add_systems(Update, save(is_newer)).add_observer(
    |check: On<CheckChangeTicks>, mut slots: Slots| {
        slots.iter_mut().last().map(|mut it| it.saved_at.check_tick(*check));
    },
));
wrong!(restarting_an_old_slot, "does not hold", app => app.add_systems(Update, save(is_newer)).add_observer(
    |check: On<CheckChangeTicks>, mut slots: Slots| {
        for mut slot in &mut slots {
            if slot.saved_at.check_tick(*check) {
                slot.saved_at = check.present_tick();
            }
        }
    },
));

right!(comparing_ages_by_hand, app => app.add_observer(clamp).add_systems(
    Last,
    save(|it, saved_at, now| {
        let age = |tick: Tick| now.get().wrapping_sub(tick.get()).min(Tick::MAX.get());
        age(it.last_changed()) < age(saved_at)
    }),
));
right!(asking_the_ref, app => app.add_observer(clamp).add_systems(
    Update,
    save(|it, saved_at, _| it.is_changed_after(saved_at)),
));
right!(a_dirty_set_for_each_slot, |mut slots: Query<(
    Entity,
    &mut SaveSlot,
    Has<Chosen>
)>,
                                   units: Query<(
    Entity,
    Ref<Health>
)>,
                                   mut dirty: Local<
    EntityHashMap<EntityHashSet>,
>| {
    for (id, mut slot, is_chosen) in &mut slots {
        let dirty = dirty.entry(id).or_default();
        dirty.extend(units.iter().filter(|it| it.1.is_changed()).map(|it| it.0));
        if is_chosen {
            dirty
                .drain()
                .flat_map(|it| units.get(it))
                .for_each(|(unit, it)| slot.write(unit, &it));
        }
    }
});

type Rule = fn(Ref<Health>, &SaveSlot, &SystemChangeTick) -> bool;

fn save_if(
    rule: Rule,
) -> impl Fn(Single<&mut SaveSlot, With<Chosen>>, Query<(Entity, Ref<Health>)>, SystemChangeTick)
{
    move |mut slot, units, ticks| {
        for (unit, health) in units {
            if rule(health, &slot, &ticks) {
                slot.write(unit, &health);
            }
        }
        slot.saved_at = ticks.this_run();
    }
}

wrong!(
    saving_everything,
    "wrote 2 units, but 1",
    save_if(|_, _, _| true)
);
wrong!(
    one_window_for_both_slots,
    "not wrapped yet.\nThe player saved, but",
    save_if(|health, _, _| health.is_changed())
);
wrong!(
    comparing_rightly_but_never_clamping,
    "lain unused",
    save_if(|health, slot, ticks| {
        health
            .last_changed()
            .is_newer_than(slot.saved_at, ticks.this_run())
    })
);
