//! Insertion and removal, as ticks, messages and events report them.

use bevy::{app::SubApp, prelude::*};
use harness::{FRAME_TIME, on_frames};

use super::{
    stage::{app_with_goblin, count_lines, hit},
    table::Table,
};
use crate::{
    game::{Goblin, Health, Position, goblin},
    lifecycle::{Fallen, observe_removal, read_removals},
    watcher::Watcher,
};

#[derive(Component)]
#[require(Health)]
struct Destructible;

#[derive(Component)]
struct Corpse;

pub fn operations() {
    let world = &mut World::new();
    world
        .register_component_hooks::<Health>()
        .on_add(|_, _| info!("Add"))
        .on_insert(|_, _| info!("Insert"))
        .on_discard(|_, _| info!("Discard"))
        .on_remove(|_, _| info!("Remove"))
        .on_despawn(|_, _| info!("Despawn"));
    let mut added = Watcher::<Added<Health>>::new(world);
    let mut changed = Watcher::<Changed<Health>>::new(world);
    let unit = world.spawn_empty().id();

    let table = Table::new(22, &["Added", " Changed"]);
    let mut row = |label, operation: fn(&mut EntityCommands)| {
        let events = harness::capture(|| {
            operation(&mut world.commands().entity(unit));
            world.flush();
        });
        let events: Vec<_> = events.lines().collect();
        table.row(label, &[added.take(world).len(), changed.take(world).len()]);
        if !events.is_empty() {
            info!("  {}", events.join(" "));
        }
    };

    row("first insert", |unit| _ = unit.insert(Health(100)));
    row("edit in place", |unit| {
        unit.entry::<Health>()
            .and_modify(|mut health| health.0 -= 30);
    });
    row("insert the same value", |unit| _ = unit.insert(Health(70)));
    row("insert_if_neq, same", |unit| {
        _ = unit.insert_if_neq(Health(70))
    });
    row("insert_if_new", |unit| _ = unit.insert_if_new(Health(1)));
    row("move to another table", |unit| {
        _ = unit.insert(Position::default())
    });
    row("remove, then insert", |unit| {
        _ = unit.remove::<Health>().insert(Health(70))
    });
    row("clone_and_spawn", |unit| _ = unit.clone_and_spawn());
    row("remove", |unit| _ = unit.remove::<Health>());
    row("insert, then remove", |unit| {
        _ = unit.insert(Health(70)).remove::<Health>()
    });
    row("required by another", |unit| _ = unit.insert(Destructible));
    row("despawn", |unit| unit.despawn());
}

pub fn observed_edits() {
    let world = &mut World::new();
    world.add_observer(|_: On<Insert, Health>| info!("observed"));
    let table = Table::new(13, &["Insert observer calls"]);
    let row = |label, change: &mut dyn FnMut()| {
        table.row(label, &[harness::capture(change).count("observed")]);
    };

    let mut unit = Entity::PLACEHOLDER;
    row("spawn", &mut || unit = world.spawn(goblin()).id());
    row("edit in place", &mut || hit(world, unit));
    row("insert", &mut || {
        _ = world.entity_mut(unit).insert(Health(50))
    });
}

/// The goblin is despawned on frame 1, after the reader's turn.
pub fn late_reader() {
    fn despawn_goblin(goblin: Single<Entity, With<Goblin>>, mut commands: Commands) {
        commands.entity(*goblin).despawn();
    }
    let table = Table::new(19, &["removals seen"]);
    for (label, frame) in [("read the next frame", 2), ("skip a frame first", 3)] {
        let reader = read_removals.run_if(on_frames([1, frame]));
        let mut app = app_with_goblin();
        app.init_resource::<Fallen>()
            .add_systems(Update, (reader, despawn_goblin).chain());
        count_lines(&mut app, 3, "");
        table.row(label, &[app.world().resource::<Fallen>().0]);
    }
}

/// One of 40 units dies in each frame, and a fixed step takes four frames.
pub fn fixed_update() {
    fn kill_one(living: Query<Entity, With<Health>>, mut commands: Commands) {
        if let Some(unit) = living.iter().next() {
            commands.entity(unit).remove::<Health>().insert(Corpse);
        }
    }
    fn count_corpses(corpses: Query<(), Added<Corpse>>, mut fallen: ResMut<Fallen>) {
        fallen.0 += corpses.count();
    }
    let table = Table::new(32, &["of 40"]);
    let row = |label, add_reader: fn(&mut App) -> &mut App| {
        let mut app = harness::app();
        add_reader(&mut app)
            .init_resource::<Fallen>()
            .insert_resource(Time::<Fixed>::from_duration(4 * FRAME_TIME))
            .add_systems(Update, kill_one);
        app.world_mut().spawn_batch(vec![Health(100); 40]);
        for _ in 0..48 {
            app.update();
        }
        table.row(label, &[app.world().resource::<Fallen>().0]);
    };

    row("RemovedComponents in FixedUpdate", |app| {
        app.add_systems(FixedUpdate, read_removals)
    });
    row("RemovedComponents in Update", |app| {
        app.add_systems(Update, read_removals)
    });
    row("behind any_component_removed", |app| {
        app.add_systems(
            Update,
            read_removals.run_if(any_component_removed::<Health>),
        )
    });
    row("a Remove observer", |app| app.add_observer(observe_removal));
    row("Added<Corpse> in FixedUpdate", |app| {
        app.add_systems(FixedUpdate, count_corpses)
    });
}

/// Despawns ten units in each of 1,000 frames, in a world that is not the app's.
pub fn kept_removals() {
    let table = Table::new(24, &["removals kept"]);
    let row = |label, end_frame: fn(&mut SubApp)| {
        let mut second = SubApp::new();
        for _ in 0..1_000 {
            for _ in 0..10 {
                second.world_mut().spawn(Health(100)).despawn();
            }
            end_frame(&mut second);
        }
        let world = second.world_mut();
        world.init_resource::<Fallen>();
        world.run_system_cached(read_removals).unwrap();
        table.row(label, &[world.resource::<Fallen>().0]);
    };
    row("running a schedule", |second| {
        Schedule::default().run(second.world_mut());
    });
    row("calling clear_trackers", |second| {
        second.world_mut().clear_trackers();
    });
    row("SubApp::update", SubApp::update);
}
