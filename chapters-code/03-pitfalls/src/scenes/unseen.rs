//! Values that change without a mark.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::prelude::*;
use harness::{FRAME_TIME, RunFrames, on_frames};

pub use super::derived::*;
use super::{lone, spatial_app};
use crate::{
    foreign::{Height, fall},
    health::Health,
    unseen::*,
};

pub fn bypassed_transform() {
    // ANCHOR: teleport
    fn teleport_unseen(mut knight: Single<&mut Transform>) {
        knight.bypass_change_detection().translation.x = 7.0;
        info!("knight is teleported");
    }
    // ANCHOR_END: teleport
    fn report(mut knight: Single<&mut Transform>) {
        knight.set_changed();
        info!("set_changed() is called");
    }
    fn compare(knight: Single<(&Transform, &GlobalTransform)>) {
        let (local, global) = (knight.0.translation, knight.1.translation());
        info!(
            "Transform x = {}, GlobalTransform x = {}",
            local.x, global.x
        );
    }
    let mut app = spatial_app();
    app.world_mut().spawn(Transform::IDENTITY);
    app.add_systems(Update, teleport_unseen.run_if(on_frames([2])))
        .add_systems(Update, report.run_if(on_frames([8])))
        .add_systems(Last, compare.run_if(on_frames([7, 8])))
        .run_frames(8);
}

pub fn cooldown() {
    fn draw_icons(cooldowns: Query<&Cooldown, Changed<Cooldown>>) {
        for cooldown in &cooldowns {
            info!("icon drawn: ready = {}", cooldown.0.is_finished());
        }
    }
    let timer = Timer::new(4 * FRAME_TIME, TimerMode::Once);
    let (mut app, _) = lone("knight", Cooldown(timer));
    app.add_systems(Update, (tick_cooldowns, draw_icons).chain())
        .run_frames(7);
}

pub fn atomic() {
    fn show_hits(units: Query<&Hits, Changed<Hits>>) {
        for hits in &units {
            info!("counter shows {}", hits.0.load(Ordering::Relaxed));
        }
    }
    let (mut app, _) = lone("goblin", Hits::default());
    let unseen = count_hit_unseen.run_if(on_frames([2]));
    let reported = count_hit.run_if(on_frames([3]));
    app.add_systems(Update, (unseen, reported, show_hits).chain())
        .run_frames(1);
    info!("a hit is counted");
    app.run_frames(1);
    info!("a hit is counted, with set_changed()");
    app.run_frames(1);
}

pub fn other_thread() {
    let shared = Arc::new(AtomicU32::new(100));
    let (mut app, _) = lone("knight", (Health::FULL, ServerHealth(shared.clone())));
    app.add_systems(Update, mirror_server_health).run_frames(2);
    std::thread::scope(|scope| {
        scope.spawn(|| shared.store(70, Ordering::Relaxed));
    });
    info!("another thread stored 70");
    app.run_frames(2);
}

pub fn foreign_call() {
    fn draw_shadows(units: Query<&Height, Changed<Height>>) {
        for height in &units {
            info!("shadow drawn for height {}", height.0);
        }
    }
    let (mut app, _) = lone("goblin", Height(3));
    app.add_systems(Update, (fall, draw_shadows).chain())
        .run_frames(5);
}
