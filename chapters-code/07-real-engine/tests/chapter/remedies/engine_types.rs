//! Remedies for transforms, the hierarchy and input.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
};
use harness::on_frames;

use super::game::*;

pub const TRIALS: &[Trial] = &[
    a_guarded_copy_ignores_a_childs_move,
    a_camera_follows_in_the_same_frame,
    set_changed_publishes_a_bypassed_move,
    the_same_parent_keeps_the_order_of_children,
    the_last_child_is_a_removal,
    a_held_key_is_asked_with_no_gate,
    input_focus_is_quiet_while_idle,
    a_guarded_copy_ignores_the_upkeep_of_editable_text,
    a_level_is_despawned_by_its_own_marker,
];

fn a_guarded_copy_ignores_a_childs_move(game: &mut Game) {
    #[derive(Component, Default, PartialEq)]
    struct OnMap(Vec2);

    fn swing(mut sword: Single<&mut Transform, (With<ChildOf>, With<Prop>)>) {
        sword.translation.x += 1.0;
    }
    fn copy(units: Query<(&GlobalTransform, &mut OnMap), Changed<GlobalTransform>>) {
        for (global, mut on_map) in units {
            on_map.set_if_neq(OnMap(global.translation().xy()));
        }
    }
    let knight = game.spawn((Transform::IDENTITY, OnMap::default()));
    game.spawn((Transform::IDENTITY, ChildOf(knight)));
    let systems = (swing, copy, count::<Changed<OnMap>>);
    assert_eq!(game.with_goblin(systems), [1, 0, 0, 0]);
}

fn a_camera_follows_in_the_same_frame(game: &mut Game) {
    fn follow(
        rider: Single<Entity, With<Goblin>>,
        camera: Single<Entity, With<Camera>>,
        mut transforms: ParamSet<(TransformHelper, Query<&mut Transform>)>,
    ) -> Result {
        let place = transforms.p0().compute_global_transform(*rider)?;
        transforms.p1().get_mut(*camera)?.translation = place.translation();
        Ok(())
    }
    let wolf = game.spawn(Transform::from_xyz(5.0, 0.0, 0.0));
    game.spawn((Goblin, Transform::from_xyz(2.0, 0.0, 0.0), ChildOf(wolf)));
    game.add(PostUpdate, follow.before(TransformSystems::Propagate))
        .play::<1>();
    let world = game.world_mut();
    let mut camera = world.query_filtered::<&GlobalTransform, With<Camera>>();
    assert_eq!(camera.single(world).unwrap().translation().x, 7.0);
}

fn set_changed_publishes_a_bypassed_move(game: &mut Game) {
    fn teleport(mut unit: Single<&mut Transform, With<Prop>>) {
        unit.bypass_change_detection().translation.x = 7.0;
        unit.set_changed();
    }
    let unit = game.spawn(Transform::IDENTITY);
    game.add(Update, teleport.run_if(on_frames([2])))
        .play::<2>();
    assert_eq!(game.get::<GlobalTransform>(unit).translation().x, 7.0);
}

fn the_same_parent_keeps_the_order_of_children(game: &mut Game) {
    let menu = game.spawn(Node::default());
    let rows = [(); 2].map(|()| game.spawn((Node::default(), ChildOf(menu))));
    let adopt = move |mut commands: Commands| {
        commands.entity(rows[0]).insert_if_neq(ChildOf(menu));
    };
    assert_eq!(
        game.with_goblin((adopt, count::<Changed<Children>>)),
        [1, 0, 0, 0]
    );
    assert_eq!(**game.get::<Children>(menu), rows);
}

fn the_last_child_is_a_removal(game: &mut Game) {
    fn collapse(
        mut emptied: RemovedComponents<Children>,
        mut menus: Query<&mut Node, (Without<Children>, With<Prop>)>,
        mut seen: ResMut<Seen>,
    ) {
        for menu in emptied.read() {
            if let Ok(mut node) = menus.get_mut(menu) {
                node.display = Display::None;
                seen.0 += 1;
            }
        }
    }
    let menu = game.spawn(Node::default());
    let row = game.spawn((Node::default(), ChildOf(menu)));
    assert_eq!(game.add(Update, collapse).play(), [0]);
    game.entity(row).despawn();
    assert_eq!(game.play(), [1, 0]);
}

fn a_held_key_is_asked_with_no_gate(game: &mut Game) {
    fn watch(keys: Res<ButtonInput<KeyCode>>, mut seen: ResMut<Seen>) {
        seen.0 += usize::from(keys.pressed(KeyCode::Space));
        seen.0 += 10 * usize::from(keys.is_changed());
    }
    game.world_mut().write_message(KeyboardInput {
        key_code: KeyCode::Space,
        logical_key: Key::Space,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
    // The tens are marks, and the units are frames on which the key is down.
    assert_eq!(game.add(Update, watch).play(), [11, 1, 1]);
    game.world_mut().write_message(KeyboardFocusLost);
    assert_eq!(game.play(), [10]);
}

fn input_focus_is_quiet_while_idle(game: &mut Game) {
    let button = game.spawn(Node::default());
    game.add(Update, tally.run_if(resource_changed::<InputFocus>));
    assert_eq!(game.play(), [1, 0]);
    game.insert_resource(InputFocus::from_entity(button));
    assert_eq!(game.play(), [1, 0, 0]);
}

fn a_guarded_copy_ignores_the_upkeep_of_editable_text(game: &mut Game) {
    #[derive(Component, Default, PartialEq)]
    struct Typed(String);

    fn copy(
        inputs: Query<(&EditableText, &mut Typed), Changed<EditableText>>,
        mut seen: ResMut<Seen>,
    ) {
        for (input, mut typed) in inputs {
            typed.set_if_neq(Typed(input.value().to_string()));
            seen.0 += 10;
        }
    }
    game.spawn((
        Node::default(),
        EditableText::new("Knight"),
        Typed::default(),
    ));
    // The tens are marks on the input, and the units are marks on the copy.
    assert_eq!(
        game.with_goblin((copy, count::<Changed<Typed>>)),
        [11, 10, 10, 10]
    );
}

/// `end_trial` despawns what has the marker `Prop`.
fn a_level_is_despawned_by_its_own_marker(game: &mut Game) {
    fn survivors(game: &mut Game) -> usize {
        let world = game.world_mut();
        let mut kept = world.query_filtered::<(), Or<(With<Observer>, With<Camera>)>>();
        kept.iter(world).count()
    }
    let before = survivors(game);
    let goblin = game.goblin();
    game.end_trial();
    assert!(game.world().get_entity(goblin).is_err());
    assert!(before > 1 && survivors(game) == before);
}
