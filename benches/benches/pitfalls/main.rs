//! What a false change costs its readers, and what a guard costs its writer.

use benches::{Changes, Rig, Suite};
use bevy::{ecs::system::BoxedSystem, prelude::*};
use pitfalls::{
    derived::inputs::{
        Mud, Pace, Speed, speed_always, speed_by_every_input, speed_by_filter,
    },
    engine::transforms::{Position, place_units, place_units_unguarded},
    health::{Health, HealthBars, update_bars},
    regeneration::{regenerate, regenerate_branchless, regenerate_unguarded},
};

const UNITS: usize = 100_000;
const ARMED_UNITS: usize = 10_000;

type Writer = fn() -> BoxedSystem;

fn main() {
    let suite = &mut Suite::default();
    let healers: [(&str, Writer); 3] = [
        ("Unguarded", || boxed(regenerate_unguarded)),
        ("set_if_neq", || boxed(regenerate)),
        ("Branchless", || boxed(regenerate_branchless)),
    ];
    for percent in [0.0, 1.0, 10.0, 50.0, 100.0] {
        for (series, writer) in healers {
            healing(suite, "writer", series, writer, percent);
            healing(suite, "frame", series, writer, percent);
        }
    }
    for percent in [1.0, 10.0, 100.0] {
        placing(suite, "Unguarded", || boxed(place_units_unguarded), percent);
        placing(suite, "set_if_neq", || boxed(place_units), percent);
    }
    deriving(suite, "Filter", speed_by_filter);
    deriving(suite, "Every input", speed_by_every_input);
    deriving(suite, "Always", speed_always);
}

fn boxed<M>(system: impl IntoSystem<(), (), M>) -> BoxedSystem {
    Box::new(IntoSystem::into_system(system))
}

/// Times the writer alone in the group `writer`, and with its reader in `frame`.
fn healing(suite: &mut Suite, group: &str, series: &str, writer: Writer, percent: f64) {
    suite.time_part(
        &format!("{group}/{series}/{percent}%"),
        || {
            let mut world = World::new();
            world.init_resource::<HealthBars>();
            let army = (0..UNITS).map(|_| (Name::new("unit"), Health::FULL));
            let units = world.spawn_batch(army).collect();
            let mut writer = writer();
            writer.initialize(&mut world);
            let reader: Rig = Rig::new(world, update_bars);
            (writer, reader, Changes::new(units, percent))
        },
        |(writer, reader, changes), stopwatch| {
            let wounded = changes.draw();
            for &unit in wounded {
                // Unmarked, so that the reader sees only what the writer marks.
                let mut health = reader.world.get_mut::<Health>(unit).unwrap();
                health.bypass_change_detection().0 = 95;
            }
            let before = reader.world.increment_change_tick();
            stopwatch.time(|| {
                writer.run((), &mut reader.world).unwrap();
                if group == "frame" {
                    reader.run();
                }
            });
            for &unit in wounded.iter().take(100) {
                let health = reader.world.get_mut::<Health>(unit).unwrap();
                assert!(*health == Health::FULL && health.is_changed_after(before));
            }
        },
    );
}

/// Times a whole frame of an app in which each unit has two children.
fn placing(suite: &mut Suite, series: &str, writer: Writer, percent: f64) {
    suite.time_part(
        &format!("propagation/{series}/{percent}%"),
        || {
            let mut app = App::new();
            app.add_plugins((TaskPoolPlugin::default(), TransformPlugin))
                .add_systems(Update, writer());
            let units = (0..ARMED_UNITS).map(|_| {
                let equipment = children![Transform::IDENTITY, Transform::IDENTITY];
                let unit = (Position::default(), Transform::IDENTITY, equipment);
                app.world_mut().spawn(unit).id()
            });
            let changes = Changes::new(units.collect(), percent);
            app.update();
            (app, changes)
        },
        |(app, changes), stopwatch| {
            let moved = changes.draw();
            for &unit in moved {
                app.world_mut().get_mut::<Position>(unit).unwrap().0.x += 1.0;
            }
            stopwatch.time(|| app.update());
            let world = app.world();
            for &unit in moved.iter().take(100) {
                let sword = world.get::<Children>(unit).unwrap()[0];
                assert_eq!(
                    world.get::<GlobalTransform>(sword).unwrap().translation(),
                    world.get::<Position>(unit).unwrap().0
                );
            }
        },
    );
}

/// Times one way to keep `Speed` right, when the pace of 1% of the units has changed.
fn deriving<M>(
    suite: &mut Suite,
    series: &str,
    system: impl IntoSystem<(), (), M> + Copy,
) {
    suite.time_part(
        &format!("derived/{series}"),
        || {
            let mut world = World::new();
            world.init_resource::<Mud>();
            let units = world
                .spawn_batch((0..UNITS).map(|_| (Pace(10), Speed(0))))
                .collect();
            (Rig::new(world, system), Changes::new(units, 1.0))
        },
        |(rig, changes), stopwatch| {
            let spurred = changes.draw();
            for &unit in spurred {
                rig.world.get_mut::<Pace>(unit).unwrap().0 += 1;
            }
            stopwatch.time(|| rig.run());
            let unit = rig.world.entity(spurred[0]);
            assert_eq!(
                unit.get::<Speed>().unwrap().0,
                unit.get::<Pace>().unwrap().0
            );
        },
    );
}
