use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use harness::snapshot;
use tick_mechanics::{
    game::{Health, goblin},
    lifecycle::{
        Banners, Fallen, Level, announce_level, observe_removal, read_removals,
        removal_hook,
    },
    scenes::lifecycle,
    watcher::Watcher,
};

use crate::rows::assert_rows;

#[test]
fn each_operation_has_its_own_stamps_and_events() {
    let log = snapshot!(lifecycle::operations).to_string();
    // The events of an operation are on a line of their own, below it.
    let operations = log.replace("\n  ", " ");
    let rows: Vec<_> = (operations.lines().skip(1))
        .map(|row| Vec::from_iter(row.split_whitespace()).join(" "))
        .collect();
    assert_eq!(
        rows,
        [
            "first insert 1 1 Add Insert",
            "edit in place 0 1",
            "insert the same value 0 1 Discard Insert",
            "insert_if_neq, same 0 0",
            "insert_if_new 0 0",
            "move to another table 0 0",
            "remove, then insert 1 1 Discard Remove Add Insert",
            "clone_and_spawn 1 1 Add Insert",
            "remove 0 0 Discard Remove",
            "insert, then remove 0 0 Add Insert Discard Remove",
            "required by another 1 1 Add Insert",
            "despawn 0 0 Despawn Discard Remove",
        ]
    );
}

#[test]
fn spawn_batch_stamps_and_announces_every_entity() {
    let world = &mut World::new();
    world.init_resource::<Banners>();
    world.add_observer(announce_level);
    let mut added = Watcher::<Added<Level>>::new(world);
    world.spawn_batch((1..=3).map(Level));
    assert_eq!(added.take(world).len(), 3);
    assert_eq!(world.resource::<Banners>().0, [1, 2, 3]);
}

#[test]
fn a_removal_can_be_read_on_the_next_frame_and_no_later() {
    assert_rows(
        &snapshot!(lifecycle::late_reader),
        &[("read the next frame", "1"), ("skip a frame first", "0")],
    );
}

#[test]
fn fixed_update_misses_removals_but_not_ticks() {
    assert_rows(
        &snapshot!(lifecycle::fixed_update),
        &[
            ("RemovedComponents in FixedUpdate", "10"),
            ("RemovedComponents in Update", "40"),
            ("behind any_component_removed", "40"),
            ("a Remove observer", "40"),
            ("Added<Corpse> in FixedUpdate", "40"),
        ],
    );
}

#[test]
fn all_three_report_each_removal_even_if_the_component_is_back() {
    let world = &mut World::new();
    world.init_resource::<Fallen>();
    world
        .register_component_hooks::<Health>()
        .on_remove(removal_hook);
    world.add_observer(observe_removal);
    let mut unit = world.spawn(goblin());
    for _ in 0..2 {
        unit.remove::<Health>().insert(Health(1));
    }
    assert_eq!(world.resource::<Fallen>().0, 4, "the hook and the observer");
    world.run_system_cached(read_removals).unwrap();
    assert_eq!(world.resource::<Fallen>().0, 6);
}

#[test]
fn a_removal_hook_can_still_read_the_value() {
    let world = &mut World::new();
    world
        .register_component_hooks::<Health>()
        .on_remove(|world, context| {
            info!("had {}", world.get::<Health>(context.entity).unwrap().0);
        });
    let log = harness::capture(|| world.spawn(goblin()).despawn());
    assert_eq!(log.count("had 100"), 1);
}

#[test]
fn an_observer_misses_an_edit_in_place() {
    assert_rows(
        &snapshot!(lifecycle::observed_edits),
        &[("spawn", "1"), ("edit in place", "0"), ("insert", "1")],
    );
}

#[test]
fn an_observer_sees_every_value_of_an_immutable_component() {
    let world = &mut World::new();
    world.init_resource::<Banners>();
    world.add_observer(announce_level);
    let mut changed = Watcher::<Changed<Level>>::new(world);
    world.spawn(Level(1)).insert(Level(2)).insert(Level(3));
    assert_eq!(world.resource::<Banners>().0, [1, 2, 3]);
    assert_eq!(changed.take(world).len(), 1);
}

#[test]
fn an_observer_is_called_for_a_disabled_entity() {
    let world = &mut World::new();
    world.init_resource::<Banners>();
    world.add_observer(announce_level);
    world.spawn(Disabled).insert(Level(4));
    assert_eq!(world.resource::<Banners>().0, [4]);
}

#[test]
fn a_component_takes_one_hook_for_each_event() {
    let mut world = World::new();
    let hooks = world.register_component_hooks::<Health>();
    assert!(hooks.try_on_remove(removal_hook).is_some());
    assert!(hooks.try_on_remove(removal_hook).is_none());
}

#[test]
fn an_observer_runs_before_later_commands_have_finished_the_entity() {
    let world = &mut World::new();
    world.add_observer(|_: On<Insert, Level>, named: Query<&Name>| {
        info!("names: {}", named.count());
    });
    world.commands().spawn(Level(1)).insert(goblin());
    assert_eq!(harness::capture(|| world.flush()).count("names: 0"), 1);
}

#[test]
fn a_world_that_nobody_clears_keeps_every_removal() {
    assert_rows(
        &snapshot!(lifecycle::kept_removals),
        &[
            ("running a schedule", "10000"),
            ("calling clear_trackers", "10"),
            ("SubApp::update", "10"),
        ],
    );
}

#[test]
fn an_atomic_field_of_an_immutable_component_changes_with_no_event_and_no_mark() {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    #[derive(Component)]
    #[component(immutable)]
    struct Kills(AtomicU32);

    let world = &mut World::new();
    world
        .register_component_hooks::<Kills>()
        .on_insert(|_, _| info!("inserted"));
    let unit = world.spawn(Kills(AtomicU32::new(0))).id();
    let mut changed = Watcher::<Changed<Kills>>::new(world);
    let log = harness::capture(|| world.get::<Kills>(unit).unwrap().0.store(1, Relaxed));
    assert_eq!(log.count("inserted"), 0);
    assert_eq!(changed.take(world), []);
}

#[test]
#[should_panic(expected = "despawned")]
fn a_plain_insert_in_answer_to_a_removal_panics_on_a_despawn() {
    let mut world = World::new();
    world
        .register_component_hooks::<Health>()
        .on_remove(|mut world, context| {
            world.commands().entity(context.entity).insert(Level(0));
        });
    world.spawn(goblin()).despawn();
    world.flush();
}

#[test]
fn clearing_the_apps_own_world_again_loses_a_removal_a_frame_early() {
    let mut app = App::new();
    app.init_resource::<Fallen>()
        .add_systems(Update, read_removals)
        .add_systems(Last, |world: &mut World| world.spawn(goblin()).despawn());
    app.update();
    app.world_mut().clear_trackers();
    app.update();
    assert_eq!(app.world().resource::<Fallen>().0, 0);
    app.update();
    assert_eq!(app.world().resource::<Fallen>().0, 1);
}
