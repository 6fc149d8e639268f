//! Writers of `Text`, `TextSpan`, `Text2d` and their styles.

// ANCHOR: write
use std::fmt::Write;
// ANCHOR_END: write

use bevy::{prelude::*, text::TextSection};

use crate::health::Health;

// ANCHOR: unguarded
pub fn label_unguarded<T: TextSection>(mut labels: Query<(&Health, &mut T)>) {
    for (health, mut text) in &mut labels {
        *text.get_text_mut() = format!("{} HP", health.0);
    }
}
// ANCHOR_END: unguarded

// ANCHOR: guarded
pub fn label<T: TextSection>(
    mut labels: Query<(&Health, &mut T)>,
    mut wanted: Local<String>,
) -> Result {
    for (health, text) in &mut labels {
        wanted.clear();
        write!(wanted, "{} HP", health.0)?;
        text.map_unchanged(T::get_text_mut)
            .clone_from_if_neq(wanted.as_str());
    }
    Ok(())
}
// ANCHOR_END: guarded

fn font_size(health: &Health) -> FontSize {
    FontSize::Px(if health.is_alive() { 12.0 } else { 8.0 })
}

pub fn size_font_unguarded(mut labels: Query<(&Health, &mut TextFont)>) {
    for (health, mut font) in &mut labels {
        font.font_size = font_size(health);
    }
}

pub fn size_font(mut labels: Query<(&Health, &mut TextFont)>) {
    for (health, font) in &mut labels {
        font.map_unchanged(|font| &mut font.font_size)
            .set_if_neq(font_size(health));
    }
}

pub fn tint_text_unguarded(mut labels: Query<(&Health, &mut TextColor)>) {
    for (health, mut colour) in &mut labels {
        colour.0 = health.colour();
    }
}

pub fn tint_text(mut labels: Query<(&Health, &mut TextColor)>) {
    for (health, mut colour) in &mut labels {
        colour.set_if_neq(TextColor(health.colour()));
    }
}

// ANCHOR: filtered
pub fn label_changed(mut labels: Query<(&Health, &mut Text), Changed<Health>>) {
    for (health, mut text) in &mut labels {
        text.0 = format!("{} HP", health.0);
    }
}
// ANCHOR_END: filtered

// ANCHOR: spans
pub fn describe(units: Query<(Entity, &Health), With<Text>>, mut writer: TextUiWriter) {
    for (root, health) in &units {
        let state = if health.is_alive() { "alive" } else { "dead" };
        writer.text(root, 1).clone_from_if_neq(state);
        writer.color(root, 1).set_if_neq(TextColor(health.colour()));
    }
}
// ANCHOR_END: spans
