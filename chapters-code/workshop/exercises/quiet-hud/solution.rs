use bevy::prelude::*;
use engine_exercises::quiet_hud::{BattleTime, Clock, HealthBar, HealthLabel};
use exercises::game::Health;

// ANCHOR: fix
fn label_units(mut labels: Query<(&mut Text, &HealthLabel)>, units: Query<&Health>) {
    for (mut text, label) in &mut labels {
        if let Ok(health) = units.get(label.0) {
            text.set_if_neq(Text(format!("{} HP", health.0)));
        }
    }
}

fn size_bars(mut bars: Query<(&mut Node, &HealthBar)>, units: Query<&Health>) {
    for (node, bar) in &mut bars {
        if let Ok(health) = units.get(bar.0) {
            let mut width = node.map_unchanged(|node| &mut node.width);
            width.set_if_neq(px(health.0));
        }
    }
}

fn show_time(mut clock: Single<&mut Text, With<Clock>>, time: Res<BattleTime>) {
    clock.set_if_neq(Text(format!("{} s", time.0 as u32)));
}
// ANCHOR_END: fix

fn plugin(app: &mut App) {
    app.add_systems(Update, (label_units, size_bars, show_time));
}

workshop::check!(engine_exercises::quiet_hud, plugin);
