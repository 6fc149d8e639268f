use bevy::{prelude::*, text::TextLayoutInfo};
use harness::snapshot;
use real_engine::{
    health::Health,
    prices::{Scene, Writer, scene},
    scenes::{marks::marks_in_frame, stage::on_stage, wakes},
};

#[test]
fn an_equal_write_wakes_bevys_readers() {
    text_is_shaped_again();
    nodes_are_laid_out_again();
    assets_are_copied_again();
    solids_are_prepared_again();
    some_types_wake_nothing();
    hidden_text_is_shaped_too();
    a_sliced_sprite_is_cut_again();
    a_ui_transform_moves_a_node_without_layout();
    a_material_keeps_the_texture_of_a_resized_image();
}

fn text_is_shaped_again() {
    let log = snapshot!(wakes::text);
    assert_eq!(log.count("marks 3 TextLayoutInfo"), 4);
    assert_eq!(log.count("measure_text_system"), 3);
}

fn nodes_are_laid_out_again() {
    let log = snapshot!(wakes::layout);
    assert_eq!(log.count("lays out 3"), 1);
    assert_eq!(log.count("marks 3 ComputedTextBlock"), 1);
    assert_eq!(log.count("marks 3 ContentSize"), 1);
}

fn assets_are_copied_again() {
    let log = snapshot!(wakes::assets);
    assert_eq!((log.count("copies 3"), log.count("copies 1")), (3, 1));
    assert_eq!(log.count("lists 3"), 4);
}

fn solids_are_prepared_again() {
    let log = snapshot!(wakes::solids);
    assert_eq!(log.count("marks 3 Mesh3d"), 1);
    assert_eq!(log.count("marks 3 Aabb"), 2);
}

fn some_types_wake_nothing() {
    let log = snapshot!(wakes::harmless);
    assert_eq!(log.count("(nothing)"), 5);
    assert_eq!(log.count("marks 3 GlobalTransform"), 1);
}

fn hidden_text_is_shaped_too() {
    on_stage(|stage| {
        let undisplayed = Node {
            display: Display::None,
            ..default()
        };
        let labels = [
            stage.spawn((Health::FULL, Text::default(), Visibility::Hidden)),
            stage.spawn((Health::FULL, Text::default(), undisplayed)),
        ];
        stage.settle();
        let before = stage.world_mut().increment_change_tick();
        scene("Text").write(stage.world_mut(), Writer::Equal);
        stage.update();
        for label in labels {
            let layout = stage.world().entity(label).get_ref::<TextLayoutInfo>();
            assert!(layout.unwrap().is_changed_after(before));
        }
    });
}

fn a_sliced_sprite_is_cut_again() {
    let sliced = Scene {
        spawn: |world, count| {
            (scene("Sprite").spawn)(world, count);
            for mut sprite in world.query::<&mut Sprite>().iter_mut(world) {
                sprite.image_mode = SpriteImageMode::Sliced(default());
            }
        },
        ..scene("Sprite")
    };
    let writers = [Writer::None, Writer::Equal];
    let [idle, equal] = on_stage(|stage| wakes::work_of(stage, sliced, writers));
    let extra: Vec<_> = equal.difference(&idle).map(|(_, work)| work).collect();
    assert_eq!(extra, ["marks 3 ComputedTextureSlices"]);
}

fn a_ui_transform_moves_a_node_without_layout() {
    on_stage(|stage| {
        (scene("Text").spawn)(stage.world_mut(), 3);
        let marks = marks_in_frame(stage.settle(), |world| {
            for mut transform in world.query::<&mut UiTransform>().iter_mut(world) {
                transform.translation.x = px(5);
            }
        });
        let marked = |name| marks.keys().any(|mark| mark.type_name == name);
        assert!(marked("UiGlobalTransform") && !marked("ComputedTextBlock"));
    });
}

fn a_material_keeps_the_texture_of_a_resized_image() {
    let log = snapshot!(wakes::image_in_material);
    let stale: Vec<_> = log.lines().map(|line| line.contains("OLD")).collect();
    assert_eq!(stale, [false, true, true, false]);
}
