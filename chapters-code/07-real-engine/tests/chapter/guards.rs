use bevy::{asset::RenderAssetUsages, prelude::*};
use real_engine::{
    health::Health,
    prices::{PRICE_LIST, Scene, Writer},
    scenes::{
        marks::marks_in_frame,
        stage::{Stage, on_stage},
        wakes::work_of,
    },
    writers::{
        assets::tint_materials,
        text::{describe, label_changed},
    },
};

#[test]
fn a_guard_wakes_nothing_and_loses_nothing() {
    for scene in PRICE_LIST {
        on_stage(|stage| {
            wakes_nothing(stage, scene);
            passes_a_real_change(stage, scene);
        });
    }
    on_stage(|stage| text_is_left_alone_until_health_changes(stage, describe));
    on_stage(|stage| text_is_left_alone_until_health_changes(stage, label_changed));
    on_stage(units_that_share_a_material_defeat_its_guard);
    on_stage(assets_for_the_render_world_leave_nothing_to_compare);
}

fn wakes_nothing(stage: &mut Stage, scene: &Scene) {
    let [idle, guarded] = work_of(stage, *scene, [Writer::None, Writer::Guarded]);
    assert_eq!(guarded, idle, "{}", scene.name);
}

fn passes_a_real_change(stage: &mut Stage, scene: &Scene) {
    let marks = marks_in_frame(stage, |world| {
        kill_everyone(world);
        scene.write(world, Writer::Guarded);
    });
    let written = scene.name.split(' ').next().unwrap();
    let news = [written, &format!("Messages<AssetEvent<{written}>>")];
    let mut marked = marks.keys().map(|mark| mark.type_name.as_str());
    assert!(marked.any(|it| news.contains(&it)), "{}", scene.name);
}

fn text_is_left_alone_until_health_changes<M>(
    stage: &mut Stage,
    writer: impl IntoSystem<(), (), M>,
) {
    stage.spawn((
        Health::FULL,
        Text::new("Knight"),
        children![TextSpan::new("")],
    ));
    stage.add_systems(Update, writer).settle();
    let shaped = [|_: &mut World| {}, kill_everyone].map(|input| {
        let marks = marks_in_frame(stage, input);
        marks.keys().any(|mark| mark.type_name == "TextLayoutInfo")
    });
    assert_eq!(shaped, [false, true]);
}

fn units_that_share_a_material_defeat_its_guard(stage: &mut Stage) {
    let material: Handle<ColorMaterial> = stage.world_mut().add_asset(Color::WHITE);
    for health in [Health::FULL, Health(50)] {
        stage.spawn((
            health,
            Transform::IDENTITY,
            MeshMaterial2d(material.clone()),
        ));
    }
    stage.add_systems(Update, tint_materials).settle();
    let mut marks = marks_in_frame(stage, |_| {}).into_keys();
    assert!(marks.any(|it| it.type_name == "Messages<AssetEvent<ColorMaterial>>"));
}

fn assets_for_the_render_world_leave_nothing_to_compare(stage: &mut Stage) {
    let (mut mesh, mut image) = (Mesh::from(Rectangle::default()), Image::default());
    mesh.asset_usage = RenderAssetUsages::RENDER_WORLD;
    image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    let mesh: Handle<Mesh> = stage.world_mut().add_asset(mesh);
    let image: Handle<Image> = stage.world_mut().add_asset(image);
    stage.update();
    let mesh = stage.world().resource::<Assets<Mesh>>().get(&mesh).unwrap();
    assert!(mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).is_err());
    let image = stage
        .world()
        .resource::<Assets<Image>>()
        .get(&image)
        .unwrap();
    assert!(image.pixel_bytes(UVec3::ZERO).is_err());
}

fn kill_everyone(world: &mut World) {
    for mut health in world.query::<&mut Health>().iter_mut(world) {
        health.0 = 0;
    }
}
