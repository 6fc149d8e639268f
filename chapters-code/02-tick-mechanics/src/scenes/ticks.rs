//! The counter, the stamps and the window, read from a real world.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};
use harness::{RunFrames, on_frames};

use super::{
    stage::{app_with_goblin, count_lines, hit},
    table::Table,
};
use crate::{
    game::{Goblin, Health, Position, goblin, knight},
    trace::{hit_three_times, trace_health},
    watcher::Watcher,
};

pub fn counter() {
    fn idle() {}
    let table = Table::new(33, &["ticks"]);
    let row = |label, app: &mut App| {
        app.update();
        let before = app.world().read_change_tick().get();
        app.update();
        table.row(label, &[app.world().read_change_tick().get() - before]);
    };
    row("App::new()", &mut App::new());
    row("with one system", App::new().add_systems(Update, idle));
    row(
        "with three systems",
        App::new().add_systems(Update, (idle, idle, idle)),
    );
    row(
        "with one system, run_if(|| true)",
        App::new().add_systems(Update, idle.run_if(|| true)),
    );
    row(
        "with one system, run_if(|| false)",
        App::new().add_systems(Update, idle.run_if(|| false)),
    );
}

pub fn traced() {
    let hit = hit_three_times.run_if(on_frames([3]));
    app_with_goblin()
        .add_systems(Update, (hit, trace_health).chain())
        .run_frames(4);
}

pub fn with_ignores_ticks() {
    let world = &mut World::new();
    let mut with = Watcher::<With<Health>>::new(world);
    let mut changed = Watcher::<Changed<Health>>::new(world);
    let table = Table::new(15, &["With", " Changed"]);
    let mut row = |label, world: &World| {
        table.row(label, &[with.take(world).len(), changed.take(world).len()]);
    };

    world.spawn(knight());
    let goblin = world.spawn(goblin()).id();
    row("spawn two units", world);
    row("do nothing", world);
    hit(world, goblin);
    row("hit one", world);
}

pub fn memory() {
    const UNITS: usize = 100_000;
    let mut world = World::new();
    let columns = [
        ("Position", world.register_component::<Position>()),
        ("Health", world.register_component::<Health>()),
        ("Goblin (a marker)", world.register_component::<Goblin>()),
    ];
    let army = (0..UNITS).map(|_| (Position::default(), Health(100), Goblin));
    let army: Vec<_> = world.spawn_batch(army).collect();
    let storage = &world.storages().tables[world.entity(army[0]).location().table_id];

    let table = Table::new(17, &["value bytes", "tick bytes"]);
    for (label, id) in columns {
        let info = world.components().get_info(id).expect("it is registered");
        let stamps = [
            storage.get_added_ticks_slice_for(id),
            storage.get_changed_ticks_slice_for(id),
        ];
        let ticks = stamps.into_iter().flatten().map(size_of_val).sum();
        table.row(label, &[info.layout().size() * UNITS, ticks]);
    }
}

pub fn every_five_seconds() {
    fn hit() {
        info!("hit");
    }
    fn at_multiples_of_five(time: Res<Time>) -> bool {
        time.elapsed_secs().floor() % 5.0 == 0.0
    }
    let frames = Duration::from_secs(6).div_duration_f64(harness::FRAME_TIME);
    let table = Table::new(35, &["hits"]);
    for (label, system) in [
        (
            "elapsed_secs().floor() % 5.0 == 0.0",
            hit.run_if(at_multiples_of_five),
        ),
        (
            "a Timer, through on_timer(5 s)",
            hit.run_if(on_timer(Duration::from_secs(5))),
        ),
    ] {
        let mut app = harness::app();
        let hits = count_lines(app.add_systems(Update, system), frames as u32, "hit");
        table.row(label, &[hits.iter().sum::<usize>()]);
    }
}
