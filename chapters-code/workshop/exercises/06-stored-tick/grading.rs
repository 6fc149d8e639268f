mod solution;
mod starter;

use bevy::{ecs::system::SystemChangeTick, prelude::*};
use exercises::{
    game::Health,
    stored_tick::{Chosen, SaveSlot},
};

graded!(exercises::stored_tick, "The tick counter has just wrapped");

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

cheat!(
    saving_everything,
    save_if(|_, _, _| true),
    "wrote 2 of the units, but 1"
);
cheat!(
    one_window_for_both_slots,
    save_if(|health, _, _| health.is_changed()),
    "not wrapped yet.\nThe player saved, but"
);
cheat!(
    comparing_rightly_but_never_clamping,
    save_if(|health, slot, ticks| {
        health
            .last_changed()
            .is_newer_than(slot.saved_at, ticks.this_run())
    }),
    "lain unused"
);
