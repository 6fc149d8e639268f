use bevy::prelude::*;
use harness::snapshot;
use pitfalls::scenes::engine_types::{self, equip_knight};

use crate::marked_by;

#[test]
fn losing_the_last_child_is_a_removal_and_not_a_change() {
    let log = snapshot!(engine_types::last_child);
    assert_eq!(log.per_frame("knight holds"), [1, 1, 0]);
    let log = snapshot!(engine_types::last_child_noticed);
    assert_eq!(log.per_frame("knight holds nothing"), [0, 0, 1]);
}

#[test]
fn inserting_the_same_parent_marks_and_reorders_the_children() {
    let log = snapshot!(engine_types::same_parent);
    assert_eq!(log.per_frame("knight holds"), [1, 0, 1]);
    assert_eq!(log.per_frame("shield, sword"), [0, 0, 1]);
}

#[test]
fn reparenting_marks_both_parents_and_only_the_child_that_moved() {
    let mut app = harness::app();
    let [knight, sword, _] = equip_knight(&mut app);
    let world = app.world_mut();
    let goblin = world.spawn(children![Name::new("club")]).id();
    let give_sword_to =
        |unit| move |world: &mut World| _ = world.entity_mut(sword).insert(ChildOf(unit));
    let parents = marked_by::<Children>(world, give_sword_to(goblin));
    assert_eq!(parents, [knight, goblin]);
    assert_eq!(marked_by::<ChildOf>(world, give_sword_to(knight)), [sword]);
}

#[test]
fn editing_a_child_does_not_mark_children_but_an_idle_sort_does() {
    let mut app = harness::app();
    let [knight, sword, _] = equip_knight(&mut app);
    let renamed = marked_by::<Children>(app.world_mut(), |world| {
        world.get_mut::<Name>(sword).unwrap().set("sabre");
    });
    assert_eq!(renamed, []);
    let sorted = marked_by::<Children>(app.world_mut(), |world| {
        world
            .get_mut::<Children>(knight)
            .unwrap()
            .sort_by_key(|_| 0);
    });
    assert_eq!(sorted, [knight]);
}

#[test]
fn a_custom_relationship_loses_its_target_component_too() {
    #[derive(Component)]
    #[relationship(relationship_target = Attackers)]
    struct Attacking(Entity);

    #[derive(Component)]
    #[relationship_target(relationship = Attacking)]
    struct Attackers(Vec<Entity>);

    let mut world = World::new();
    let knight = world.spawn_empty().id();
    let goblins = [(); 2].map(|()| world.spawn(Attacking(knight)).id());
    let matches = goblins.map(|goblin| {
        marked_by::<Attackers>(&mut world, |world| _ = world.despawn(goblin)).len()
    });
    assert_eq!(matches, [1, 0]);
    assert!(!world.entity(knight).contains::<Attackers>());
}
