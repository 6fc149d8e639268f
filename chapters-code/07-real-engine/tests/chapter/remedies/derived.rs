//! Remedies for derived data that goes stale.

use bevy::{
    ecs::{entity::EntityHashSet, lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::game::*;

pub const TRIALS: &[Trial] = &[
    watching_every_input_keeps_a_node_right,
    noted_work_waits_for_its_asset,
    noted_work_is_spread_over_frames,
    hooks_keep_an_index_of_transforms,
    bevy_watches_the_link_to_a_hidden_parent_and_its_removal,
];

fn watching_every_input_keeps_a_node_right(game: &mut Game) {
    fn resize(
        bars: Query<(Entity, Option<Ref<Health>>, &mut Node), With<Prop>>,
        mut removed: RemovedComponents<Health>,
        width: Res<Width>,
        mut seen: ResMut<Seen>,
    ) {
        let removed: EntityHashSet = removed.read().collect();
        for (bar, health, mut node) in bars {
            let hit = health.is_some_and(|health| health.is_changed());
            if hit || removed.contains(&bar) || width.is_changed() || node.is_changed() {
                node.width = px(health.map_or(0, |health| health.0) + width.0);
                seen.0 += 1;
            }
        }
    }
    let bar = game.spawn((Health(100), Node::default()));
    assert_eq!(game.add(Update, resize).play(), FIRST_AND_THIRD);
    game.entity(bar).remove::<Health>();
    assert_eq!(game.play(), [1]);
    game.entity(bar).insert(Node::default());
    assert_eq!(game.play(), [1, 0]);
    assert_eq!(game.get::<Node>(bar).width, px(30));
}

fn noted_work_waits_for_its_asset(game: &mut Game) {
    fn fit(
        changed: Query<Entity, Changed<Sprite>>,
        mut waiting: Local<EntityHashSet>,
        mut units: Query<(&Sprite, &mut Transform)>,
        images: Res<Assets<Image>>,
        mut seen: ResMut<Seen>,
    ) {
        waiting.extend(&changed);
        waiting.retain(|&unit| {
            let Ok((sprite, mut transform)) = units.get_mut(unit) else {
                return false;
            };
            let Some(image) = images.get(&sprite.image) else {
                return true;
            };
            transform.scale = image.size_f32().recip().extend(1.0);
            seen.0 += 1;
            false
        });
    }
    let image = game.world().resource::<Assets<Image>>().reserve_handle();
    game.spawn(Sprite::from_image(image.clone()));
    assert_eq!(game.add(Update, fit).play(), [0, 0]);
    let mut images = game.world_mut().resource_mut::<Assets<Image>>();
    images.insert(&image, Image::default()).unwrap();
    assert_eq!(game.play(), [1, 0]);
}

fn noted_work_is_spread_over_frames(game: &mut Game) {
    fn one_a_frame(
        mut units: Query<(Entity, &mut Health)>,
        mut waiting: Local<EntityHashSet>,
        seen: ResMut<Seen>,
    ) {
        let changed = units.iter_mut().filter(|(_, health)| health.is_changed());
        waiting.extend(changed.map(|(unit, _)| unit));
        if let Some(unit) = waiting.iter().next().copied() {
            waiting.remove(&unit);
            units.get_mut(unit).unwrap().1.0 = 100;
            tally(seen);
        }
    }
    (0..3).for_each(|_| _ = game.spawn(Health(0)));
    assert_eq!(game.add(Update, one_a_frame).play(), [1, 1, 1, 0]);
}

fn hooks_keep_an_index_of_transforms(game: &mut Game) {
    #[derive(Resource, Default)]
    struct Occupied(Vec<i32>);
    #[derive(Component, PartialEq)]
    #[component(immutable, on_insert = enter, on_discard = leave)]
    struct Cell(i32);

    fn enter(mut world: DeferredWorld, context: HookContext) {
        let cell = world.get::<Cell>(context.entity).unwrap().0;
        world.resource_mut::<Occupied>().0.push(cell);
    }
    fn leave(mut world: DeferredWorld, context: HookContext) {
        let cell = world.get::<Cell>(context.entity).unwrap().0;
        world.resource_mut::<Occupied>().0.retain(|&it| it != cell);
    }
    fn walk(units: Query<(Entity, &mut Transform), With<Prop>>, mut commands: Commands) {
        for (unit, mut transform) in units {
            transform.translation.x += 0.5;
            commands
                .entity(unit)
                .insert_if_neq(Cell(transform.translation.x as i32));
        }
    }
    game.init_resource::<Occupied>();
    let unit = game.spawn(Transform::IDENTITY);
    game.add(Update, walk).play::<2>();
    assert_eq!(game.world().resource::<Occupied>().0, [1]);
    game.entity(unit).despawn();
    assert!(game.world().resource::<Occupied>().0.is_empty());
}

fn bevy_watches_the_link_to_a_hidden_parent_and_its_removal(game: &mut Game) {
    let thief = game.spawn(Visibility::Hidden);
    let knight = game.spawn(Visibility::Visible);
    let items = [(); 2].map(|()| game.spawn((Visibility::Inherited, ChildOf(thief))));
    let shown = |game: &mut Game| {
        game.play::<1>();
        items.map(|item| game.get::<InheritedVisibility>(item).get())
    };
    assert_eq!(shown(game), [false, false]);
    game.entity(items[0]).insert(ChildOf(knight));
    game.entity(items[1]).remove::<ChildOf>();
    assert_eq!(shown(game), [true, true]);
}
