use bevy::{
    camera::visibility::VisibilitySystems,
    prelude::*,
    text::{TextLayoutInfo, detect_text_needs_rerender},
    ui::UiSystems,
};
use harness::snapshot;
use real_engine::scenes::{frame, marks::marks_in_frame, stage::on_stage};

#[test]
fn bevy_marks_by_itself_and_reads_on_time() {
    an_idle_game_has_marks();
    the_mouse_marks_the_window();
    a_held_button_changes_once();
    each_visibility_has_its_own_cause();
    some_settings_mark_on_every_frame();
    computed_node_is_marked_only_by_a_new_size();

    a_write_after_the_reader_is_one_frame_late();
    content_is_too_late_for_a_span();
    extraction_sees_a_write_in_last();
    a_late_write_can_be_half_seen();
    a_global_transform_of_its_own_saves_a_late_spawn();
    a_pinned_plate_keeps_up();
}

fn an_idle_game_has_marks() {
    let log = snapshot!(frame::idle);
    assert_eq!(log.count("PointerInteraction"), 1);
    for quiet in [
        "Transform",
        "ViewVisibility",
        "ComputedNode",
        "Window",
        "Camera ",
    ] {
        assert_eq!(log.count(quiet), 0, "{quiet}");
    }
    let log = snapshot!(frame::idle_resources);
    assert_eq!(log.count("AccumulatedMouse"), 2);
}

fn the_mouse_marks_the_window() {
    let log = snapshot!(frame::mouse_moving);
    assert_eq!((log.count("Window "), log.count("Interaction")), (1, 0));
    let log = snapshot!(frame::window);
    assert_eq!(log.per_frame("Changed<Window>"), [1, 1, 1, 1, 0]);
    assert_eq!(log.per_frame("WindowSize"), [0, 0, 0, 1, 0]);
}

fn a_held_button_changes_once() {
    let log = snapshot!(frame::held_button);
    assert_eq!(log.per_frame("no filter"), [0, 1, 1, 1, 0]);
    assert_eq!(log.per_frame("Changed<Interaction>: buy"), [0, 1, 0, 0, 0]);
    assert_eq!(log.per_frame("restyle"), [1, 1, 0, 0, 1]);
    let log = snapshot!(frame::widget_button);
    assert_eq!(log.per_frame("Changed"), [1, 1, 0, 0, 0]);
    assert_eq!(log.per_frame("removed: Pressed"), [0, 0, 0, 0, 1]);
    assert_eq!(log.per_frame("Activate"), [0, 0, 0, 0, 1]);
}

fn each_visibility_has_its_own_cause() {
    let log = snapshot!(frame::visibility);
    assert_eq!(log.per_frame("<Visibility>"), [0, 1, 0, 1]);
    assert_eq!(log.per_frame("<InheritedVisibility>"), [0, 0, 0, 1]);
    assert_eq!(log.per_frame("<ViewVisibility>"), [0, 0, 1, 0]);
}

fn some_settings_mark_on_every_frame() {
    let log = snapshot!(frame::static_trees);
    assert_eq!(log.per_frame("knight"), [1, 1, 0, 0]);
    assert_eq!(log.count("sword") + log.count("rock"), 0);
    let log = snapshot!(frame::viewport_font);
    assert_eq!(log.per_frame(": Text2d at Vh"), [1, 1, 1]);
    assert_eq!(log.count("Px") + log.count("Text at"), 0);
}

fn a_write_after_the_reader_is_one_frame_late() {
    let log = snapshot!(frame::deadlines);
    let rows: Vec<_> = log.lines().skip(1).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let delays: Vec<_> = row.split_whitespace().skip(2).collect();
        assert_eq!(delays, ["0", "1", "1"], "{row}");
    }
}

fn content_is_too_late_for_a_span() {
    on_stage(|stage| {
        let label = stage.spawn((Text::new(""), children![TextSpan::new("1")]));
        let lengthen = (|mut span: Single<&mut TextSpan>| span.push('1'))
            .after(detect_text_needs_rerender)
            .before(UiSystems::Content)
            .run_if(run_once);
        stage.settle().add_systems(PostUpdate, lengthen);
        let glyphs = [(); 2].map(|()| {
            stage.update();
            let layout = stage.world().get::<TextLayoutInfo>(label);
            layout.unwrap().glyphs.len()
        });
        assert_eq!(glyphs, [1, 2]);
    });
}

fn extraction_sees_a_write_in_last() {
    on_stage(|stage| {
        let unit = stage.spawn(Sprite::sized(Vec2::ONE));
        let write = |mut unit: Single<(&mut Sprite, &mut Transform)>| {
            unit.0.color = Color::BLACK;
            unit.1.translation.x = 9.0;
        };
        stage.settle().add_systems(Last, write).update();
        let drawn = frame::drawn(stage, unit).unwrap();
        assert_eq!(drawn.color, LinearRgba::BLACK);
        assert_eq!(drawn.transform.translation().x, 0.0);
    });
}

fn a_late_write_can_be_half_seen() {
    let log = snapshot!(frame::late_spawn);
    assert_eq!(log.per_frame("x = 0"), [1, 0]);
    assert_eq!(log.per_frame("not drawn"), [1, 0]);
    assert_eq!(log.per_frame("x = 200"), [1, 3]);
    let log = snapshot!(frame::late_material);
    assert_eq!(log.per_frame("glass material, stone pipeline"), [1, 0]);
    assert_eq!(log.per_frame("glass material, glass pipeline"), [2, 3]);
}

fn a_pinned_plate_keeps_up() {
    let log = snapshot!(frame::nameplate);
    let third = "knight at 30, copying plate at 20, pinned plate at 30";
    assert_eq!(log.per_frame(third), [0, 0, 1]);
}

fn computed_node_is_marked_only_by_a_new_size() {
    on_stage(|stage| {
        let bar = stage.spawn(Node::default());
        stage.settle();
        let marked = [9, 9].map(|width| {
            let marks = marks_in_frame(stage, |world| {
                world.get_mut::<Node>(bar).unwrap().width = px(width);
            });
            marks.keys().any(|mark| mark.type_name == "ComputedNode")
        });
        assert_eq!(marked, [true, false]);
    });
}

fn a_global_transform_of_its_own_saves_a_late_spawn() {
    on_stage(|stage| {
        let unit = stage.spawn(());
        let place = Transform::from_xyz(200.0, 0.0, 0.0);
        let spawn = move |world: &mut World| {
            let parts = (
                Sprite::sized(Vec2::ONE),
                place,
                GlobalTransform::from(place),
            );
            world.entity_mut(unit).insert(parts);
        };
        let between = spawn
            .after(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate);
        stage.add_systems(PostUpdate, between).update();
        let drawn = frame::drawn(stage, unit).unwrap();
        assert_eq!(drawn.transform.translation().x, 200.0);
    });
}
