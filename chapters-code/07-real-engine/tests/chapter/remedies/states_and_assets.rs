//! Remedies for states and assets.

use bevy::{prelude::*, reflect::PartialReflect};
use harness::on_frames;

use super::game::*;

pub const TRIALS: &[Trial] = &[
    a_gated_request_enters_once_and_a_restart_enters_again,
    a_pause_does_not_enter_the_computed_state_again,
    only_the_asset_that_differs_is_modified,
    an_inspector_shows_a_copy,
    asset_changed_is_on_time_in_last,
];

#[derive(States, Default, Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Phase {
    #[default]
    Battle,
    Paused,
    Defeat,
}

fn a_gated_request_enters_once_and_a_restart_enters_again(game: &mut Game) {
    fn give_up(mut next: ResMut<NextState<Phase>>) {
        next.set(Phase::Defeat);
    }
    game.init_state::<Phase>();
    game.add(OnEnter(Phase::Defeat), tally)
        .add(Update, give_up.run_if(in_state(Phase::Battle)));
    assert_eq!(game.play(), [0, 1, 0]);
    game.insert_resource(NextState::Pending(Phase::Defeat));
    assert_eq!(game.play(), [1, 0]);
}

fn a_pause_does_not_enter_the_computed_state_again(game: &mut Game) {
    #[derive(Clone, PartialEq, Eq, Hash, Debug)]
    struct InGame;

    impl ComputedStates for InGame {
        type SourceStates = Phase;
        const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

        fn compute(phase: Phase) -> Option<Self> {
            (phase != Phase::Defeat).then_some(Self)
        }
    }
    game.add_computed_state::<InGame>();
    game.add(OnEnter(InGame), tally);
    let entries = [Phase::Battle, Phase::Paused, Phase::Battle].map(|phase| {
        game.insert_resource(NextState::Pending(phase));
        game.play::<1>()[0]
    });
    assert_eq!(entries, [1, 0, 0]);
}

fn count_modified(
    mut events: MessageReader<AssetEvent<ColorMaterial>>,
    mut seen: ResMut<Seen>,
) {
    let modified = |event: &&AssetEvent<_>| matches!(event, AssetEvent::Modified { .. });
    seen.0 += events.read().filter(modified).count();
}

/// Spawns a user of a new material.
fn painted(game: &mut Game, colour: Color) -> AssetId<ColorMaterial> {
    let material = game.world_mut().add_asset::<ColorMaterial>(colour);
    game.spawn(MeshMaterial2d(material.clone()));
    material.id()
}

fn only_the_asset_that_differs_is_modified(game: &mut Game) {
    fn bleach(mut materials: ResMut<Assets<ColorMaterial>>) {
        let black = materials.iter().filter(|(_, it)| it.color == Color::BLACK);
        for id in Vec::from_iter(black.map(|(id, _)| id)) {
            materials.get_mut(id).unwrap().color = Color::WHITE;
        }
    }
    painted(game, Color::BLACK);
    painted(game, Color::WHITE);
    assert_eq!(game.with_goblin((bleach, count_modified)), [0, 1, 0, 0]);
}

fn an_inspector_shows_a_copy(game: &mut Game) {
    fn panel(value: &mut dyn PartialReflect, edit: bool) -> bool {
        if edit {
            value.try_downcast_mut::<ColorMaterial>().unwrap().color = Color::NONE;
        }
        edit
    }
    let id = painted(game, Color::WHITE);
    let inspect = move |mut materials: ResMut<Assets<ColorMaterial>>,
                        frame: Res<harness::Frame>| {
        let mut material = materials.get_mut(id).unwrap();
        let mut copy = material.clone();
        if panel(&mut copy, frame.0 == 2) {
            *material = copy;
        }
    };
    assert_eq!(game.with_goblin((inspect, count_modified)), [0, 0, 1, 0]);
}

fn asset_changed_is_on_time_in_last(game: &mut Game) {
    type Paint = MeshMaterial2d<ColorMaterial>;
    fn reader(
        users: Query<&mut Paint, Or<(Changed<Paint>, AssetChanged<Paint>)>>,
        _materials: ResMut<Assets<ColorMaterial>>,
        mut seen: ResMut<Seen>,
    ) {
        seen.0 += users.count();
    }
    let id = painted(game, Color::WHITE);
    let repaint = move |mut materials: ResMut<Assets<ColorMaterial>>| {
        materials.get_mut(id).unwrap().color = Color::NONE;
    };
    game.add(Update, repaint.run_if(on_frames([3])))
        .add(Last, reader);
    assert_eq!(game.play(), FIRST_AND_THIRD);
}
