//! What a contiguous query hands out, and what a write to it marks.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    components::{Decay, Health},
    health::decay_tables,
    marking::cap_health,
};

#[derive(Component)]
struct Goblin;

fn list_tables(units: Query<(&Name, &Health, Has<Goblin>)>) -> Result {
    // Tables come in no promised order.
    let mut tables: Vec<_> = units.contiguous_iter()?.collect();
    tables.sort_by_key(|&(_, _, goblins)| goblins);
    for (names, healths, goblins) in tables {
        let names: Vec<_> = names.iter().map(Name::as_str).collect();
        info!("one table: {names:?}");
        info!("  &Health is {healths:?}");
        info!("  Has<Goblin> is {goblins}");
    }
    Ok(())
}

/// Two knights and three goblins lose half of their health.
pub fn slices() {
    let mut world = World::new();
    let unit = |name, health| (Name::new(name), Health(health), Decay(0.5));
    world.spawn(unit("knight", 100.0));
    world.spawn_batch([60.0, 40.0, 20.0].map(|health| (unit("goblin", health), Goblin)));
    world.spawn(unit("knight", 80.0));
    let () = world.run_system_once(decay_tables).unwrap();
    let () = world.run_system_once(list_tables).unwrap();
}

/// Runs `writer` on a table of 100 units, of which row 7 has too much health.
fn report_marks<M>(label: &str, writer: impl IntoSystem<(), (), M>) {
    let mut world = World::new();
    world.spawn_batch((0..100).map(|row| Health(if row == 7 { 120.0 } else { 50.0 })));
    let reader =
        world.register_system(|units: Query<(), Changed<Health>>| units.iter().count());
    world.run_system(reader).unwrap();
    world.run_system_once(writer).unwrap();
    info!("{:3} marked: {label}", world.run_system(reader).unwrap());
}

fn report_column(label: &str, touch: fn(ContiguousMut<Health>)) {
    report_marks(label, move |mut units: Query<&mut Health>| -> Result {
        units.contiguous_iter_mut()?.for_each(touch);
        Ok(())
    });
}

pub fn one_write() {
    report_column("read healths[7]", |healths| assert!(healths[7].0 > 100.0));
    report_column("write healths[7]", |mut healths| healths[7].0 = 100.0);
    report_column("write [7] through a bypass", |mut healths| {
        healths.bypass_change_detection()[7].0 = 100.0;
    });
}

pub fn no_write() {
    report_column("healths.iter()", |healths| _ = healths.iter());
    report_column("healths.iter_mut()", |mut healths| _ = healths.iter_mut());
    report_column("healths.as_mut()", |mut healths| _ = healths.as_mut());
    report_column("for _ in healths {}", |healths| for _ in healths {});
    report_column("ContiguousMut::split", |healths| {
        ContiguousMut::split(healths);
    });
    report_column("bypass_change_detection_split", |healths| {
        ContiguousMut::bypass_change_detection_split(healths);
    });
}

pub fn stamped_row() {
    report_marks("cap_health", cap_health);
}
