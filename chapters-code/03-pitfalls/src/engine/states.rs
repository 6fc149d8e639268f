//! Ending the game once, and not on every frame.

use bevy::prelude::*;

use crate::health::Health;

#[derive(States, Default, Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Phase {
    #[default]
    Battle,
    Paused,
    Defeat,
}

// ANCHOR: check_defeat
pub fn check_defeat(knight: Single<&Health>, mut next: ResMut<NextState<Phase>>) {
    if knight.0 == 0 {
        next.set(Phase::Defeat);
    }
}
// ANCHOR_END: check_defeat

// ANCHOR: in_game
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct InGame;

impl ComputedStates for InGame {
    type SourceStates = Phase;

    // Without this, pausing exits `InGame` and enters it again.
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(phase: Phase) -> Option<Self> {
        matches!(phase, Phase::Battle | Phase::Paused).then_some(Self)
    }
}
// ANCHOR_END: in_game
