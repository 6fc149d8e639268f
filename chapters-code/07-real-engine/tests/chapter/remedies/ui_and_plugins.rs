//! Remedies from this chapter, whose own scenes use the single-threaded executor.

use std::fmt::Write;

use bevy::{
    ecs::{change_detection::Tick, system::SystemChangeTick},
    prelude::*,
    ui::UiSystems,
};
use harness::on_frames;

use super::game::*;

pub const TRIALS: &[Trial] = &[
    a_label_and_an_icon_are_written_only_when_they_differ,
    a_copy_of_the_windows_size_ignores_the_cursor,
    a_nameplate_is_placed_before_layout,
    a_stored_tick_stops_the_echo_of_a_two_way_sync,
];

fn a_label_and_an_icon_are_written_only_when_they_differ(game: &mut Game) {
    fn show(
        health: Single<&Health>,
        label: Single<&mut Text, With<Prop>>,
        mut icon: Single<&mut ImageNode, With<Prop>>,
        mut buffer: Local<String>,
    ) -> Result {
        buffer.clear();
        write!(buffer, "{} HP", health.0)?;
        let mut words = label.into_inner().map_unchanged(|text| &mut text.0);
        words.clone_from_if_neq(buffer.as_str());
        let tint = Color::WHITE.with_alpha(health.0 as f32 / 100.0);
        if icon.color != tint {
            icon.color = tint;
        }
        Ok(())
    }
    game.spawn(Text::default());
    game.spawn(ImageNode::default());
    let systems = (show, count::<Or<(Changed<Text>, Changed<ImageNode>)>>);
    assert_eq!(game.with_goblin(systems), [2, 0, 2, 0]);
}

fn a_copy_of_the_windows_size_ignores_the_cursor(game: &mut Game) {
    #[derive(Component, Default, PartialEq)]
    struct Size(Vec2);

    fn move_and_copy(window: Single<(&mut Window, &mut Size)>, time: Res<Time>) {
        let (mut window, mut size) = window.into_inner();
        window.set_cursor_position(Some(Vec2::splat(time.elapsed_secs())));
        size.set_if_neq(Size(window.size()));
    }
    game.spawn((Window::default(), Size::default()));
    let systems = (move_and_copy, count::<Changed<Size>>).chain();
    assert_eq!(game.add(Update, systems).play(), [1, 0]);
}

fn a_nameplate_is_placed_before_layout(game: &mut Game) {
    fn place(
        unit: Single<Entity, With<Goblin>>,
        mut plate: Single<&mut UiTransform, With<Prop>>,
        helper: TransformHelper,
    ) -> Result {
        let x = helper.compute_global_transform(*unit)?.translation().x;
        plate.translation = Val2::px(x, 0.0);
        Ok(())
    }
    game.spawn((Goblin, Transform::from_xyz(7.0, 0.0, 0.0)));
    let plate = game.spawn(Node::default());
    game.add(PostUpdate, place.before(UiSystems::Layout))
        .play::<1>();
    assert_eq!(game.get::<UiGlobalTransform>(plate).translation.x, 7.0);
}

fn a_stored_tick_stops_the_echo_of_a_two_way_sync(game: &mut Game) {
    #[derive(Component, Default)]
    struct ReceivedAt(Tick);

    fn receive(body: Single<(&mut Transform, &mut ReceivedAt)>, ticks: SystemChangeTick) {
        let (mut transform, mut received) = body.into_inner();
        transform.translation.x += 1.0;
        received.0 = ticks.this_run();
    }
    fn teleport(mut body: Single<&mut Transform, With<ReceivedAt>>) {
        body.translation.x = 100.0;
    }
    fn send(body: Single<(Ref<Transform>, &ReceivedAt)>, mut seen: ResMut<Seen>) {
        seen.0 += usize::from(body.0.is_changed_after(body.1.0));
    }
    game.spawn((Transform::IDENTITY, ReceivedAt::default()));
    let systems = (receive, teleport.run_if(on_frames([2])), send).chain();
    assert_eq!(game.add(Update, systems).play(), [0, 1, 0]);
}
