use std::rc::Rc;

use bevy::{
    ecs::{
        lifecycle::HookContext, resource::IsResource, system::RunSystemOnce,
        world::DeferredWorld,
    },
    prelude::*,
};
use harness::{FRAME_TIME, on_frames, snapshot};
use resources::{
    bars::{Bar, BarWidth, resize_bars},
    direct::{ask_res, ask_shared_world, hide_bars},
    scenes::{resource_entities, widen},
};

use crate::play;

#[test]
fn a_shared_world_misses_a_write_made_late_in_the_frame_before() {
    let log = snapshot!(resource_entities::write_late_in_a_frame);
    assert_eq!(log.per_frame("&World"), [1, 0, 0, 0]);
    for reader in ["Res sees", "&mut World", "own tick"] {
        assert_eq!(log.per_frame(reader), [1, 0, 1, 0], "{reader}");
    }
}

#[test]
fn filters_and_observers_work_on_a_resource() {
    let log = snapshot!(resource_entities::filter_and_observer);
    assert_eq!(log.per_frame("Changed<BarWidth>"), [1, 0, 1, 0]);
    assert_eq!(log.count("Remove observer"), 1);
}

#[test]
fn resource_scope_marks_a_resource_that_it_only_reads() {
    let log = snapshot!(resource_entities::read_in_scope);
    assert_eq!(log.per_frame("bars resized"), [1, 1, 1]);
    assert_eq!(log.per_frame("Remove observer"), [1, 1, 1]);
}

#[test]
fn a_copy_leaves_the_resource_alone() {
    let log = snapshot!(resource_entities::read_from_copy);
    assert_eq!(log.per_frame("bars resized"), [1, 0, 0]);
    assert_eq!(log.count("Remove observer"), 0);
}

#[test]
fn the_first_spawn_becomes_the_resource_and_the_second_is_dropped() {
    let log = snapshot!(resource_entities::spawned_on_units);
    assert_eq!(log.count("the resource is 80"), 1);
    assert_eq!(log.count("goblin has None"), 1);
}

#[test]
fn a_separate_component_type_leaves_the_resource_unset() {
    #[derive(Component)]
    struct OwnBarWidth(BarWidth);

    let mut world = World::new();
    let units = [80.0, 20.0].map(|width| world.spawn(OwnBarWidth(BarWidth(width))).id());
    let widths = units.map(|unit| world.get::<OwnBarWidth>(unit).unwrap().0.0);
    assert_eq!(widths, [80.0, 20.0]);
    assert!(!world.contains_resource::<BarWidth>());
}

#[test]
fn a_broad_query_matches_resources_unless_it_excludes_them() {
    let mut world = World::new();
    let unit = world.spawn(Bar::default()).id();
    let mut all = world.query::<Entity>();
    let before = all.iter(&world).count();
    world.init_resource::<BarWidth>();
    assert_eq!(all.iter(&world).count(), before + 1);

    let mut others = world.query_filtered::<Entity, Without<IsResource>>();
    assert_eq!(others.iter(&world).collect::<Vec<_>>(), [unit]);
}

#[test]
#[should_panic(expected = "error[B0002]")]
fn a_broad_mutable_query_conflicts_with_any_resource() {
    let mut world = World::new();
    world.init_resource::<BarWidth>();
    let system = |_: Query<EntityMut>, _: Res<BarWidth>| {};
    world.run_system_once(system).unwrap();
}

#[test]
fn excluding_resources_ends_the_conflict() {
    let mut world = World::new();
    world.init_resource::<BarWidth>();
    let system = |_: Query<EntityMut, Without<IsResource>>, width: Res<BarWidth>| width.0;
    assert_eq!(world.run_system_once(system).ok(), Some(50.0));
}

#[test]
#[should_panic(expected = "despawned")]
fn despawning_the_entity_of_a_resource_panics() {
    let mut world = World::new();
    let holder = world.spawn(BarWidth(80.0)).id();
    world.despawn(holder);
    world.flush();
}

#[test]
fn non_send_data_has_the_same_ticks() {
    struct Speaker(Rc<str>);

    fn play_sound(mut speaker: NonSendMut<Speaker>) {
        speaker.0 = "clang".into();
    }
    fn listen(speaker: NonSend<Speaker>) {
        if speaker.is_changed() {
            info!("heard {}", speaker.0);
        }
    }
    let log = play(4, |app| {
        app.insert_non_send(Speaker("silence".into()))
            .add_systems(Update, (play_sound.run_if(on_frames([3])), listen).chain());
    });
    assert_eq!(log.per_frame("heard"), [1, 0, 1, 0]);
}

#[test]
fn a_shared_world_sees_a_write_made_earlier_in_the_same_frame() {
    let log = play(3, |app| {
        app.add_systems(PreUpdate, widen.run_if(on_frames([2])))
            .add_systems(Update, ask_shared_world);
    });
    assert_eq!(log.per_frame("&World"), [1, 1, 0]);
}

#[test]
fn an_observer_hears_of_a_removal_that_is_undone_at_once() {
    let log = play(2, |app| {
        app.add_observer(hide_bars)
            .add_systems(Update, |world: &mut World| {
                world.remove_resource::<BarWidth>();
                world.init_resource::<BarWidth>();
            });
    });
    assert_eq!(log.per_frame("Remove observer"), [1, 1]);
}

#[test]
fn a_cached_system_in_place_of_a_scope_leaves_the_resource_alone() {
    let log = play(3, |app| {
        let resize = |world: &mut World| world.run_system_cached(resize_bars).unwrap();
        app.add_systems(Update, (resize, ask_res).chain());
    });
    assert_eq!(log.per_frame("bars resized"), [1, 1, 1]);
    assert_eq!(log.per_frame("Res sees"), [1, 0, 0]);
}

#[test]
fn in_fixed_update_a_shared_world_sees_what_was_written_since_the_last_step() {
    let log = play(5, |app| {
        app.insert_resource(Time::<Fixed>::from_duration(FRAME_TIME))
            .add_systems(PostUpdate, widen.run_if(on_frames([3])))
            .add_systems(FixedUpdate, ask_shared_world);
    });
    // The clock stands still on frame 1.
    assert_eq!(log.per_frame("&World"), [0, 1, 0, 1, 0]);
}

#[test]
#[should_panic(expected = "error[B0001]")]
fn a_broad_mutable_query_conflicts_after_the_resource_too() {
    let mut world = World::new();
    world.init_resource::<BarWidth>();
    let system = |_: Res<BarWidth>, _: Query<EntityMut>| {};
    world.run_system_once(system).unwrap();
}

#[test]
fn a_hook_sees_each_value_of_an_immutable_resource() {
    let log = snapshot!(resource_entities::immutable_resource);
    assert_eq!(log.per_frame("difficulty is now"), [1, 1, 0, 0]);
    assert_eq!(log.count("difficulty is now"), 3);
}

#[test]
fn despawning_all_but_the_resources_takes_observers_and_registered_systems_too() {
    let log = snapshot!(resource_entities::clearing_the_level);
    assert_eq!(
        Vec::from_iter(log.lines().map(str::trim)),
        [
            "Without<IsResource> despawns 3",
            "the registered system is gone",
            "With<Bar> despawns 1",
            "the observer runs",
            "the registered system runs",
        ]
    );
}

#[test]
fn a_hook_on_the_first_insertion_cannot_yet_look_the_resource_up_by_type() {
    #[derive(Resource)]
    #[component(on_insert = look_up)]
    struct Weather;

    fn look_up(world: DeferredWorld, _: HookContext) {
        info!("{}", world.contains_resource::<Weather>());
    }
    let log = harness::capture(|| {
        let mut world = World::new();
        world.insert_resource(Weather);
        world.insert_resource(Weather);
    });
    assert_eq!(Vec::from_iter(log.lines()), ["false", "true"]);
}
