use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use harness::snapshot;
use pitfalls::{
    derived::{
        index::{Cell, Grid},
        inputs::{Mud, Pace, Speed, speed_always},
    },
    engine::assets::{Weapon, Wields, update_tooltips},
    scenes::{engine_types::armoury, unseen},
};

use crate::marked_by;

#[test]
fn a_filter_misses_a_removal_a_resource_and_an_overwritten_result() {
    let log = snapshot!(unseen::missing_inputs);
    let speeds: Vec<Vec<u32>> = (log.lines().skip(1))
        .map(|row| {
            row.split(' ')
                .filter_map(|cell| cell.parse().ok())
                .collect()
        })
        .collect();
    assert_eq!(
        speeds,
        [[17, 17, 17], [5, 5, 5], [7, 10, 10], [7, 6, 6], [0, 7, 7]]
    );
}

#[test]
fn working_it_out_on_every_frame_marks_nothing() {
    let mut world = World::new();
    world.init_resource::<Mud>();
    world.spawn((Pace(10), Speed(10)));
    let run = |world: &mut World| world.run_system_cached(speed_always).unwrap();
    assert_eq!(marked_by::<Speed>(&mut world, run), []);
}

#[test]
fn a_value_inherited_from_a_parent_depends_on_the_link_and_on_its_removal() {
    #[derive(Component)]
    struct Hidden;
    #[derive(Component, PartialEq)]
    struct Shown(bool);

    fn inherit(
        In(stale): In<Vec<Entity>>,
        mut items: Query<(Option<&ChildOf>, &mut Shown)>,
        hidden: Query<(), With<Hidden>>,
    ) {
        for item in stale {
            let (link, mut shown) = items.get_mut(item).unwrap();
            shown.0 = !link.is_some_and(|link| hidden.contains(link.parent()));
        }
    }
    let new = |items: Query<Entity, Added<Shown>>| Vec::from_iter(&items);
    let moved = |items: Query<Entity, Changed<ChildOf>>| Vec::from_iter(&items);
    let moved_or_dropped =
        move |items: Query<Entity, Changed<ChildOf>>,
              mut dropped: RemovedComponents<ChildOf>| {
            items.iter().chain(dropped.read()).collect::<Vec<_>>()
        };

    // Whether each of two items shows, after one is handed over and one is dropped.
    let shown = |system: ScheduleConfigs<ScheduleSystem>| {
        let mut app = App::new();
        let thief = app.world_mut().spawn(Hidden).id();
        let knight = app.world_mut().spawn_empty().id();
        let items =
            [(); 2].map(|()| app.world_mut().spawn((Shown(true), ChildOf(thief))).id());
        app.add_systems(Update, system).update();
        app.world_mut().entity_mut(items[0]).insert(ChildOf(knight));
        app.world_mut().entity_mut(items[1]).remove::<ChildOf>();
        app.update();
        items.map(|item| app.world().get::<Shown>(item).unwrap().0)
    };
    assert_eq!(shown(new.pipe(inherit).into_configs()), [false, false]);
    assert_eq!(shown(moved.pipe(inherit).into_configs()), [true, false]);
    assert_eq!(
        shown(moved_or_dropped.pipe(inherit).into_configs()),
        [true, true]
    );
}

#[test]
fn a_change_seen_before_its_asset_has_loaded_is_lost_unless_it_is_noted() {
    let log = snapshot!(unseen::late_asset);
    assert_eq!(log.count("arm_at_once     [0, 0, 0, 0]"), 1);
    assert_eq!(log.count("arm_when_ready  [0, 0, 45, 45]"), 1);
}

#[test]
fn asset_changed_reports_an_asset_that_arrives_late() {
    let (mut app, knight, _) = armoury();
    let axe = app.world().resource::<Assets<Weapon>>().reserve_handle();
    app.world_mut()
        .entity_mut(knight)
        .insert(Wields(axe.clone()));
    let log = harness::capture(|| {
        use harness::RunFrames;
        app.add_systems(Update, update_tooltips).run_frames(2);
        let mut weapons = app.world_mut().resource_mut::<Assets<Weapon>>();
        weapons.insert(&axe, Weapon { damage: 45 }).unwrap();
        app.run_frames(3);
    });
    assert_eq!(log.per_frame("deals 45"), [0, 0, 0, 1, 0]);
}

#[test]
fn an_index_fed_by_changed_keeps_every_old_entry() {
    let log = snapshot!(unseen::stale_index);
    assert_eq!(log.per_frame("1 in cell 0, 1 in cell 1"), [0, 1, 1]);
}

#[test]
fn hooks_take_the_old_entry_out() {
    let log = snapshot!(unseen::hooked_index);
    assert_eq!(log.per_frame("0 in cell 0, 1 in cell 1"), [0, 1, 0]);
    assert_eq!(log.per_frame("0 in cell 0, 0 in cell 1"), [0, 0, 1]);
}

#[test]
fn two_units_can_swap_cells() {
    let mut world = World::new();
    world.init_resource::<Grid>();
    let cells = [IVec2::ZERO, IVec2::X];
    let [knight, goblin] = cells.map(|cell| world.spawn(Cell(cell)).id());
    world.entity_mut(knight).insert(Cell(cells[1]));
    world.entity_mut(goblin).insert(Cell(cells[0]));
    let mut grid = world.resource_mut::<Grid>();
    let units = cells.map(|cell| Vec::from_iter(grid.units_in(cell).drain()));
    assert_eq!(units, [[goblin], [knight]]);
}
