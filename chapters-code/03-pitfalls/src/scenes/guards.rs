//! Writers with and without a comparison.

use bevy::prelude::*;
use harness::{RunFrames, on_frames};

use super::{Goblin, hit_goblin, lone, skirmish};
use crate::{
    guards::*,
    health::Health,
    regeneration::{regenerate, regenerate_unguarded},
    slider::{Drag, edit_a_copy, edit_in_place, edit_through_mut},
};

pub fn unguarded() {
    heal_after_a_hit(skirmish().add_systems(Update, regenerate_unguarded));
}

pub fn guarded() {
    heal_after_a_hit(skirmish().add_systems(Update, regenerate));
}

fn heal_after_a_hit(app: &mut App) {
    app.add_systems(PreUpdate, hit_goblin.run_if(on_frames([1])))
        .run_frames(5);
}

pub fn not_a_number() {
    standing_knight()
        .add_systems(Update, face_forwards_or_nan)
        .run_frames(3);
}

pub fn always_a_number() {
    standing_knight()
        .add_systems(Update, face_forwards)
        .run_frames(3);
}

fn standing_knight() -> App {
    fn turn_sprites(turned: Query<&Facing, Changed<Facing>>) {
        for facing in &turned {
            info!("sprite turned to {}", facing.0);
        }
    }
    let (mut app, _) = lone("knight", (Velocity(Vec2::ZERO), Facing(Vec2::X)));
    app.add_systems(PostUpdate, turn_sprites);
    app
}

pub fn old_value() {
    let mut app = harness::app();
    let goblin = (Name::new("goblin"), Health::FULL, Goblin, Morale::Steady);
    app.world_mut().spawn(goblin);
    app.add_systems(Update, (hit_goblin, update_morale).chain())
        .run_frames(3);
}

pub fn one_field() {
    fn draw(plates: Query<&Nameplate, Changed<Nameplate>>) {
        for plate in &plates {
            info!("drawn: {plate:?}");
        }
    }
    let mut app = harness::app();
    let goblin = (
        Name::new("goblin"),
        Health::FULL,
        Goblin,
        Nameplate::default(),
    );
    app.world_mut().spawn(goblin);
    let hit = hit_goblin.run_if(on_frames([3]));
    app.add_systems(Update, (hit, update_nameplates, draw).chain())
        .run_frames(4);
}

pub fn slider_in_place() {
    drag_on_frame_4(edit_in_place);
}

pub fn slider_through_mut() {
    drag_on_frame_4(edit_through_mut);
}

pub fn slider_on_a_copy() {
    drag_on_frame_4(edit_a_copy);
}

fn drag_on_frame_4(editor: fn(Single<&mut Health>, Res<Drag>)) {
    let (mut app, _) = lone("knight", Health::FULL);
    app.init_resource::<Drag>()
        .add_systems(Update, editor)
        .run_frames(3);
    info!("slider dragged");
    app.insert_resource(Drag(Some(60))).run_frames(1);
}
