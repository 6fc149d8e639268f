use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleBuildSettings, ScheduleConfigs, SingleThreadedExecutor},
    system::{ScheduleSystem, SystemChangeTick},
};
use harness::{capture, snapshot};
use summary_ticks::{
    also_new::{Speed, draw_speed, play_music, push},
    scenes::also_new,
};

// ANCHOR: shuffled
fn shuffled(seed: u64) -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_build_settings(ScheduleBuildSettings {
        shuffle_seed: Some(seed),
        ..Default::default()
    });
    schedule
}
// ANCHOR_END: shuffled

/// Runs `systems` on this thread, in a world with one unit at rest.
fn run_once(mut schedule: Schedule, systems: ScheduleConfigs<ScheduleSystem>) {
    let mut world = World::new();
    world.spawn(Speed(0));
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .add_systems(systems)
        .run(&mut world);
}

/// Of 20 seeds, how many log `first` before `second`.
fn seeds_with(
    [first, second]: [&str; 2],
    systems: fn() -> ScheduleConfigs<ScheduleSystem>,
) -> usize {
    let in_order = |&seed: &u64| {
        let log = capture(|| run_once(shuffled(seed), systems())).to_string();
        log.find(first).unwrap() < log.find(second).unwrap()
    };
    (0..20).filter(in_order).count()
}

#[test]
fn shuffling_finds_a_missing_order_and_a_weak_chain_keeps_only_the_one_that_matters() {
    let ways: [(&str, fn() -> _); 3] = [
        ("no order", || (push, play_music, draw_speed).into_configs()),
        ("chain", || (push, play_music, draw_speed).chain()),
        ("chain_weak", || (push, play_music, draw_speed).chain_weak()),
    ];
    let mut table = format!(
        "{:12}{:>12}{:>12}\n",
        "push before", "draw_speed", "play_music"
    );
    let [none, strict, weak] = ways.map(|(label, systems)| {
        let [drawn, music] =
            ["drawn", "music"].map(|it| seeds_with(["pushed", it], systems));
        table += &format!("{label:12}{drawn:12}{music:12}\n");
        [drawn, music]
    });
    snapshot!("shuffled", table);
    assert!((1..20).contains(&none[0]));
    assert_eq!(strict, [20, 20]);
    assert_eq!(weak[0], 20);
    assert!(weak[1] < 20);
}

#[test]
fn a_weak_chain_drops_the_order_of_systems_that_share_only_a_read() {
    fn store(_: Query<&Speed>) {
        tracing::info!("stored");
    }
    let systems = || (store, draw_speed).chain_weak();
    assert!(seeds_with(["stored", "drawn"], systems) < 20);
}

#[test]
fn a_weak_chain_keeps_the_sync_point_after_commands() {
    fn recruit(mut commands: Commands) {
        commands.spawn(Speed(7));
    }
    for seed in 0..20 {
        let log =
            capture(|| run_once(shuffled(seed), (recruit, draw_speed).chain_weak()));
        assert_eq!(log.count("drawn at 7"), 1);
    }
}

#[test]
fn last_run_lets_a_system_follow_up_its_own_writes_until_the_value_settles() {
    let log = snapshot!(also_new::own_writes);
    assert_eq!(log.count("becomes"), 4);
    assert_eq!(log.lines().last(), Some("run 5"));
}

#[test]
fn a_wrapper_carries_its_systems_window() {
    fn compare(speed: Single<Ref<Speed>>, ticks: SystemChangeTick) {
        assert_eq!(speed.last_run(), ticks.last_run());
        assert_eq!(speed.this_run(), ticks.this_run());
    }
    let mut world = World::new();
    world.spawn(Speed(0));
    for _ in 0..2 {
        world.run_system_cached(compare).unwrap();
    }
}
