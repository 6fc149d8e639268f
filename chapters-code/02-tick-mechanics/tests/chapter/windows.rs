use bevy::{
    ecs::{entity_disabling::Disabled, world::DeferredWorld},
    prelude::*,
};
use harness::{FRAME_TIME, RunFrames, capture, on_frames, snapshot};
use tick_mechanics::{
    cost::visit,
    game::{Goblin, Health, draw_bar, goblin, hit_goblin, knight, update_bars},
    scenes::windows,
    watcher::Watcher,
};

use crate::rows::assert_rows;

/// Bar updates in each of four frames, for two units and a hit on frame 3.
fn updates(app: &mut App) -> Vec<usize> {
    app.world_mut().spawn(knight());
    app.world_mut().spawn(goblin());
    app.add_systems(PreUpdate, hit_goblin.run_if(on_frames([3])));
    capture(|| _ = app.run_frames(4)).per_frame("bar updated")
}

#[test]
fn a_system_that_starts_uses_up_its_window_and_a_skipped_one_keeps_it() {
    assert_rows(
        &snapshot!(windows::pausing),
        &[
            ("return_early", "1 0 0"),
            ("require_hud", "1 0 1"),
            ("run_if on the system", "1 0 1"),
            ("run_if on its set", "1 0 1"),
            ("piped to a skipped half", "1 0 0"),
        ],
    );
}

#[test]
fn returning_an_error_uses_up_the_window() {
    fn fail_on_change(changed: Query<(), Changed<Health>>) -> Result {
        if changed.is_empty() {
            Ok(())
        } else {
            Err("no bar".into())
        }
    }
    let mut world = World::new();
    world.spawn(goblin());
    let system = world.register_system::<(), (), _>(fail_on_change);
    assert!(world.run_system(system).is_err());
    assert!(world.run_system(system).is_ok());
}

#[test]
fn a_loop_that_stops_early_loses_the_rest() {
    fn one_a_frame(units: Query<(&Name, &Health), Changed<Health>>) {
        units.iter().take(1).for_each(draw_bar);
    }
    assert_eq!(
        updates(App::new().add_systems(Update, one_a_frame)),
        [1, 0, 1, 0]
    );
}

#[test]
fn a_system_skipped_for_a_thousand_frames_sees_the_change() {
    let seen = snapshot!(windows::long_pause).per_frame("goblin has 70");
    assert_eq!(seen[1..=1000], [0; 1000]);
    assert_eq!(seen[1001..], [1, 0]);
}

#[test]
fn single_with_two_matches_never_runs_again() {
    let log = snapshot!(windows::stuck_single);
    assert_eq!(log.count("goblin is hit"), 1);
    assert_eq!(log.count("bar updated"), 0);
}

#[test]
fn populated_or_a_narrower_single_does_not_stick() {
    fn any(units: Populated<(&Name, &Health), Changed<Health>>) {
        units.iter().for_each(draw_bar);
    }
    fn one(goblin: Single<(&Name, &Health), (Changed<Health>, With<Goblin>)>) {
        draw_bar(*goblin);
    }
    assert_eq!(updates(App::new().add_systems(Update, any)), [2, 0, 1, 0]);
    assert_eq!(updates(App::new().add_systems(Update, one)), [1, 0, 1, 0]);
}

#[test]
fn a_change_made_outside_the_query_is_lost() {
    assert_rows(
        &snapshot!(windows::out_of_sight),
        &[("hit", "0 0"), ("select", "0 1")],
    );
}

#[test]
fn a_change_to_a_disabled_entity_is_lost() {
    assert_rows(
        &snapshot!(windows::disabled),
        &[
            ("disable and hit", "0 1"),
            ("enable", "0 0"),
            ("hit again", "1 1"),
        ],
    );
}

#[test]
fn each_copy_of_a_system_has_its_own_window() {
    let mut app = App::new();
    app.add_systems(Update, update_bars)
        .add_systems(Last, update_bars);
    assert_eq!(updates(&mut app), [4, 0, 2, 0]);
}

#[test]
fn a_condition_does_not_use_up_the_window_of_its_system() {
    let gated = update_bars.run_if(any_match_filter::<Changed<Health>>);
    assert_eq!(updates(App::new().add_systems(Update, gated)), [2, 0, 1, 0]);
}

#[test]
fn only_the_first_fixed_step_of_a_frame_sees_a_change() {
    let mut app = harness::app();
    app.insert_resource(Time::<Fixed>::from_duration(FRAME_TIME / 2))
        .add_systems(FixedUpdate, update_bars);
    // The clock stands still on frame 1.
    assert_eq!(updates(&mut app), [0, 2, 1, 0]);
}

#[test]
fn an_observer_sees_everything_since_its_own_last_call() {
    #[derive(Event)]
    struct Refresh;
    let refresh = |mut commands: Commands| commands.trigger(Refresh);
    let mut app = App::new();
    app.add_systems(Update, refresh.run_if(on_frames([2, 4])))
        .add_observer(
            |_: On<Refresh>, units: Query<(&Name, &Health), Changed<Health>>| {
                update_bars(units);
            },
        );
    assert_eq!(updates(&mut app), [0, 2, 0, 1]);
}

#[test]
fn an_exclusive_system_lends_its_window_to_the_world() {
    fn exclusive(world: &mut World) {
        let mut units = world.query_filtered::<(&Name, &Health), Changed<Health>>();
        units.iter(world).for_each(draw_bar);
    }
    // It runs before the hit, which the world's own window would then lose.
    assert_eq!(
        updates(App::new().add_systems(First, exclusive)),
        [2, 0, 0, 1]
    );
}

#[test]
fn callers_of_a_cached_system_share_one_window() {
    fn caller(mut commands: Commands) {
        commands.run_system_cached(update_bars);
    }
    let mut app = App::new();
    app.add_systems(Update, caller).add_systems(Last, caller);
    assert_eq!(updates(&mut app), [2, 0, 1, 0]);
}

#[test]
fn the_parameters_of_one_run_share_a_window_that_reading_does_not_move() {
    type Reader<'w, 's> = Query<'w, 's, &'static Health, Changed<Health>>;
    fn write_then_read(mut set: ParamSet<(Query<&mut Health>, Reader)>) -> [usize; 3] {
        let before = visit(set.p1());
        set.p0().iter_mut().for_each(|mut health| health.0 += 1);
        [before, visit(set.p1()), visit(set.p1())]
    }
    let mut world = World::new();
    world.spawn(goblin());
    world.run_system_cached(write_then_read).unwrap();
    let counts: [usize; 3] = world.run_system_cached(write_then_read).unwrap();
    assert_eq!(counts, [0, 1, 1]);
}

#[test]
fn a_ref_taken_from_the_world_uses_the_worlds_window() {
    assert_rows(
        &snapshot!(windows::borrowed_window),
        &[
            ("Ref", "false true"),
            ("EntityRef", "false true"),
            ("&World", "true false"),
            ("is_changed_after", "false true"),
        ],
    );
}

#[test]
fn only_clear_trackers_moves_the_worlds_window() {
    assert_rows(
        &snapshot!(windows::asking_the_world),
        &[
            ("spawn in a bare World", "1"),
            ("ask again", "1"),
            ("after increment_change_tick()", "1"),
            ("after clear_trackers()", "0"),
            ("after an app.update() with a hit", "0"),
        ],
    );
}

#[test]
fn a_write_after_enabling_reaches_the_reader() {
    let world = &mut World::new();
    let mut changed = Watcher::<Changed<Health>>::new(world);
    let pooled = world.spawn((goblin(), Disabled)).id();
    assert_eq!(changed.take(world), []);
    world
        .entity_mut(pooled)
        .remove::<Disabled>()
        .insert(Health(100));
    assert_eq!(changed.take(world), [pooled]);
}

#[test]
fn a_deferred_world_and_a_command_use_the_worlds_window() {
    fn draw_changed(world: &World) {
        let mut units = world.try_query::<(&Name, Ref<Health>)>().unwrap();
        for (name, health) in units.iter(world).filter(|unit| unit.1.is_changed()) {
            draw_bar((name, &health));
        }
    }
    let deferred = |world: DeferredWorld| draw_changed(&world);
    let command = |mut commands: Commands| {
        commands.queue(|world: &mut World| draw_changed(world));
    };
    // Each runs before the hit, and so misses what a query finds on frame 4.
    assert_eq!(
        updates(App::new().add_systems(First, deferred)),
        [2, 0, 0, 0]
    );
    assert_eq!(
        updates(App::new().add_systems(First, command)),
        [2, 0, 0, 0]
    );
    assert_eq!(
        updates(App::new().add_systems(First, update_bars)),
        [2, 0, 0, 1]
    );
}
