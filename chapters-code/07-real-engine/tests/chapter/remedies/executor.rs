//! The capstone's remedy for systems too short to be worth a task.

use std::thread;

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::game::*;

pub const TRIALS: &[Trial] = &[short_systems_get_a_schedule_on_one_thread];

// ANCHOR: schedule
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
struct Battle;

fn add_battle_schedule(app: &mut App) {
    let mut battle = Schedule::new(Battle);
    battle.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(battle)
        .world_mut()
        .resource_mut::<MainScheduleOrder>()
        .insert_after(Update, Battle);
}
// ANCHOR_END: schedule

fn short_systems_get_a_schedule_on_one_thread(game: &mut Game) {
    add_battle_schedule(game);
    let main = thread::current().id();
    let on_main_thread = move || assert_eq!(thread::current().id(), main);
    game.goblin();
    game.add(Battle, (cap::<Changed<Health>>, on_main_thread));
    assert_eq!(game.play(), FIRST_AND_THIRD);
}
