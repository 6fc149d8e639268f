use bevy::prelude::*;
use capstone::{
    army::{Army, Health},
    bars::{BarsUpdated, HealthBar},
    game::GamePlugin,
    stage::{Stage, Tuning},
};
use contiguous_simd::Position;
use harness::RunFrames;

/// Odd, so that the vector loops have rows left over.
const UNITS: usize = 1_003;
const FRAMES: usize = 80;

type State = Vec<(Position, Health, HealthBar)>;

#[derive(Component)]
struct Officer;

fn game(stage: Stage) -> App {
    let mut app = harness::app();
    app.add_plugins(GamePlugin {
        units: UNITS,
        stage,
    });
    // A second table, as the window's player makes.
    let officers = app.world().resource::<Army>()[..70].to_vec();
    app.world_mut()
        .insert_batch(officers.into_iter().map(|unit| (unit, Officer)));
    app
}

fn state(app: &mut App) -> State {
    let world = app.world_mut();
    let mut units = world.query::<(&Position, &Health, &HealthBar)>();
    let units = units.iter(world);
    units.map(|(a, b, c)| (*a, *b, *c)).collect()
}

/// The state after each frame, with the stage for each frame taken from `stage`.
fn play(mut stage: impl FnMut() -> Stage) -> Vec<State> {
    let mut app = game(Stage::NAIVE);
    let frame = |_| state(app.insert_resource(stage()).run_frames(1));
    (0..FRAMES).map(frame).collect()
}

/// The four stages of the chapter, and the two more that the window's keys reach.
fn every_stage() -> Vec<Stage> {
    let tunings = [Tuning::Naive, Tuning::Idiomatic, Tuning::Scanned];
    let both = |tuning| [Stage::new(tuning, true), Stage::new(tuning, false)];
    tunings.into_iter().flat_map(both).collect()
}

// ANCHOR: same_state
#[test]
fn every_stage_plays_the_same_game() {
    let naive = play(|| Stage::NAIVE);
    for stage in every_stage() {
        assert!(play(|| stage) == naive, "{stage:?} differs");
    }

    let mut dice = fastrand::Rng::with_seed(1);
    let switching = play(|| dice.choice(every_stage()).unwrap());
    assert!(switching == naive, "switching stage changes the game");
}
// ANCHOR_END: same_state

/// Equal states would prove little if nothing happened in them.
#[test]
fn units_move_fall_and_revive_and_their_bars_follow() {
    let frames = play(|| Stage::SCANNED);
    let mut revivals = 0;
    for pair in frames.windows(2) {
        for (before, &(position, health, bar)) in pair[0].iter().zip(&pair[1]) {
            assert_ne!(position, before.0);
            assert_ne!(health, Health(0));
            assert_eq!(bar, HealthBar::showing(health));
            revivals += usize::from(health.0 > before.1.0);
        }
    }
    assert!(revivals > 20, "only {revivals} units were revived");
}

#[test]
fn a_new_one_percent_is_hit_each_frame_and_only_their_bars_are_updated() {
    for stage in [Stage::IDIOMATIC, Stage::SCANNED] {
        let mut app = game(stage);
        let mut before = state(app.run_frames(1));
        let mut patterns = Vec::new();
        for _ in 0..10 {
            let after = state(app.run_frames(1));
            let hit = (0..UNITS).filter(|&unit| before[unit].1 != after[unit].1);
            let hit: Vec<_> = hit.collect();
            // Two of the ten blows may land on one unit.
            assert!((9..=10).contains(&hit.len()));
            assert_eq!(app.world().resource::<BarsUpdated>().0, hit.len());
            assert!(!patterns.contains(&hit));
            patterns.push(hit);
            before = after;
        }
    }
}
