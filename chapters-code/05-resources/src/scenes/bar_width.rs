//! What marks a resource, and who hears of it.

use bevy::{
    ecs::system::{RunSystemOnce, SystemId},
    prelude::*,
    state::app::StatesPlugin,
};
use harness::{RunFrames, on_frames};

use super::{skirmish, widen};
use crate::{bars::*, damage::*, direct::ask_res};

pub fn slider_always_writes() {
    drag_on_frame_3(skirmish().add_systems(PreUpdate, apply_slider));
}

pub fn slider_compares() {
    drag_on_frame_3(skirmish().add_systems(PreUpdate, apply_slider_if_moved));
}

fn drag_on_frame_3(app: &mut App) {
    // ANCHOR: run_if
    app.add_systems(Update, resize_bars.run_if(resource_changed::<BarWidth>));
    // ANCHOR_END: run_if
    app.insert_resource(Slider(50.0)).run_frames(2);
    info!("slider is moved");
    app.insert_resource(Slider(80.0)).run_frames(3);
}

const SAME: BarWidth = BarWidth(50.0);

/// Each acts on a resource that already holds `SAME`.
const ACTIONS: [(&str, fn(&mut World)); 11] = [
    ("read through ResMut", |world| {
        through_res_mut(world, |width| assert!(*width == SAME));
    }),
    ("assign the same value", |world| {
        through_res_mut(world, |mut width| *width = SAME);
    }),
    ("set_if_neq", |world| {
        through_res_mut(world, |mut width| _ = width.set_if_neq(SAME));
    }),
    ("set_if_neq, new value", |world| {
        through_res_mut(world, |mut width| _ = width.set_if_neq(BarWidth(80.0)));
    }),
    ("bypass, new value", |world| {
        through_res_mut(world, |mut width| width.bypass_change_detection().0 = 80.0);
    }),
    ("insert_resource", |world| world.insert_resource(SAME)),
    ("insert_resource_if_neq", |world| {
        world.commands().insert_resource_if_neq(SAME);
        world.flush();
    }),
    ("init_resource", |world| {
        _ = world.init_resource::<BarWidth>()
    }),
    ("get_resource_or_insert_with", |world| {
        world.get_resource_or_insert_with(|| SAME);
    }),
    ("remove, then insert", |world| {
        world.remove_resource::<BarWidth>();
        world.insert_resource(SAME);
    }),
    ("resource_scope, untouched", |world| {
        world.resource_scope(|_, _: Mut<BarWidth>| {});
    }),
];

fn through_res_mut(world: &mut World, action: fn(ResMut<BarWidth>)) {
    let system = move |width: ResMut<BarWidth>| action(width);
    world.run_system_once(system).unwrap();
}

pub fn what_marks() {
    let mut world = World::new();
    let readers: [SystemId<(), bool>; 2] = [
        world.register_system(resource_changed::<BarWidth>),
        world.register_system(resource_added::<BarWidth>),
    ];
    let read = |world: &mut World| {
        readers.map(|reader| {
            if world.run_system(reader).unwrap() {
                "yes"
            } else {
                "-"
            }
        })
    };
    let row = |action, [changed, added]: [&str; 2]| {
        info!("{action:27}{changed:>7}{added:>6}");
    };
    row("", ["changed", "added"]);
    world.insert_resource(SAME);
    row("first insertion", read(&mut world));
    for (name, action) in ACTIONS {
        world.insert_resource(SAME);
        read(&mut world);
        action(&mut world);
        row(name, read(&mut world));
    }
}

#[derive(States, Default, Clone, Debug, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    Battle,
}

/// The battle starts on frame 6, and the width is edited on frame 9.
pub fn late_first_run() {
    let mut app = skirmish();
    let readers = (ask_res, announce_width).chain();
    app.add_plugins(StatesPlugin)
        .init_state::<Screen>()
        .add_systems(PreUpdate, widen.run_if(on_frames([9])))
        .add_systems(Update, readers.run_if(in_state(Screen::Battle)))
        .run_frames(5);
    info!("the battle starts");
    app.insert_resource(NextState::Pending(Screen::Battle))
        .run_frames(4);
}

pub fn buffer_cleared() {
    hit_on_frame_3(skirmish().add_systems(Last, clear_hits));
}

pub fn buffer_cleared_quietly() {
    hit_on_frame_3(skirmish().add_systems(Last, clear_hits_quietly));
}

pub fn hit_on_frame_3(app: &mut App) {
    app.init_resource::<Hits>()
        .add_systems(PreUpdate, hit_goblin.run_if(on_frames([3])))
        .add_systems(Update, show_damage.run_if(resource_changed::<Hits>))
        .run_frames(5);
}
