use bevy::prelude::*;
use exercises::unseen_arrows::Quiver;

// ANCHOR: fix
fn volley(mut archers: Query<&mut Quiver>) {
    for mut quiver in &mut archers {
        if quiver.shoot() {
            quiver.set_changed();
        }
    }
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, volley);
}

workshop::check!(exercises::unseen_arrows, plugin);
