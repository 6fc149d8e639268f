//! What uses a window up, and whose window a question is put to.

use bevy::{
    ecs::{
        entity_disabling::Disabled, schedule::ScheduleConfigs, system::ScheduleSystem,
    },
    prelude::*,
};
use harness::{Frame, RunFrames, on_frames};

pub use super::gates::*;
use super::{
    stage::{app_with_goblin, count_lines, hit},
    table::Table,
};
use crate::{
    game::{Health, draw_bar, goblin, hit_goblin, knight, update_bars},
    watcher::Watcher,
    windows::{
        Hud, Selected, SelectedAndChanged, SelectedAndStale, ask_four_ways, require_hud,
        return_early, update_one_bar,
    },
};

#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
struct HudSystems;

/// The HUD is closed on frame 2, when the goblin is hit.
pub fn pausing() {
    let table = Table::new(23, &["open", "closed", "open"]);
    let row = |label, reader: ScheduleConfigs<ScheduleSystem>| {
        let mut app = app_with_goblin();
        app.configure_sets(Update, HudSystems.run_if(any_with_component::<Hud>))
            .add_systems(Update, (hit_goblin.run_if(on_frames([2])), reader).chain());
        let updates = [true, false, true].map(|open| {
            let hud = open.then(|| app.world_mut().spawn(Hud).id());
            let updates = count_lines(&mut app, 1, "bar updated")[0];
            if let Some(hud) = hud {
                app.world_mut().despawn(hud);
            }
            updates
        });
        table.row(label, &updates);
    };

    row("return_early", return_early.into_configs());
    row("require_hud", require_hud.into_configs());
    row(
        "run_if on the system",
        update_bars.run_if(any_with_component::<Hud>),
    );
    row("run_if on its set", update_bars.in_set(HudSystems));
    row("piped to a skipped half", collect.pipe(draw).into_configs());
}

fn collect(units: Query<Entity, Changed<Health>>) -> Vec<Entity> {
    units.iter().collect()
}

fn draw(
    In(changed): In<Vec<Entity>>,
    _hud: Single<&Hud>,
    units: Query<(&Name, &Health)>,
) {
    for unit in changed {
        draw_bar(units.get(unit).expect("it matched a moment ago"));
    }
}

pub fn long_pause() {
    let hit = hit_goblin.run_if(on_frames([2]));
    let awake = |frame: Res<Frame>| !(2..=1001).contains(&frame.0);
    app_with_goblin()
        .add_systems(Update, (hit, update_bars.run_if(awake)).chain())
        .run_frames(1003);
}

pub fn stuck_single() {
    let mut app = app_with_goblin();
    app.world_mut().spawn(knight());
    let hit = hit_goblin.run_if(on_frames([3]));
    app.add_systems(Update, (hit, update_one_bar).chain())
        .run_frames(5);
}

pub fn out_of_sight() {
    let world = &mut World::new();
    let goblin = world.spawn(goblin()).id();

    let mut plain = Watcher::<SelectedAndChanged>::new(world);
    let mut fixed = Watcher::<SelectedAndStale>::new(world);
    let table = Table::new(10, &["AndChanged", " AndStale"]);
    let mut row = |label, world: &World| {
        table.row(label, &[plain.take(world).len(), fixed.take(world).len()]);
    };
    hit(world, goblin);
    row("hit", world);
    world.entity_mut(goblin).insert(Selected);
    row("select", world);
}

pub fn disabled() {
    let world = &mut World::new();
    let goblin = world.spawn(goblin()).id();

    let mut plain = Watcher::<Changed<Health>>::new(world);
    let mut fixed = Watcher::<(Changed<Health>, Allow<Disabled>)>::new(world);
    let table = Table::new(16, &["Changed", " with Allow"]);
    let mut row = |label, world: &World| {
        table.row(label, &[plain.take(world).len(), fixed.take(world).len()]);
    };
    world.entity_mut(goblin).insert(Disabled);
    hit(world, goblin);
    row("disable and hit", world);
    world.entity_mut(goblin).remove::<Disabled>();
    row("enable", world);
    hit(world, goblin);
    row("hit again", world);
}

pub fn borrowed_window() {
    let world = &mut World::new();
    let goblin = world.spawn(goblin()).id();
    let ask = |world: &mut World| -> [bool; 4] {
        let answers: Option<_> = world.run_system_cached(ask_four_ways).unwrap();
        answers.expect("the goblin has health")
    };
    ask(world);

    let before = ask(world);
    hit(world, goblin);
    world.clear_trackers();
    let after = ask(world);

    let table = Table::new(17, &["no hit", " after a hit"]);
    let ways = ["Ref", "EntityRef", "&World", "is_changed_after"];
    for (way, label) in ways.into_iter().enumerate() {
        table.row(label, &[before[way], after[way]]);
    }
}

/// Puts `Changed<Health>` to the world itself, as a test might.
pub fn asking_the_world() {
    let table = Table::new(32, &["matches"]);
    let row = |label, world: &mut World| {
        let mut changed = world.query_filtered::<(), Changed<Health>>();
        table.row(label, &[changed.iter(world).count()]);
    };

    let world = &mut World::new();
    world.spawn(goblin());
    row("spawn in a bare World", world);
    row("ask again", world);
    world.increment_change_tick();
    row("after increment_change_tick()", world);
    world.clear_trackers();
    row("after clear_trackers()", world);

    let mut app = app_with_goblin();
    count_lines(app.add_systems(Update, hit_goblin), 2, "");
    row("after an app.update() with a hit", app.world_mut());
}
