//! What is marked on every frame of a game that has no systems of its own.

use std::collections::BTreeSet;

use bevy::{picking::hover::Hovered, prelude::*, ui::RelativeCursorPosition};

use super::mouse;
use crate::{
    prices::scene,
    scenes::{
        marks::{Mark, marks_in_frame},
        stage::{Stage, on_stage},
    },
};

pub fn idle() {
    list(on_stage(marks_at_rest).iter().filter(|it| !it.is_resource));
}

pub fn idle_resources() {
    let marks = on_stage(marks_at_rest);
    // Leaves out the engine's plumbing, which no game would filter on.
    let is_plumbing = |mark: &Mark| {
        let families = ["Messages<", "EntitiesNeedingSpecialization<"];
        mark.system.starts_with('(')
            || families.iter().any(|it| mark.type_name.starts_with(it))
    };
    list(marks.iter().filter(|it| it.is_resource && !is_plumbing(it)));
}

pub fn mouse_moving() {
    on_stage(|stage| {
        let at_rest = marks_at_rest(stage);
        let moving = marks_on_every_frame(stage, |world, frame| {
            mouse::move_to(world, vec2(20.0 + frame as f32, 10.0));
        });
        list(moving.difference(&at_rest).filter(|it| !it.is_resource));
    });
}

/// Spawns a little of everything, and leaves the cursor over a button.
fn marks_at_rest(stage: &mut Stage) -> BTreeSet<Mark> {
    let world = stage.world_mut();
    no_gpu::spawn_camera_3d(world);
    let ui = ["TextSpan", "ImageNode"];
    for name in [
        &ui[..],
        &["Text2d", "Sprite", "Mesh2d", "Mesh3d", "PointLight"],
    ]
    .concat()
    {
        (scene(name).spawn)(world, 1);
    }
    world.spawn((Sprite::default(), children![Sprite::default()]));
    world.spawn(DirectionalLight::default());
    let button = (Button, Hovered(false), RelativeCursorPosition::default());
    mouse::spawn_button(world, button);
    mouse::move_to(world, vec2(10.0, 10.0));
    marks_on_every_frame(stage.settle(), |_, _| {})
}

fn marks_on_every_frame(
    stage: &mut Stage,
    input: impl Fn(&mut World, u32),
) -> BTreeSet<Mark> {
    let frames = (0..4).map(|frame| {
        let marks = marks_in_frame(stage, |world| input(world, frame));
        marks.into_keys().collect()
    });
    frames.reduce(|a, b| &a & &b).unwrap_or_default()
}

fn list<'a>(marks: impl Iterator<Item = &'a Mark>) {
    let rows: BTreeSet<_> = marks.map(|it| (&it.type_name, &it.system)).collect();
    for (type_name, system) in rows {
        info!("{type_name:40} {system}");
    }
}
