//! Observers and hooks run inside the change, so these time the change too.

use benches::{Changes, Rig, Suite};
use bevy::prelude::*;
use tick_mechanics::{
    cost::{MutableLevel, poll_levels},
    game::{Health, Position},
    lifecycle::{
        Banners, Fallen, Level, announce_level, observe_removal, read_removals,
        removal_hook,
    },
};

use crate::UNITS;

pub fn removals(suite: &mut Suite) {
    const REMOVALS: usize = 1_000;
    let listeners: [(&str, fn(World) -> Rig, usize); 4] = [
        ("Nobody listens", |world| Rig::new(world, || {}), 0),
        (
            "RemovedComponents",
            |world| Rig::new(world, read_removals),
            REMOVALS,
        ),
        (
            "Hook",
            |mut world| {
                world
                    .register_component_hooks::<Health>()
                    .on_remove(removal_hook);
                Rig::new(world, || {})
            },
            REMOVALS,
        ),
        (
            "Observer",
            |mut world| {
                world.add_observer(observe_removal);
                Rig::new(world, || {})
            },
            REMOVALS,
        ),
    ];
    for (series, listen, reported) in listeners {
        suite.time_part(
            &format!("removals/{series}"),
            || {
                let mut world = World::new();
                world.init_resource::<Fallen>();
                let units = (0..REMOVALS).map(|_| Position::default());
                let units: Vec<_> = world.spawn_batch(units).collect();
                (listen(world), units)
            },
            |(rig, units), stopwatch| {
                rig.world.clear_trackers();
                rig.world.resource_mut::<Fallen>().0 = 0;
                rig.world
                    .insert_batch(units.iter().map(|&unit| (unit, Health(100))));
                stopwatch.time(|| {
                    for &unit in &*units {
                        rig.world.entity_mut(unit).remove::<Health>();
                    }
                    rig.run();
                });
                assert_eq!(rig.world.resource::<Fallen>().0, reported);
            },
        );
    }
}

/// Edit in place and poll, against insert by command and observe.
pub fn edits(suite: &mut Suite) {
    for edits in [1, 10, 100, 1_000, 10_000] {
        let polled = |world| Rig::new(world, poll_levels);
        level_ups(suite, "Changed", edits, polled, |rig, units| {
            for &unit in units {
                rig.world.get_mut::<MutableLevel>(unit).unwrap().0 = 2;
            }
            rig.run();
        });

        let observed = |mut world: World| {
            world.add_observer(announce_level);
            Rig::new(world, || {})
        };
        level_ups(suite, "Observer", edits, observed, |rig, units| {
            let mut commands = rig.world.commands();
            for &unit in units {
                commands.entity(unit).insert(Level(2));
            }
            rig.world.flush();
        });
    }
}

fn level_ups(
    suite: &mut Suite,
    series: &str,
    edits: usize,
    listen: fn(World) -> Rig,
    edit_and_react: fn(&mut Rig, &[Entity]),
) {
    suite.time_part(
        &format!("edits/{series}/{edits}"),
        || {
            let mut world = World::new();
            world.init_resource::<Banners>();
            let units = (0..UNITS).map(|_| (Level(1), MutableLevel(1)));
            let units = world.spawn_batch(units).collect();
            (listen(world), Changes::exactly(units, edits))
        },
        |(rig, changes), stopwatch| {
            rig.world.resource_mut::<Banners>().0.clear();
            let units = changes.draw();
            stopwatch.time(|| edit_and_react(rig, units));
            assert_eq!(rig.world.resource::<Banners>().0.len(), edits);
        },
    );
}
