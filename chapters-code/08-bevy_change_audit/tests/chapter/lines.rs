//! With `track_location`.

use std::path::Path;

use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use harness::{RunFrames, snapshot};

use crate::{
    game::{Health, audit, found, game},
    locations,
};

#[test]
fn changed_by_points_into_bevy_after_most_helpers() {
    let log = snapshot!(locations::helpers);
    let in_bevy: Vec<_> = log.lines().map(|line| line.ends_with("bevy_ecs")).collect();
    assert_eq!(in_bevy, [false, false, true, true, true, true, true]);
    assert_eq!(log.count("your code"), 2);
}

#[test]
fn a_contiguous_write_records_the_file_of_bevys_own_wrapper() {
    let mut world = World::new();
    let unit = world.spawn(Health(100)).id();
    let mut units = world.query::<&mut Health>();
    for mut healths in units.contiguous_iter_mut(&mut world).unwrap() {
        healths[0].0 = 70;
    }
    let health = world.entity(unit).get_ref::<Health>().unwrap();
    let file = health.changed_by().into_option().unwrap().file();
    assert!(Path::new(file).ends_with("change_detection/params.rs"));
}

#[test]
fn a_finding_has_a_line_unless_it_is_one_of_bevy_ecs() {
    let log = snapshot!(locations::file_and_line);
    assert_eq!(log.count("`assign` in Update at locations.rs:"), 1);
    assert_eq!(log.count("`fill_column` in Update: "), 1);
}

#[test]
fn each_line_of_a_system_is_a_finding_of_its_own() {
    const FIRST: u32 = line!() + 3;
    fn touch_each(mut units: Query<&mut Health>) {
        let mut units = units.iter_mut();
        units.next().unwrap().0 = 100;
        units.next().unwrap().0 = 100;
    }
    let (mut app, _) = game();
    app.world_mut().spawn(Health(100));
    app.add_systems(Update, touch_each).run_frames(2);
    assert_eq!(found(&app), ["2 redundant touch_each"; 2]);
    let lines: Vec<_> = audit(&app)
        .redundant()
        .map(|it| it.location.unwrap().line())
        .collect();
    assert_eq!(lines, [FIRST, FIRST + 1]);
}

#[test]
fn the_line_gives_away_an_observer_that_writes_to_a_resource() {
    #[derive(Resource, Clone, PartialEq)]
    struct Score(u32);
    #[derive(Event)]
    struct Horn;

    let (mut app, _) = game();
    let line = line!() + 1;
    app.add_observer(|_: On<Horn>, mut score: ResMut<Score>| score.0 = 0);
    app.add_plugins(ChangeAuditPlugin::<Score>::default())
        .insert_resource(Score(0))
        .add_systems(Update, |mut commands: Commands| commands.trigger(Horn))
        .run_frames(1);
    assert_eq!(found(&app), ["1 redundant unknown"]);
    let location = audit(&app).redundant().next().unwrap().location.unwrap();
    assert_eq!((location.file(), location.line()), (file!(), line));
}

#[test]
fn a_silent_write_does_not_borrow_the_line_of_an_honest_one() {
    let (mut app, _) = game();
    let honest = |mut health: Single<&mut Health>| health.0 += 2;
    let silent =
        |mut health: Single<&mut Health>| health.bypass_change_detection().0 += 1;
    app.add_systems(Update, (honest, silent).chain())
        .run_frames(1);
    assert_eq!(audit(&app).silent().next().unwrap().location, None);
}
