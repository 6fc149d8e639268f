//! Where `changed_by` points after each way to write, and whom the audit names.

use std::{panic::Location, path::Path};

use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::RunFrames;

fn main() {
    harness::play!(helpers, file_and_line);
}

#[derive(Component, Clone, PartialEq)]
struct Health(u32);

type Write = fn(&mut Query<&mut Health>);

const WRITES: [(&str, Write); 7] = [
    ("health.0 = 1", |units| only(units).0 = 1),
    ("set_if_neq", |units| _ = only(units).set_if_neq(Health(1))),
    ("replace_if_neq", |units| {
        _ = only(units).replace_if_neq(Health(1))
    }),
    ("clone_from_if_neq", |units| {
        _ = only(units).clone_from_if_neq(&Health(1))
    }),
    ("into_inner", |units| only(units).into_inner().0 = 1),
    ("as_mut", |units| only(units).as_mut().0 = 1),
    ("contiguous_iter_mut", |units| {
        for mut column in units.contiguous_iter_mut().unwrap() {
            column[0].0 = 1;
        }
    }),
];

fn only<'a>(units: &'a mut Query<&mut Health>) -> Mut<'a, Health> {
    units.single_mut().unwrap()
}

pub fn helpers() {
    for (name, write) in WRITES {
        let mut app = harness::app();
        let knight = app.world_mut().spawn(Health(100)).id();
        app.add_systems(Update, move |mut units: Query<&mut Health>| {
            write(&mut units)
        })
        .update();
        let health = app.world().entity(knight).get_ref::<Health>().unwrap();
        let file = health.changed_by().into_option().unwrap().file();
        let place = match file {
            file!() => "your code",
            _ if file.contains("bevy_ecs") => "inside bevy_ecs",
            _ => file,
        };
        info!("{name:19}  {place}");
    }
}

// ANCHOR: writers
fn assign(mut health: Single<&mut Health>) {
    health.0 = 100;
}

fn fill_column(mut units: Query<&mut Health>) -> Result {
    for mut column in units.contiguous_iter_mut()? {
        column.fill(Health(100));
    }
    Ok(())
}
// ANCHOR_END: writers

pub fn file_and_line() {
    let mut app = harness::app();
    app.world_mut().spawn(Health(100));
    app.add_plugins(ChangeAuditPlugin::<Health>::default())
        .add_systems(Update, (assign, fill_column).chain())
        .run_frames(1);
    let mut audit = app.world_mut().resource_mut::<ChangeAudit>();
    for finding in audit.redundant() {
        // The folders differ from one machine to the next.
        let path = finding.location.map_or("", Location::file);
        let file = Path::new(path).file_name().unwrap_or_default();
        info!(
            "{}",
            finding.to_string().replace(path, &file.to_string_lossy())
        );
    }
    audit.clear();
}
