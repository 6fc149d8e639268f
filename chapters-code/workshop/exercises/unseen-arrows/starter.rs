//! Make `Changed<Quiver>` match after each shot, and at no other time.

use bevy::prelude::*;
use exercises::unseen_arrows::Quiver;

fn volley(archers: Query<&Quiver>) {
    for quiver in &archers {
        // TODO: Let Bevy know when an arrow has gone.
        quiver.shoot();
    }
}

fn plugin(app: &mut App) {
    app.add_systems(Update, volley);
}

workshop::check!(exercises::unseen_arrows, plugin);
