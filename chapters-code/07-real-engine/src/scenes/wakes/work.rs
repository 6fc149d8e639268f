//! Counts what Bevy's systems do in a frame.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::entity::EntityHashSet,
    pbr,
    prelude::*,
    render::{
        RenderApp, erased_render_asset, mesh::RenderMesh, render_asset::ExtractedAssets,
        texture::GpuImage,
    },
    sprite_render::{self, PreparedMaterial2d},
    ui::{ContentSize, Measure, MeasureArgs, NodeMeasure},
};

use crate::{
    health::Health,
    prices::{Scene, Writer},
    scenes::{marks::marks_in_frame, stage::Stage},
};

/// Systems, and what each did.
pub type Work = BTreeSet<(String, String)>;

/// Spawns three of the scene's values, and counts a frame's work with each writer.
pub fn work_of<const N: usize>(
    stage: &mut Stage,
    scene: Scene,
    writers: [Writer; N],
) -> [Work; N] {
    let measured = Measured::default();
    let world = stage.world_mut();
    if scene.is_3d {
        no_gpu::spawn_camera_3d(world);
    }
    (scene.spawn)(world, 3);
    measured.watch_empty_nodes(world);
    scene.write(world, Writer::Guarded);
    stage.settle();

    writers.map(|writer| {
        // Some work spills into the next frame, so count the second of two.
        scene.write(stage.world_mut(), writer);
        stage.update();
        scene.write(stage.world_mut(), writer);
        measured.take();
        let marks = marks_in_frame(stage, |_| {}).into_iter();
        let mut work: Work = marks
            .filter(|(mark, _)| !mark.is_resource)
            .map(|(mark, count)| {
                (mark.system, format!("marks {count} {}", mark.type_name))
            })
            .collect();
        let nodes = ("ui_layout_system", "lays out", measured.take());
        for (system, verb, count) in renderer_counts(stage).into_iter().chain([nodes]) {
            if count > 0 {
                work.insert((system.to_owned(), format!("{verb} {count}")));
            }
        }
        work
    })
}

/// The lengths of the lists that the renderer worked through.
fn renderer_counts(app: &App) -> [(&'static str, &'static str, usize); 3] {
    type Flat = PreparedMaterial2d<ColorMaterial>;
    type Solid = erased_render_asset::ExtractedAssets<MeshMaterial3d<StandardMaterial>>;
    type FlatUsers = sprite_render::EntitiesNeedingSpecialization<ColorMaterial>;
    type SolidUsers = pbr::EntitiesNeedingSpecialization<StandardMaterial>;

    let (main, render) = (app.world(), app.sub_app(RenderApp).world());
    let assets = render.resource::<ExtractedAssets<Flat>>().added.len()
        + render.resource::<ExtractedAssets<RenderMesh>>().added.len()
        + render.resource::<ExtractedAssets<GpuImage>>().added.len();
    let solid_materials = render.resource::<Solid>().added.len();
    let users = main.resource::<FlatUsers>().changed.len()
        + main.resource::<SolidUsers>().changed.len();
    [
        ("extract_render_asset", "copies", assets),
        ("extract_erased_render_asset", "copies", solid_materials),
        ("check_entities_needing_specialization", "lists", users),
    ]
}

/// The nodes that layout has asked for their size. It asks none whose result it has kept.
#[derive(Default, Clone)]
struct Measured(Arc<Mutex<EntityHashSet>>);

impl Measured {
    fn watch_empty_nodes(&self, world: &mut World) {
        type Empty = (With<Health>, Without<Text>, Without<ImageNode>);
        let mut nodes = world.query_filtered::<(Entity, &mut ContentSize), Empty>();
        for (node, mut size) in nodes.iter_mut(world) {
            size.set(NodeMeasure::Custom(Box::new(Spy(node, self.clone()))));
        }
    }

    fn take(&self) -> usize {
        self.0.lock().unwrap().drain().count()
    }
}

struct Spy(Entity, Measured);

impl Measure for Spy {
    fn measure(&mut self, _: MeasureArgs) -> Vec2 {
        let Self(node, Measured(nodes)) = self;
        nodes.lock().unwrap().insert(*node);
        Vec2::ZERO
    }
}
