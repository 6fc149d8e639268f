//! What each filter matches.

use bevy::{
    ecs::{
        query::Spawned,
        system::{RunSystemOnce, SystemState},
    },
    prelude::*,
};

use super::{stage::hit, table::Table};
use crate::{
    cost::visit,
    filters::{Both, Either, flash_edited},
    game::{Health, Position, goblin, knight},
    watcher::Watcher,
};

pub fn new_or_edited() {
    let world = &mut World::new();
    let mut spawned = Watcher::<(Spawned, With<Name>)>::new(world);
    let mut added = Watcher::<Added<Health>>::new(world);
    let mut changed = Watcher::<Changed<Health>>::new(world);
    let table = Table::new(12, &["Spawned", "Added", "Changed", "flash"]);
    let mut row = |label, world: &mut World| {
        let flashes = harness::capture(|| world.run_system_cached(flash_edited).unwrap());
        let counts = [
            spawned.take(world).len(),
            added.take(world).len(),
            changed.take(world).len(),
            flashes.count("flash"),
        ];
        table.row(label, &counts);
    };

    let knight = world.spawn(knight()).id();
    row("spawn knight", world);
    hit(world, knight);
    row("hit him", world);
    let door = world.spawn(Name::new("door")).id();
    row("spawn door", world);
    world.entity_mut(door).insert(Health(50));
    row("add Health", world);
    let goblin = world.spawn(goblin()).id();
    hit(world, goblin);
    row("spawn + hit", world);
}

pub fn both_or_either() {
    let world = &mut World::new();
    let knight = world.spawn((knight(), Position::default())).id();
    let goblin = world.spawn(goblin()).id();
    let mut both = Watcher::<Both>::new(world);
    let mut either = Watcher::<Either>::new(world);
    let table = Table::new(25, &["Both", " Either"]);
    let mut row = |label, world: &World| {
        table.row(label, &[both.take(world).len(), either.take(world).len()]);
    };
    let walk = |world: &mut World| world.get_mut::<Position>(knight).unwrap().0.x += 1.0;

    hit(world, knight);
    row("hit the knight", world);
    walk(world);
    row("move him", world);
    hit(world, knight);
    walk(world);
    row("hit and move him", world);
    hit(world, goblin);
    row("hit one with no Position", world);
}

pub fn first_run() {
    let world = &mut World::new();
    world.spawn(goblin());
    let count = visit::<Health, Added<Health>>;
    let table = Table::new(21, &["run 1", " 2", " 3"]);
    let id = world.register_system(count);
    let mut stored = SystemState::new(world);
    let mut row = |label, run: &mut dyn FnMut(&mut World) -> usize| {
        table.row(label, &[(); 3].map(|()| run(world)));
    };

    row("run_system_once", &mut |world| {
        world.run_system_once(count).unwrap()
    });
    row("a new SystemState", &mut |world| {
        count(SystemState::<Query<_, _>>::new(world).get(world).unwrap())
    });
    row("register_system", &mut |world| {
        world.run_system(id).unwrap()
    });
    row("run_system_cached", &mut |world| {
        world.run_system_cached(count).unwrap()
    });
    row("a stored SystemState", &mut |world| {
        count(SystemState::<Query<_, _>>::get(&mut stored, world).unwrap())
    });
}

/// Asks a `Changed` query about a goblin that has not changed.
pub fn query_methods() {
    fn ask(In(goblin): In<Entity>, mut units: Query<&Health, Changed<Health>>) {
        let table = Table::new(23, &["finds the goblin"]);
        table.row("iter", &[units.iter().next().is_some()]);
        table.row("get", &[units.get(goblin).is_ok()]);
        table.row("contains", &[units.contains(goblin)]);
        table.row("single", &[units.single().is_ok()]);
        table.row("!is_empty", &[!units.is_empty()]);
        let found = units.as_query_lens().query().contains(goblin);
        table.row("as_query_lens", &[found]);
        let found = units.transmute_lens::<&Health>().query().contains(goblin);
        table.row("transmute_lens", &[found]);
        let mut lens = units.transmute_lens_filtered::<&Health, Changed<Health>>();
        table.row("transmute_lens_filtered", &[lens.query().contains(goblin)]);
    }
    let mut world = World::new();
    let goblin = world.spawn(goblin()).id();
    let mut run = || world.run_system_cached_with(ask, goblin).unwrap();
    // The first run sees the spawn.
    harness::capture(&mut run);
    run();
}
