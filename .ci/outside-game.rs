//! The game that `.ci/outside-game` builds, as a reader would write it.

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use bevy_changed_scan::ChangedScan;

#[derive(Component, Clone, PartialEq)]
struct Health(u32);

#[derive(Component)]
struct Enemy;

#[derive(Resource, Default)]
struct Updates(Vec<usize>);

fn regenerate(mut enemies: Query<&mut Health, With<Enemy>>) {
    for mut health in enemies.iter_mut().take(3) {
        health.0 = (health.0 + 1).min(100);
    }
}

fn sync(changed: ChangedScan<Health, With<Enemy>>, mut updates: ResMut<Updates>) {
    let mut count = 0;
    changed.for_each(|_, _| count += 1);
    updates.0.push(count);
}

fn main() {
    let mut app = App::new();
    app.add_plugins(ChangeAuditPlugin::<Health>::default())
        .init_resource::<Updates>()
        .add_systems(Update, (regenerate, sync).chain());
    app.world_mut()
        .spawn_batch((0..200).map(|_| (Health(100), Enemy)));
    app.world_mut().spawn(Health(100));
    app.update();
    app.update();

    assert_eq!(app.world().resource::<Updates>().0, [200, 3]);
    let audit = app.world().resource::<ChangeAudit>();
    let findings: Vec<_> = audit.redundant().collect();
    assert_eq!(findings.len(), 1);
    assert!(findings[0].count >= 3 && findings[0].to_string().contains("regenerate"));
    assert_eq!(audit.silent().count(), 0);
}
