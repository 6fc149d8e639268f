//! Run conditions, alone and combined.

use bevy::{ecs::system::SystemId, prelude::*};
use harness::{Frame, RunFrames, on_frames};

use super::{say, skirmish, widen};
use crate::{
    bars::{BarWidth, limit_width},
    settings::{Volume, fade_in_volume},
};

/// The life of a resource. Each condition is asked once after each step.
const STEPS: [(&str, fn(&mut World)); 7] = [
    ("absent", |_| {}),
    ("insert", insert),
    ("idle", |_| {}),
    ("write", |world| world.resource_mut::<BarWidth>().0 = 80.0),
    ("swap", |world| {
        remove(world);
        insert(world);
    }),
    ("remove", remove),
    ("blink", |world| {
        insert(world);
        remove(world);
    }),
];

fn insert(world: &mut World) {
    world.insert_resource(BarWidth(50.0));
}

fn remove(world: &mut World) {
    world.remove_resource::<BarWidth>();
}

pub fn family() {
    for (number, (step, _)) in (1..).zip(STEPS) {
        info!("step {number}: {step}");
    }
    table_row("resource_...", ["1", "2", "3", "4", "5", "6", "7"]);
    follow("exists", resource_exists::<BarWidth>);
    follow("added", resource_added::<BarWidth>);
    follow("changed", resource_changed::<BarWidth>);
    follow(
        "exists_and_changed",
        resource_exists_and_changed::<BarWidth>,
    );
    follow(
        "changed_or_removed",
        resource_changed_or_removed::<BarWidth>,
    );
    follow("removed", resource_removed::<BarWidth>);
    follow("equals", resource_equals(BarWidth(50.0)));
    follow(
        "exists_and_equals",
        resource_exists_and_equals(BarWidth(50.0)),
    );
}

fn follow<M>(name: &str, condition: impl IntoSystem<(), bool, M> + 'static) {
    let mut world = World::new();
    let condition: SystemId<(), bool> = world.register_system(condition);
    let answers = STEPS.map(|(_, step)| {
        step(&mut world);
        match world.run_system(condition) {
            Ok(true) => "y",
            Ok(false) => "-",
            Err(_) => "E",
        }
    });
    table_row(name, answers);
}

fn table_row(name: &str, cells: [&str; STEPS.len()]) {
    let cells = cells.map(|cell| format!("{cell:>3}")).concat();
    info!("{name:18}{cells}");
}

/// The game is paused for frames 2 and 3.
pub fn unpaused(frame: Res<Frame>) -> bool {
    !(2..=3).contains(&frame.0)
}

pub fn change_while_paused() {
    // ANCHOR: gates
    let changed = resource_changed::<BarWidth>;
    let readers = (
        say("two run_ifs").run_if(unpaused).run_if(changed),
        (say("nested").run_if(changed),).run_if(unpaused),
        say("change first").run_if(changed.and_then(unpaused)),
        say("gate first").run_if(unpaused.and_then(changed)),
    );
    // ANCHOR_END: gates
    skirmish()
        .add_systems(PreUpdate, widen.run_if(on_frames([2])))
        .add_systems(Update, readers.chain())
        .run_frames(5);
}

pub fn either_of_two() {
    // ANCHOR: either
    let width = resource_changed::<BarWidth>;
    let volume = resource_changed::<Volume>;
    let readers = (
        say("or_else").run_if(width.or_else(volume)),
        say("or_eager").run_if(width.or_eager(volume)),
    );
    // ANCHOR_END: either
    let writers = (widen, fade_in_volume, say("volume is raised")).chain();
    skirmish()
        .init_resource::<Volume>()
        .add_systems(PreUpdate, writers.run_if(on_frames([4])))
        .add_systems(Update, readers.chain())
        .run_frames(6);
}

pub fn wakes_itself() {
    skirmish()
        .add_systems(Update, limit_width.run_if(resource_changed::<BarWidth>))
        .run_frames(4);
}
