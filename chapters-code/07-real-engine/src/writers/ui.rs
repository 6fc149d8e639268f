//! Writers of the UI's boxes and pictures.

use bevy::prelude::*;

use crate::health::Health;

const BAR_WIDTH: f32 = 44.0;

// ANCHOR: node_unguarded
pub fn size_bars_unguarded(mut bars: Query<(&Health, &mut Node)>) {
    for (health, mut node) in &mut bars {
        node.width = px(BAR_WIDTH * health.fraction());
    }
}
// ANCHOR_END: node_unguarded

// ANCHOR: node
pub fn size_bars(mut bars: Query<(&Health, &mut Node)>) {
    for (health, node) in &mut bars {
        node.map_unchanged(|node| &mut node.width)
            .set_if_neq(px(BAR_WIDTH * health.fraction()));
    }
}
// ANCHOR_END: node

pub fn scale_bars_unguarded(mut bars: Query<(&Health, &mut UiTransform)>) {
    for (health, mut transform) in &mut bars {
        transform.scale.x = health.fraction();
    }
}

pub fn scale_bars(mut bars: Query<(&Health, &mut UiTransform)>) {
    for (health, transform) in &mut bars {
        transform
            .map_unchanged(|transform| &mut transform.scale.x)
            .set_if_neq(health.fraction());
    }
}

pub fn tint_bars_unguarded(mut bars: Query<(&Health, &mut BackgroundColor)>) {
    for (health, mut background) in &mut bars {
        background.0 = health.colour();
    }
}

pub fn tint_bars(mut bars: Query<(&Health, &mut BackgroundColor)>) {
    for (health, mut background) in &mut bars {
        background.set_if_neq(BackgroundColor(health.colour()));
    }
}

pub fn tint_icons_unguarded(mut icons: Query<(&Health, &mut ImageNode)>) {
    for (health, mut icon) in &mut icons {
        icon.color = health.colour();
    }
}

// ANCHOR: image_node
pub fn tint_icons(mut icons: Query<(&Health, &mut ImageNode)>) {
    for (health, mut icon) in &mut icons {
        let colour = health.colour();
        if icon.color != colour {
            icon.color = colour;
        }
    }
}
// ANCHOR_END: image_node
