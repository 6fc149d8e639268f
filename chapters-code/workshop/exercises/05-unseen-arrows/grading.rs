mod solution;
mod starter;

use bevy::prelude::*;
use exercises::unseen_arrows::Quiver;

graded!(exercises::unseen_arrows, "On frame 2 the archer shot");

fn shoot<const MARK: bool>(archers: Query<&mut Quiver>) {
    for mut quiver in archers {
        quiver.shoot();
        if MARK {
            quiver.set_changed();
        }
    }
}

cheat!(
    only_asking_for_mutable_access,
    shoot::<false>,
    "was not redrawn"
);
cheat!(always_marking, shoot::<true>, "already empty");
