//! The commonest job: writing one component when another changes.

use benches::{Changes, Rig, Suite};
use bevy::prelude::*;
use bevy_changed_scan::Scan;

/// As large as a `Transform`.
#[derive(Component, Clone)]
struct Health([u32; 12]);

#[derive(Component, Clone)]
struct Bar(u32);

#[derive(Component)]
struct Shield(u32);

type Unit = (&'static Health, &'static mut Bar, Option<&'static Shield>);
type Stale = Or<(Changed<Health>, Added<Bar>)>;

fn shown(health: &Health, shield: Option<&Shield>) -> u32 {
    health.0[0] + shield.map_or(0, |shield| shield.0)
}

/// The same systems for `Query` and for `Scan`, by the name of their series.
macro_rules! loops {
    ($Query:ident) => {{
        fn for_loop(mut units: $Query<Unit, Stale>) {
            for (health, mut bar, shield) in &mut units {
                bar.0 = shown(health, shield);
            }
        }

        fn for_each(mut units: $Query<Unit, Stale>) {
            let units = units.iter_mut();
            units.for_each(|(health, mut bar, shield)| bar.0 = shown(health, shield));
        }

        fn parallel(mut units: $Query<Unit, Stale>) {
            let units = units.par_iter_mut();
            units.for_each(|(health, mut bar, shield)| bar.0 = shown(health, shield));
        }

        let rigs: [(_, _, fn(World) -> Rig); 3] = [
            ("sync", "for", |world| Rig::new(world, for_loop)),
            ("sync", "for_each", |world| Rig::new(world, for_each)),
            ("parallel", "par_iter", |world| Rig::new(world, parallel)),
        ];
        rigs.map(|(group, name, rig)| {
            (format!("{group}/{} {name}", stringify!($Query)), rig)
        })
    }};
}

pub fn time(suite: &mut Suite, percent: f64) {
    for (series, rig) in loops!(Query).into_iter().chain(loops!(Scan)) {
        if series.starts_with("parallel") && percent % 50.0 != 0.0 {
            continue;
        }
        suite.time_part(
            &format!("{series}/{percent}%"),
            || {
                let mut world = World::new();
                let army = vec![(Health([0; 12]), Bar(0)); 100_000];
                let units: Vec<_> = world.spawn_batch(army).collect();
                world.insert_batch(units[90_000..].iter().map(|&unit| (unit, Shield(5))));
                (rig(world), Changes::new(units, percent))
            },
            |(rig, changes), stopwatch| {
                let hits = changes.draw();
                for &unit in hits {
                    rig.world.get_mut::<Health>(unit).unwrap().0[0] += 1;
                }
                stopwatch.time(|| rig.run());
                for &unit in hits.iter().take(100) {
                    let unit = rig.world.entity(unit);
                    let expected = shown(unit.get().unwrap(), unit.get());
                    assert_eq!(unit.get::<Bar>().unwrap().0, expected);
                }
            },
        );
    }
}
