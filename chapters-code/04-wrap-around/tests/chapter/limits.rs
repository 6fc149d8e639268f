use bevy::{
    ecs::change_detection::{CHECK_TICK_THRESHOLD, MAX_CHANGE_AGE},
    prelude::*,
};
use harness::{RunFrames, advance_ticks, capture, fast_forward};
use wrap_around::{
    deadlines::{SCAN, TOO_OLD},
    readers::{ChangedUnits, OpenRoster, report, roster},
    skirmish::{Health, Skirmish},
};

#[test]
fn the_limits_are_those_that_the_book_quotes() {
    assert_eq!(CHECK_TICK_THRESHOLD, 518_400_000);
    assert_eq!(MAX_CHANGE_AGE, 3_258_167_296);
}

#[test]
fn advancing_wraps_the_real_counter() {
    let mut world = World::new();
    let start = world.change_tick().get();
    advance_ticks(&mut world, u32::MAX);
    advance_ticks(&mut world, 8);
    assert_eq!(world.change_tick().get(), start + 7);
}

#[test]
fn a_scan_waits_for_the_threshold() {
    let mut world = World::new();
    advance_ticks(&mut world, CHECK_TICK_THRESHOLD);
    assert!(world.check_change_ticks().is_some());
    advance_ticks(&mut world, CHECK_TICK_THRESHOLD - 1);
    assert!(world.check_change_ticks().is_none());
    advance_ticks(&mut world, 1);
    assert!(world.check_change_ticks().is_some());
}

#[test]
fn a_scan_clamps_both_ticks_of_components_and_resources() {
    let mut game = Skirmish::default();
    game.schedule(Update);
    fast_forward(&mut game.world, 9 * SCAN);
    let now = game.world.change_tick().get();
    let health = game.world.entity(game.knight).get_change_ticks::<Health>();
    let resource = game.world.get_resource_change_ticks::<Schedules>();
    let (health, resource) = (health.unwrap(), resource.unwrap());
    for tick in [health.added, health.changed, resource.added] {
        assert_eq!(now.wrapping_sub(tick.get()), MAX_CHANGE_AGE);
    }
}

#[test]
fn a_change_is_lost_at_exactly_the_maximum_age() {
    for (age, seen) in [(TOO_OLD - 1, 1), (TOO_OLD, 0)] {
        let log = capture(|| {
            let mut game = Skirmish::default();
            game.schedule(OpenRoster).add_systems(roster);
            game.world.run_schedule(OpenRoster);
            game.hit(game.goblin);
            fast_forward(&mut game.world, age);
            game.world.run_schedule(OpenRoster);
        });
        assert_eq!(log.count("sees goblin"), seen, "at an age of {age}");
    }
}

#[test]
fn a_startup_system_of_an_app_is_warned_about_on_every_late_scan() {
    let log = capture(|| {
        let mut app = App::new();
        app.add_systems(Startup, roster);
        for _ in 0..9 {
            app.run_frames(1);
            advance_ticks(app.world_mut(), CHECK_TICK_THRESHOLD);
        }
    });
    // Eight scans, of which the seventh is the first past the maximum age.
    assert_eq!(log.count("roster' has not run"), 2);
}

#[test]
fn systems_conditions_and_observers_each_take_a_tick() {
    #[derive(Event)]
    struct Shout;

    let mut game = Skirmish::default();
    game.schedule(Update).add_systems(roster.run_if(run_once));
    game.world.add_observer(|_: On<Shout>| {});
    let mut ticks_taken = |run: fn(&mut World)| {
        let before = game.world.change_tick().get();
        run(&mut game.world);
        game.world.change_tick().get() - before
    };
    assert_eq!(ticks_taken(|world| world.run_schedule(Update)), 2);
    assert_eq!(ticks_taken(|world| world.run_schedule(Update)), 1);
    assert_eq!(ticks_taken(|world| world.trigger(Shout)), 1);
}

#[test]
fn an_observer_that_was_never_called_overflows_after_two_scans() {
    #[derive(Event)]
    struct RollCall;

    for (wait, sees) in [
        (2 * SCAN - 10_000, "sees knight and goblin"),
        (2 * SCAN - 5_000, "sees nothing"),
    ] {
        let log = capture(|| {
            let mut game = Skirmish::default();
            game.world
                .add_observer(|_: On<RollCall>, units: ChangedUnits| {
                    report("observer", &units);
                });
            fast_forward(&mut game.world, wait);
            game.hit(game.goblin);
            fast_forward(&mut game.world, 6_000);
            game.world.trigger(RollCall);
        });
        assert_eq!(log.count(sees), 1, "after {wait} ticks");
    }
}
