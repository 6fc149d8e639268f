use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use exercises::{game::Health, unknown_writer::*};

// ANCHOR: fix
fn eat_quietly(mut units: Query<(&mut Health, &Rations)>) {
    for (mut health, rations) in &mut units {
        let mut fed = *health;
        rations.feed(&mut fed);
        health.set_if_neq(fed);
    }
}

fn plugin(app: &mut App) {
    app.add_plugins(ChangeAuditPlugin::<Health>::default());
    app.add_systems(Update, (bleed, drink_potions, eat_quietly, revive).chain());
}
// ANCHOR_END: fix

workshop::check!(exercises::unknown_writer, plugin);
