//! Find the rule that marks `Health` for nothing, and put a quiet one in its place.

use bevy::prelude::*;
use exercises::unknown_writer::*;

fn plugin(app: &mut App) {
    app.add_systems(Update, (bleed, drink_potions, eat_rations, revive).chain());
}

workshop::check!(exercises::unknown_writer, plugin);
