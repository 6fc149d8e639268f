//! Writes that some of Bevy's readers see on this frame, and others on the next.

use bevy::{
    asset::AssetEventSystems,
    camera::visibility::VisibilitySystems,
    pbr::{RenderMaterialInstances, SpecializedMaterialPipelineCache},
    prelude::*,
    render::{Extract, Render, RenderSystems, sync_world::MainEntity},
};
use harness::RunFrames;

use crate::{nameplates::Over, scenes::stage::on_stage};

/// One plate copies the knight's `GlobalTransform` in `Update`, and one is pinned.
pub fn nameplate() {
    const CENTRE: f32 = 640.0;
    on_stage(|stage| {
        let knight = stage.spawn(Sprite::default());
        let copying = stage.spawn(Node::default());
        let pinned = stage.spawn((Node::default(), Over(knight)));
        let walk = |mut knight: Single<&mut Transform, With<Sprite>>| {
            knight.translation.x += 10.0;
        };
        let copy =
            |knight: Single<&GlobalTransform, With<Sprite>>,
             mut plate: Single<&mut UiTransform, Without<Over>>| {
                plate.translation.x = px(CENTRE + knight.translation().x);
            };
        let report = move |knight: Single<&GlobalTransform, With<Sprite>>,
                           plates: Query<&UiGlobalTransform>| {
            let [copying, pinned] = [copying, pinned]
                .map(|plate| (plates.get(plate).unwrap().translation.x - CENTRE).round());
            let knight = knight.translation().x;
            info!(
                "knight at {knight}, copying plate at {copying}, pinned plate at {pinned}"
            );
        };
        stage
            .add_systems(Update, (walk, copy).chain())
            .add_systems(Last, report)
            .run_frames(3);
    });
}

pub fn late_spawn() {
    let spawn = |name: &'static str| {
        (move |world: &mut World| {
            let place = Transform::from_xyz(200.0, 0.0, 0.0);
            world.spawn((Name::new(name), Sprite::sized(Vec2::ONE), place));
        })
        .run_if(run_once)
    };
    // The two values that `extract_sprites` reads.
    let report = |sprites: Extract<Query<(&Name, &ViewVisibility, &GlobalTransform)>>| {
        for (name, visibility, transform) in sprites.iter().sort::<&Name>() {
            match visibility.get() {
                true => info!("{name:22} drawn at x = {}", transform.translation().x),
                false => info!("{name:22} not drawn"),
            }
        }
    };
    on_stage(|stage| {
        let between = spawn("after propagation")
            .after(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate);
        stage
            .add_systems(Update, spawn("in Update"))
            .add_systems(PostUpdate, between)
            .add_systems(Last, spawn("in Last"))
            .add_render_systems(ExtractSchedule, report)
            .run_frames(2);
    });
}

/// Each cube is given a see-through material, which needs a pipeline of its own.
pub fn late_material() {
    on_stage(|stage| {
        let world = stage.world_mut();
        no_gpu::spawn_camera_3d(world);
        let mesh = Mesh3d(world.add_asset(Cuboid::from_length(16.0)));
        let [stone, glass] = [1.0, 0.5].map(|alpha| {
            let colour = Color::WHITE.with_alpha(alpha);
            MeshMaterial3d::<StandardMaterial>(world.add_asset(colour))
        });
        let [wall, early, late] =
            [(); 3].map(|()| world.spawn((mesh.clone(), stone.clone())).id());
        let bare = world.spawn(mesh).id();
        stage.settle();

        let glass_id = glass.id().untyped();
        let glaze = |cube: Entity| {
            let glass = glass.clone();
            (move |world: &mut World| _ = world.entity_mut(cube).insert(glass.clone()))
                .run_if(run_once)
        };
        let report =
            move |materials: Res<RenderMaterialInstances>,
                  pipelines: Res<SpecializedMaterialPipelineCache>| {
                let pipeline = |cube: Entity| {
                    let mut views = pipelines.values();
                    views
                        .find_map(|it| it.get(&MainEntity::from(cube)))
                        .expect("it is drawn")
                };
                let kind = |is_glass| if is_glass { "glass" } else { "stone" };
                for (name, cube) in [
                    ("swapped in time", early),
                    ("swapped in Last", late),
                    ("first given in Last", bare),
                ] {
                    let material = materials.instances[&MainEntity::from(cube)].asset_id;
                    let material = kind(material == glass_id);
                    let pipeline = kind(pipeline(cube) != pipeline(wall));
                    info!("{name:20} {material} material, {pipeline} pipeline");
                }
            };
        stage
            .add_systems(PostUpdate, glaze(early).before(AssetEventSystems))
            .add_systems(Last, (glaze(late), glaze(bare)))
            .add_render_systems(Render, report.in_set(RenderSystems::Cleanup))
            .run_frames(2);
    });
}
