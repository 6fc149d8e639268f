//! What the audit adds to a frame.

use benches::{Changes, Suite, use_one_thread};
use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};

const UNITS: usize = 100_000;

#[derive(Component, Clone, PartialEq)]
struct Health(u32);

#[derive(Resource, Default)]
struct Hits(Vec<Entity>);

#[derive(Resource, Default)]
struct BarsUpdated(usize);

fn main() {
    let suite = &mut Suite::default();
    for units in [1_000, 10_000, 100_000, 1_000_000] {
        let id = |series| format!("frame/{series}/{units}");
        frame(suite, &id("No audit"), units, 0, |_| {});
        frame(suite, &id("Audited"), units, 0, |app| _ = audit(app));
        frame(suite, &id("Audited, all redundant"), units, units, |app| {
            audit(app).add_systems(PostUpdate, touch);
        });
    }
    for count in [0, 16, 32, 48, 64] {
        let id = |series| format!("systems/{series}/{count}");
        extra(suite, &id("Writers"), count, |_: Query<&mut Health>| {});
        extra(suite, &id("With Commands"), count, |_: Commands| {});
        extra(suite, &id("Readers"), count, |_: Query<&Health>| {});
    }
}

fn audit(app: &mut App) -> &mut App {
    app.add_plugins(ChangeAuditPlugin::<Health>::default())
}

fn damage(hits: Res<Hits>, mut units: Query<&mut Health>) {
    for &unit in &hits.0 {
        units.get_mut(unit).unwrap().0 ^= 1;
    }
}

fn update_bars(units: Query<(), Changed<Health>>, mut updated: ResMut<BarsUpdated>) {
    updated.0 = units.iter().count();
}

fn touch(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(|mut health| health.set_changed());
}

/// An audited frame with `count` more systems that do nothing.
fn extra<M>(
    suite: &mut Suite,
    id: &str,
    count: usize,
    system: impl IntoSystem<(), (), M> + Copy,
) {
    frame(suite, id, UNITS, 0, |app| {
        audit(app);
        for _ in 0..count {
            app.add_systems(Update, IntoSystem::into_system(system));
        }
    });
}

/// Times a frame in which 1% of the units are hit, and checks the audit's count.
fn frame(
    suite: &mut Suite,
    id: &str,
    units: usize,
    faults: usize,
    add: impl Fn(&mut App),
) {
    suite.time_part(
        id,
        || {
            let mut app = App::new();
            app.init_resource::<Hits>()
                .init_resource::<BarsUpdated>()
                .add_systems(Update, (damage, update_bars).chain());
            add(&mut app);
            use_one_thread(&mut app);
            let army = app
                .world_mut()
                .spawn_batch(vec![Health(100); units])
                .collect();
            app.update();
            take_faults(&mut app);
            (app, Changes::new(army, 1.0))
        },
        |(app, changes), stopwatch| {
            app.insert_resource(Hits(changes.draw().to_vec()));
            stopwatch.time(|| app.update());
            let updated = app.world().resource::<BarsUpdated>().0;
            assert_eq!(updated, changes.count().max(faults));
            assert_eq!(take_faults(app), faults as u64);
        },
    );
}

fn take_faults(app: &mut App) -> u64 {
    let audit = app.world_mut().get_resource_mut::<ChangeAudit>();
    audit.map_or(0, |mut audit| {
        let faults = audit.findings().map(|finding| finding.count).sum();
        audit.clear();
        faults
    })
}
