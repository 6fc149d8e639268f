use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::{
    ecs::{query::Spawned, system::RunSystemOnce},
    prelude::*,
};
use harness::snapshot;
use tick_mechanics::{
    conflicts::{Twin, cap_and_heal, hurt_twins, hurt_twins_in_conflict},
    game::{Goblin, Health, Position, hit_goblin},
};

/// What Bevy says when it sets `system` up: "fine", its error code, or "panics".
fn verdict<M>(system: impl IntoSystem<(), (), M>) -> &'static str {
    let set_up = || IntoSystem::into_system(system).initialize(&mut World::new());
    let Err(panic) = catch_unwind(AssertUnwindSafe(set_up)) else {
        return "fine";
    };
    let message = panic.downcast_ref::<String>().map_or("", String::as_str);
    let mut codes = ["B0001", "B0002"].into_iter();
    codes
        .find(|code| message.contains(code))
        .unwrap_or("panics")
}

#[test]
fn a_filter_on_stamps_is_a_read_and_one_on_archetypes_is_not() {
    macro_rules! beside_a_writer {
        ($($param:ty),+ $(,)?) => {
            [$((verdict(|_: Query<&mut Health>, _: $param| {}), stringify!($param))),+]
        };
    }
    let rows = beside_a_writer![
        Query<&Twin, With<Health>>,
        Query<&Twin, Changed<Health>>,
        Query<&Twin, Added<Health>>,
        Query<&Twin, Spawned>,
        Query<&Twin, Changed<Position>>,
        Query<Ref<Health>>,
    ];
    let table = rows.map(|(verdict, param)| format!("{verdict:7}{param}"));
    snapshot!("conflicts", table.join("\n"));
    assert_eq!(
        rows.map(|(verdict, _)| verdict),
        ["fine", "B0001", "B0001", "fine", "fine", "B0001"]
    );
    assert_eq!(verdict(hurt_twins_in_conflict), "B0001");
}

#[test]
fn a_second_query_without_the_filter_conflicts_only_if_one_of_them_writes() {
    type Hit<'w, 's, D> = Query<'w, 's, D, Changed<Health>>;
    assert_eq!(verdict(|_: Hit<&Health>, _: Query<&Health>| {}), "fine");
    assert_eq!(
        verdict(|_: Hit<&mut Health>, _: Query<&Health>| {}),
        "B0001"
    );
}

#[test]
fn a_query_may_filter_on_what_it_writes_but_not_fetch_it_twice() {
    assert_eq!(verdict(|_: Query<&mut Health, Changed<Health>>| {}), "fine");
    assert_eq!(verdict(|_: Query<(Ref<Health>, &mut Health)>| {}), "panics");
}

#[test]
fn without_separates_two_queries_and_with_alone_does_not() {
    type Hit<'w, 's> = Query<'w, 's, (), (Changed<Health>, With<Goblin>)>;
    let apart = |_: Hit, _: Query<&mut Health, Without<Goblin>>| {};
    let overlapping = |_: Hit, _: Query<&mut Health, With<Twin>>| {};
    assert_eq!([verdict(apart), verdict(overlapping)], ["fine", "B0001"]);
}

#[test]
fn resources_and_the_shared_world_conflict_too() {
    #[derive(Resource)]
    struct Score;
    assert_eq!(verdict(|_: Res<Score>, _: ResMut<Score>| {}), "B0002");
    assert_eq!(
        verdict(|_: Query<(), Changed<Score>>, _: ResMut<Score>| {}),
        "B0002"
    );
    assert_ne!(verdict(|_: Query<&mut Health>, _: &World| {}), "fine");
}

#[test]
fn a_param_set_lets_the_filter_and_the_writer_take_turns() {
    let mut world = World::new();
    let twin = world.spawn(Health(100)).id();
    let goblin = world.spawn((Health(100), Twin(twin))).id();
    let healths = [false, false, true].map(|hit| {
        if hit {
            world.entity_mut(goblin).insert(Health(70));
        }
        world.run_system_cached(hurt_twins).unwrap();
        world.get::<Health>(twin).unwrap().0
    });
    assert_eq!(healths, [90, 90, 80]);
}

#[test]
fn one_query_finds_the_changed_and_looks_up_the_unchanged() {
    let mut world = World::new();
    let [king, giant] = [50, 120].map(|health| world.spawn(Health(health)).id());
    let healed: Result<(), _> = world.run_system_once_with(cap_and_heal, king).unwrap();
    healed.unwrap();
    let healths = [king, giant].map(|unit| world.get::<Health>(unit).unwrap().0);
    assert_eq!(healths, [100, 100]);
}

#[test]
fn a_filter_keeps_its_system_from_running_beside_a_writer() {
    fn conflicts<F: bevy::ecs::query::QueryFilter + 'static>() -> usize {
        let mut schedule = Schedule::default();
        schedule.add_systems((hit_goblin, |_: Query<&Position, F>| {}));
        schedule.run(&mut World::new());
        schedule.graph().conflicting_systems().len()
    }
    assert_eq!(conflicts::<Changed<Health>>(), 1);
    assert_eq!(conflicts::<With<Health>>(), 0);
}

#[test]
fn the_panic_waits_for_the_first_run_of_the_systems_schedule() {
    #[derive(bevy::ecs::schedule::ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
    struct Ambush;

    let mut app = App::new();
    app.add_systems(Ambush, hurt_twins_in_conflict).update();
    let ambush = AssertUnwindSafe(|| app.world_mut().run_schedule(Ambush));
    assert!(catch_unwind(ambush).is_err());
}
