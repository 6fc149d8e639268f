//! The files that learners were given in the first release, as they were. Their copies
//! must go on compiling and getting the same verdicts, so never edit these.

macro_rules! still_graded {
    ($($exercise:ident { $($file:item)* })*) => {$(
        mod $exercise {
            $($file)*

            #[test]
            fn the_starter_still_fails_and_the_solution_still_passes() {
                assert!(starter::grade().is_err());
                solution::grade().unwrap();
            }
        }
    )*};
}

still_graded! {
busy_bars {
mod starter {
//! Draw a bar only when its unit arrives or its health is written.
use bevy::prelude::*;
use exercises::game::{Health, HealthBars};
fn update_bars(units: Query<(Entity, &Health)>, mut bars: ResMut<HealthBars>) {
    for (unit, health) in &units {
        bars.draw(unit, health);
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}
workshop::check!(exercises::busy_bars, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::game::{Health, HealthBars};
fn update_bars(
    wounded_or_new: Query<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    for (unit, health) in &wounded_or_new {
        bars.draw(unit, health);
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}
workshop::check!(exercises::busy_bars, plugin);
}
}

frame_late {
mod starter {
//! Make every bar right by the end of the frame in which its unit arrives or is hit.
use bevy::prelude::*;
use exercises::{
    frame_late::call_for_help,
    game::{take_hits, update_bars},
};
fn plugin(app: &mut App) {
    let systems = (update_bars, take_hits, call_for_help);
    app.add_systems(Update, systems.chain_ignore_deferred());
}
workshop::check!(exercises::frame_late, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::{
    frame_late::call_for_help,
    game::{take_hits, update_bars},
};
fn plugin(app: &mut App) {
    let writers = (take_hits, call_for_help);
    app.add_systems(Update, (writers, update_bars).chain());
}
workshop::check!(exercises::frame_late, plugin);
}
}

ghost_bars {
mod starter {
//! Erase the bar of every unit that dies.
use bevy::prelude::*;
use exercises::game::{Health, HealthBars};
fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}
fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, erase_bars);
}
workshop::check!(exercises::ghost_bars, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::game::{Health, HealthBars};
fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}
fn plugin(app: &mut App) {
    // Removals expire, so their reader must run on every frame.
    app.add_systems(PostUpdate, erase_bars);
}
workshop::check!(exercises::ghost_bars, plugin);
}
}

false_change {
mod starter {
//! Keep healing one point a frame, but leave the bars of healthy units alone.
use bevy::prelude::*;
use exercises::game::{FULL_HEALTH, Health};
fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        health.0 = (health.0 + 1).min(FULL_HEALTH);
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, regenerate);
}
workshop::check!(exercises::false_change, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::game::{FULL_HEALTH, Health};
fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        let healed = Health((health.0 + 1).min(FULL_HEALTH));
        health.set_if_neq(healed);
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, regenerate);
}
workshop::check!(exercises::false_change, plugin);
}
}

unseen_arrows {
mod starter {
//! Make `Changed<Quiver>` match after each shot, and at no other time.
use bevy::prelude::*;
use exercises::unseen_arrows::Quiver;
fn volley(archers: Query<&Quiver>) {
    for quiver in &archers {
        quiver.shoot();
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, volley);
}
workshop::check!(exercises::unseen_arrows, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::unseen_arrows::Quiver;
fn volley(mut archers: Query<&mut Quiver>) {
    for mut quiver in &mut archers {
        if quiver.shoot() {
            quiver.set_changed();
        }
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, volley);
}
workshop::check!(exercises::unseen_arrows, plugin);
}
}

stored_tick {
mod starter {
//! Save exactly the units that changed since the slot was last used, however long ago.
use bevy::{ecs::system::SystemChangeTick, prelude::*};
use exercises::{
    game::Health,
    stored_tick::{Chosen, SaveSlot},
};
fn save(
    mut slot: Single<&mut SaveSlot, With<Chosen>>,
    units: Query<(Entity, Ref<Health>)>,
    ticks: SystemChangeTick,
) {
    for (unit, health) in &units {
        if health.last_changed().get() > slot.saved_at.get() {
            slot.write(unit, &health);
        }
    }
    slot.saved_at = ticks.this_run();
}
fn plugin(app: &mut App) {
    app.add_systems(Update, save);
}
workshop::check!(exercises::stored_tick, plugin);
}
mod solution {
use bevy::{
    ecs::{change_detection::CheckChangeTicks, system::SystemChangeTick},
    prelude::*,
};
use exercises::{
    game::Health,
    stored_tick::{Chosen, SaveSlot},
};
fn save(
    mut slot: Single<&mut SaveSlot, With<Chosen>>,
    units: Query<(Entity, Ref<Health>)>,
    ticks: SystemChangeTick,
) {
    let now = ticks.this_run();
    for (unit, health) in &units {
        if health.last_changed().is_newer_than(slot.saved_at, now) {
            slot.write(unit, &health);
        }
    }
    slot.saved_at = now;
}
fn clamp_slots(check: On<CheckChangeTicks>, mut slots: Query<&mut SaveSlot>) {
    for mut slot in &mut slots {
        slot.bypass_change_detection().saved_at.check_tick(*check);
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, save).add_observer(clamp_slots);
}
workshop::check!(exercises::stored_tick, plugin);
}
}

swallowed_change {
mod starter {
//! Repaint once for each choice of colour, and never while the game is paused.
use bevy::prelude::*;
use exercises::swallowed_change::{BarColour, playing, repaint_bars};
fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        repaint_bars
            .run_if(playing)
            .run_if(resource_changed::<BarColour>),
    );
}
workshop::check!(exercises::swallowed_change, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::swallowed_change::{BarColour, playing, repaint_bars};
fn plugin(app: &mut App) {
    // The gate comes first, so the change is not looked at during a pause.
    let is_due = playing.and_then(resource_changed::<BarColour>);
    app.add_systems(Update, repaint_bars.run_if(is_due));
}
workshop::check!(exercises::swallowed_change, plugin);
}
}

noisy_scratch {
mod starter {
//! Mark `Catapult` as changed when its target is new, and at no other time.
use bevy::prelude::*;
use exercises::{
    game::Health,
    noisy_scratch::{Catapult, choose_target},
};
fn aim(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    catapult.target = choose_target(&units, &mut catapult.scratch);
}
fn plugin(app: &mut App) {
    app.add_systems(Update, aim);
}
workshop::check!(exercises::noisy_scratch, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::{
    game::Health,
    noisy_scratch::{Catapult, choose_target},
};
fn aim(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    // No other system reads the buffer, so none needs to hear of it.
    let scratch = &mut catapult.bypass_change_detection().scratch;
    let target = choose_target(&units, scratch);
    catapult
        .map_unchanged(|catapult| &mut catapult.target)
        .set_if_neq(target);
}
fn plugin(app: &mut App) {
    app.add_systems(Update, aim);
}
workshop::check!(exercises::noisy_scratch, plugin);
}
}

whole_table {
mod starter {
//! Mark the health of burning units, and of no others.
use bevy::prelude::*;
use exercises::{game::Health, whole_table::Fire};
fn burn(mut units: Query<(&mut Health, &Fire)>) -> Result {
    for (mut healths, fires) in units.contiguous_iter_mut()? {
        for (row, fire) in fires.iter().enumerate() {
            if fire.0 > 0 {
                healths[row].lose(fire.0);
            }
        }
    }
    Ok(())
}
fn plugin(app: &mut App) {
    app.add_systems(Update, burn);
}
workshop::check!(exercises::whole_table, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::{game::Health, whole_table::Fire};
fn burn(mut units: Query<(&mut Health, &Fire)>) -> Result {
    for (mut healths, fires) in units.contiguous_iter_mut()? {
        let now = healths.this_run_tick();
        for (row, fire) in fires.iter().enumerate() {
            if fire.0 > 0 {
                healths.bypass_change_detection()[row].lose(fire.0);
                healths.changed_ticks_slice_mut()[row] = now;
            }
        }
    }
    Ok(())
}
fn plugin(app: &mut App) {
    app.add_systems(Update, burn);
}
workshop::check!(exercises::whole_table, plugin);
}
}

sparse_panic {
mod starter {
//! Make `fade` work for every spell, whatever its storage.
use bevy::prelude::*;
use exercises::sparse_panic::{Haste, Shield, Spell};
fn fade<T: Spell>(mut spells: Query<&mut T>) {
    for column in spells.contiguous_iter_mut().unwrap() {
        column.into_iter().for_each(T::fade);
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, (fade::<Shield>, fade::<Haste>));
}
workshop::check!(exercises::sparse_panic, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::sparse_panic::{Haste, Shield, Spell};
fn fade<T: Spell>(mut spells: Query<&mut T>) {
    if let Ok(tables) = spells.contiguous_iter_mut() {
        tables.for_each(|column| column.into_iter().for_each(T::fade));
    } else {
        spells.iter_mut().for_each(|mut spell| spell.fade());
    }
}
fn plugin(app: &mut App) {
    app.add_systems(Update, (fade::<Shield>, fade::<Haste>));
}
workshop::check!(exercises::sparse_panic, plugin);
}
}

lost_tail {
mod starter {
//! Draw the bar of every unit that changed, in an army of any size.
use bevy::prelude::*;
use exercises::game::{Health, HealthBars};
fn update_bars(
    units: Query<(Entity, Ref<Health>)>,
    mut bars: ResMut<HealthBars>,
) -> Result {
    for (entities, healths) in units.contiguous_iter()? {
        let (last_run, now) = (healths.last_run_tick(), healths.this_run_tick());
        for (block, ticks) in healths.changed_ticks_slice().chunks_exact(64).enumerate() {
            let mut mask = 0_u64;
            for (bit, tick) in ticks.iter().enumerate() {
                mask |= u64::from(tick.is_newer_than(last_run, now)) << bit;
            }
            while mask != 0 {
                let row = block * 64 + mask.trailing_zeros() as usize;
                bars.draw(entities[row], &healths[row]);
                mask &= mask - 1;
            }
        }
    }
    Ok(())
}
fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}
workshop::check!(exercises::lost_tail, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::game::{Health, HealthBars};
use bevy_changed_scan::ChangedScan;
fn update_bars(changed: ChangedScan<Health>, mut bars: ResMut<HealthBars>) {
    changed.for_each(|unit, health| bars.draw(unit, health));
}
fn plugin(app: &mut App) {
    app.add_systems(Update, update_bars);
}
workshop::check!(exercises::lost_tail, plugin);
}
}

stale_summary {
mod starter {
//! Mark each healed row so that a reader who trusts the summary tick finds it.
use exercises::game::FULL_HEALTH;
use summary_ticks::{bevy_ecs::prelude::*, components::Health};
fn regenerate(mut units: Query<&mut Health>) -> Result {
    for mut healths in units.contiguous_iter_mut()? {
        for row in 0..healths.len() {
            if healths[row].0 < FULL_HEALTH {
                healths.bypass_change_detection()[row].0 += 1;
                healths.changed_ticks_slice_mut()[row] = healths.this_run_tick();
            }
        }
    }
    Ok(())
}
fn add_systems(schedule: &mut Schedule) {
    schedule.add_systems(regenerate);
}
workshop::check!(stale_summary, add_systems);
}
mod solution {
use exercises::game::FULL_HEALTH;
use summary_ticks::{bevy_ecs::prelude::*, components::Health};
fn regenerate(mut units: Query<&mut Health>) -> Result {
    for mut healths in units.contiguous_iter_mut()? {
        for row in 0..healths.len() as u32 {
            // A column of one row, which still shares the table's summary.
            let mut health = healths.reborrow().slice(row..row + 1);
            if health[0].0 < FULL_HEALTH {
                health[0].0 += 1;
            }
        }
    }
    Ok(())
}
fn add_systems(schedule: &mut Schedule) {
    schedule.add_systems(regenerate);
}
workshop::check!(stale_summary, add_systems);
}
}

unknown_writer {
mod starter {
//! Find the rule that marks `Health` for nothing, and put a quiet one in its place.
use bevy::prelude::*;
use exercises::unknown_writer::*;
fn plugin(app: &mut App) {
    app.add_systems(Update, (bleed, drink_potions, eat_rations, revive).chain());
}
workshop::check!(exercises::unknown_writer, plugin);
}
mod solution {
use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use exercises::{game::Health, unknown_writer::*};
fn eat_quietly(mut units: Query<(&mut Health, &Rations)>) {
    for (mut health, rations) in &mut units {
        let mut fed = *health;
        rations.feed(&mut fed);
        health.set_if_neq(fed);
    }
}
fn plugin(app: &mut App) {
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
    app.add_systems(Update, (bleed, drink_potions, eat_quietly, revive).chain());
}
workshop::check!(exercises::unknown_writer, plugin);
}
}

slow_frame {
mod starter {
//! Make the bars and the map right on every frame, with no work wasted.
use std::time::Duration;
use bevy::{prelude::*, time::common_conditions::on_timer};
use exercises::{
    game::{FULL_HEALTH, Health, HealthBars, take_hits},
    slow_frame::{Position, Velocity, bury_dead},
};
fn march(mut units: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut units {
        position.0 += velocity.0;
    }
}
fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        let health = health.bypass_change_detection();
        health.0 = (health.0 + 1).min(FULL_HEALTH);
    }
}
fn draw_bars(units: Query<(Entity, &Health)>, mut bars: ResMut<HealthBars>) {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
}
fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}
fn plugin(app: &mut App) {
    let tidy = erase_bars.run_if(on_timer(Duration::from_millis(250)));
    let battle = (take_hits, bury_dead, regenerate).chain();
    app.add_systems(Update, (march, draw_bars, battle, tidy).chain());
}
workshop::check!(exercises::slow_frame, plugin);
}
mod solution {
use bevy::prelude::*;
use exercises::{
    game::{FULL_HEALTH, Health, HealthBars, take_hits},
    slow_frame::{Position, Velocity, bury_dead},
};
fn march(mut units: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut units {
        if velocity.0 != Vec2::ZERO {
            position.0 += velocity.0;
        }
    }
}
fn regenerate(mut units: Query<&mut Health>) {
    for mut health in &mut units {
        if health.0 < FULL_HEALTH {
            health.0 += 1;
        }
    }
}
fn draw_bars(
    units: Query<(Entity, &Health), Changed<Health>>,
    mut bars: ResMut<HealthBars>,
) {
    units
        .iter()
        .for_each(|(unit, health)| bars.draw(unit, health));
}
fn erase_bars(mut dead: RemovedComponents<Health>, mut bars: ResMut<HealthBars>) {
    dead.read().for_each(|unit| bars.erase(unit));
}
fn plugin(app: &mut App) {
    let battle = (take_hits, bury_dead, regenerate).chain();
    app.add_systems(Update, (march, battle, draw_bars, erase_bars).chain());
}
workshop::check!(exercises::slow_frame, plugin);
}
}
}
