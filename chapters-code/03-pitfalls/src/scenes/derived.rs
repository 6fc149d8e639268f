//! Derived values that fall behind, and those that do not.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use harness::RunFrames;

use super::engine_types::armoury;
use crate::{
    derived::{
        index::{Grid, Tile, copy_tile_to_cell, index_by_filter},
        inputs::*,
        waiting::{Damage, arm_at_once, arm_when_ready},
    },
    engine::assets::{Weapon, Wields},
};

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Each edit is tried on a slowed unit whose speed has settled.
pub fn missing_inputs() {
    type Edit = fn(&mut EntityWorldMut);
    let edits: [(&str, Edit); 5] = [
        ("Pace changes", |unit| _ = unit.insert(Pace(20))),
        ("Slowed changes", |unit| _ = unit.insert(Slowed(5))),
        ("Slowed is removed", |unit| _ = unit.remove::<Slowed>()),
        ("Mud changes", |unit| unit.resource_mut::<Mud>().0 = 1),
        ("Speed is reset", |unit| _ = unit.insert(Speed(0))),
    ];
    info!("{:18}{:>7}{:>7}{:>7}", "", "filter", "every", "always");
    for (label, edit) in edits {
        let systems = [
            speed_by_filter.into_configs(),
            speed_by_every_input.into_configs(),
            speed_always.into_configs(),
        ];
        let [filter, every, always] = systems.map(|system| speed_after(edit, system));
        info!("{label:18}{filter:7}{every:7}{always:7}");
    }
}

fn speed_after(edit: fn(&mut EntityWorldMut), system: Systems) -> u32 {
    let mut app = App::new();
    let unit = app.world_mut().spawn((Pace(10), Slowed(3), Speed(0))).id();
    app.init_resource::<Mud>()
        .add_systems(Update, system)
        .update();
    edit(&mut app.world_mut().entity_mut(unit));
    app.update();
    app.world().get::<Speed>(unit).expect("it has a speed").0
}

/// The knight takes up an axe before frame 1, and the axe loads before frame 3.
pub fn late_asset() {
    info!("{:16}damage on frames 1 to 4", "");
    for (label, system) in [
        ("arm_at_once", arm_at_once.into_configs()),
        ("arm_when_ready", arm_when_ready.into_configs()),
    ] {
        let (mut app, knight, _) = armoury();
        app.add_systems(Update, system);
        let world = app.world_mut();
        let axe = world.resource::<Assets<Weapon>>().reserve_handle();
        world
            .entity_mut(knight)
            .insert((Wields(axe.clone()), Damage(0)));
        let damage = [1, 2, 3, 4].map(|frame| {
            if frame == 3 {
                let mut weapons = app.world_mut().resource_mut::<Assets<Weapon>>();
                weapons.insert(&axe, Weapon { damage: 45 }).unwrap();
            }
            app.update();
            app.world().get::<Damage>(knight).expect("he has damage").0
        });
        info!("{label:16}{damage:?}");
    }
}

pub fn stale_index() {
    walk_and_fall(index_by_filter.into_configs());
}

pub fn hooked_index() {
    walk_and_fall(copy_tile_to_cell.into_configs());
}

fn walk_and_fall(system: Systems) {
    fn report(mut grid: ResMut<Grid>) {
        let [here, there] = [IVec2::ZERO, IVec2::X].map(|cell| grid.units_in(cell).len());
        info!("{here} in cell 0, {there} in cell 1");
    }
    let mut app = App::new();
    let goblin = app.world_mut().spawn(Tile(IVec2::ZERO)).id();
    app.init_resource::<Grid>()
        .add_systems(Update, (system, report).chain())
        .run_frames(1);
    info!("the goblin steps to cell 1");
    app.world_mut().entity_mut(goblin).insert(Tile(IVec2::X));
    app.run_frames(1);
    info!("the goblin is despawned");
    app.world_mut().despawn(goblin);
    app.run_frames(1);
}
