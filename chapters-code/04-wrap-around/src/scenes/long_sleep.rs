//! Readers that do not run while the counter goes round.

use bevy::{
    ecs::{change_detection::CHECK_TICK_THRESHOLD, system::SystemState},
    prelude::*,
};
use harness::{advance_ticks, fast_forward};

use crate::{
    deadlines::{LAP, SCAN},
    readers::{ChangedUnits, OpenRoster, report, report_as, roster},
    skirmish::Skirmish,
    stored::{LastSave, RosterState, clamp_last_save, clamp_state, save_changed_units},
};

#[derive(Resource)]
struct RosterOpen;

#[derive(Event)]
struct RollCall;

/// A game whose `roster` runs in `Update`, while `RosterOpen` exists.
fn gated_roster() -> Skirmish {
    let mut game = Skirmish::default();
    game.schedule(First);
    game.schedule(Update)
        .add_systems(roster.run_if(resource_exists::<RosterOpen>));
    game
}

fn open_gated_roster(world: &mut World) {
    world.insert_resource(RosterOpen);
    world.run_schedule(Update);
    world.remove_resource::<RosterOpen>();
}

pub fn never_run() {
    let world = &mut gated_roster().world;
    world.run_schedule(Update);
    for _ in 0..2 {
        advance_ticks(world, CHECK_TICK_THRESHOLD);
        info!("the world is at tick {}", world.change_tick().get());
        world.run_schedule(First);
        world.run_schedule(Update);
    }
}

pub fn nine_scans() {
    let mut game = Skirmish::default();
    game.schedule(OpenRoster).add_systems(roster);
    let registered = game.world.register_system(report_as);
    let read = |world: &mut World| {
        world.run_schedule(OpenRoster);
        world
            .run_system_with(registered, "registered system")
            .unwrap();
    };
    read(&mut game.world);
    // ANCHOR: nine_scans
    game.hit(game.knight);
    fast_forward(&mut game.world, 7 * SCAN);
    game.hit(game.goblin);
    fast_forward(&mut game.world, 2 * SCAN);
    read(&mut game.world);
    // ANCHOR_END: nine_scans
    game.hit(game.knight);
    read(&mut game.world);
}

pub fn late_first_run() {
    let mut game = Skirmish::default();
    fast_forward(&mut game.world, 7 * SCAN);
    game.hit(game.goblin);
    game.world
        .run_system_cached_with(report_as, "a first run")
        .unwrap();
}

/// The readers sleep for a lap and 1,000 ticks. The hit is 6,000 ticks old.
fn sleep_for_a_lap(game: &mut Skirmish) {
    fast_forward(&mut game.world, LAP - 5_000);
    game.hit(game.goblin);
    fast_forward(&mut game.world, 6_000);
}

pub fn every_kind_of_reader() {
    let mut game = Skirmish::default();
    game.schedule(OpenRoster).add_systems(roster);
    let world = &mut game.world;
    let registered = world.register_system(report_as);
    world.add_observer(|_: On<RollCall>, units: ChangedUnits| report("observer", &units));
    let mut state = SystemState::<ChangedUnits>::new(world);
    let clamped = RosterState(SystemState::new(world));
    world.insert_resource(clamped);
    world.add_observer(clamp_state);

    let mut read = |world: &mut World| {
        world.run_schedule(OpenRoster);
        world
            .run_system_with(registered, "registered system")
            .unwrap();
        world
            .run_system_cached_with(report_as, "cached system")
            .unwrap();
        world.trigger(RollCall);
        report("SystemState", &state.get(world).unwrap());
        world.resource_scope(|world, mut state: Mut<RosterState>| {
            report("clamped SystemState", &state.0.get(world).unwrap());
        });
    };
    // First runs see everything, and would only crowd the log.
    harness::capture(|| read(world));
    sleep_for_a_lap(&mut game);
    read(&mut game.world);
}

pub fn unclamped_save() {
    save_after_a_lap(Skirmish::default());
}

pub fn clamped_save() {
    let mut game = Skirmish::default();
    game.world.add_observer(clamp_last_save);
    save_after_a_lap(game);
}

fn save_after_a_lap(mut game: Skirmish) {
    let now = game.world.increment_change_tick();
    game.world.insert_resource(LastSave(now));
    sleep_for_a_lap(&mut game);
    game.world.run_system_cached(save_changed_units).unwrap();
    info!("save complete");
}

pub fn missed_scan() {
    nine_scans_behind_a_gate(Some(8));
}

/// Each scan falls due as `First` starts, but for one that does as `Update` starts.
pub fn nine_scans_behind_a_gate(due_at_update: Option<u32>) {
    let mut game = gated_roster();
    open_gated_roster(&mut game.world);
    for scan in 1..=9 {
        if scan == 9 {
            game.hit(game.goblin);
        }
        advance_ticks(&mut game.world, CHECK_TICK_THRESHOLD);
        if due_at_update == Some(scan) {
            info!("scan {scan} falls due as Update starts");
        } else {
            game.world.run_schedule(First);
        }
        game.world.run_schedule(Update);
    }
    open_gated_roster(&mut game.world);
}
