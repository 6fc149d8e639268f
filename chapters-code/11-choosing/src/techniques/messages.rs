//! The writer sends the new value, so the reader looks nothing up.

use bevy::{ecs as bevy_ecs, prelude::*};

use super::ticks::Health;
use crate::{
    Battle,
    job::{Bars, Game, Hits},
};

// ANCHOR: messages
#[derive(Message)]
struct Hurt {
    unit: Entity,
    health: u32,
}

fn damage(hits: Res<Hits>, mut units: Query<&mut Health>, mut hurt: MessageWriter<Hurt>) {
    for &unit in &hits.0 {
        if let Ok(mut health) = units.get_mut(unit) {
            health.0 -= 1;
            let health = health.0;
            hurt.write(Hurt { unit, health });
        }
    }
}

fn set_bars(mut hurt: MessageReader<Hurt>, mut bars: ResMut<Bars>) {
    let bars = &mut *bars;
    for message in hurt.read() {
        bars.set(message.unit, message.health);
    }
}
// ANCHOR_END: messages

/// What an `App` does for each kind of message.
fn drop_old_messages(mut messages: ResMut<Messages<Hurt>>) {
    messages.update();
}

pub fn start(units: usize) -> Box<dyn Battle> {
    let mut world = World::new();
    world.init_resource::<Messages<Hurt>>();
    Game::start::<Health, _>(world, units, (drop_old_messages, damage, set_bars))
}
