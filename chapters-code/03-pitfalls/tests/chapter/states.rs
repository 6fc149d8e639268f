use bevy::prelude::*;
use harness::{RunFrames, capture, snapshot};
use pitfalls::{
    engine::states::{InGame, Phase},
    scenes::engine_types::{self, lost_battle},
};

fn next(app: &mut App) -> &mut NextState<Phase> {
    app.world_mut()
        .resource_mut::<NextState<Phase>>()
        .into_inner()
}

#[test]
fn setting_the_same_state_runs_the_schedules_but_marks_nothing() {
    let log = snapshot!(engine_types::same_state);
    assert_eq!(log.per_frame("OnEnter"), [0, 1, 1, 1]);
    assert_eq!(log.per_frame("OnExit"), [0, 0, 1, 1]);
    assert_eq!(log.per_frame("state_changed"), [1, 1, 0, 0]);
}

#[test]
fn a_gated_writer_enters_the_state_once() {
    let log = snapshot!(engine_types::state_set_once);
    assert_eq!(log.per_frame("OnEnter"), [0, 1, 0, 0]);
}

#[test]
fn setting_the_same_state_despawns_its_entities() {
    let mut app = lost_battle();
    app.run_frames(1);
    let goblin = app.world_mut().spawn(DespawnOnExit(Phase::Battle)).id();
    next(&mut app).set(Phase::Battle);
    assert!(app.run_frames(1).world().get_entity(goblin).is_err());
}

#[test]
fn the_comparing_setter_skips_on_enter_but_not_on_transition() {
    let mut app = lost_battle();
    let (exited, entered) = (Phase::Defeat, Phase::Defeat);
    app.add_systems(OnTransition { exited, entered }, || info!("OnTransition"));
    let log = capture(|| {
        app.run_frames(1);
        for _ in 0..2 {
            NextState::set_if_neq(next(&mut app), Phase::Defeat);
            app.run_frames(1);
        }
    });
    assert_eq!(log.per_frame("OnEnter"), [0, 1, 0]);
    assert_eq!(log.count("OnExit"), 0);
    assert_eq!(log.per_frame("OnTransition"), [0, 0, 1]);
}

#[test]
fn a_computed_state_is_entered_again_unless_it_opts_out() {
    #[derive(Clone, PartialEq, Eq, Hash, Debug)]
    struct ByDefault;

    impl ComputedStates for ByDefault {
        type SourceStates = Phase;

        fn compute(phase: Phase) -> Option<Self> {
            InGame::compute(phase).map(|InGame| Self)
        }
    }

    let mut app = lost_battle();
    let watch = (|| info!("computed changed")).run_if(state_changed::<ByDefault>);
    app.add_computed_state::<InGame>()
        .add_computed_state::<ByDefault>()
        .add_systems(OnEnter(InGame), || info!("enter InGame"))
        .add_systems(OnEnter(ByDefault), || info!("enter ByDefault"))
        .add_systems(Update, watch);
    let log = capture(|| {
        next(app.run_frames(1)).set(Phase::Paused);
        app.run_frames(1);
    });
    assert_eq!(log.per_frame("enter ByDefault"), [1, 1]);
    assert_eq!(log.per_frame("computed changed"), [1, 0]);
    assert_eq!(log.per_frame("enter InGame"), [1, 0]);
}
