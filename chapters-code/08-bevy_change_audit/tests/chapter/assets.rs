//! Assets that are `Modified` on every frame, and handles.

use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use harness::RunFrames;

use crate::game::{NOTHING, audit, game_with, leads, verdicts};

#[derive(Asset, Reflect)]
struct Paint(u32);

#[derive(Component, Reflect)]
struct Painted(Handle<Paint>);

type Paints<'w> = ResMut<'w, Assets<Paint>>;

fn game(plugin: ChangeAuditPlugin) -> App {
    let (mut app, _) = game_with(plugin);
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default()))
        .init_asset::<Paint>()
        .register_asset_reflect::<Paint>()
        .register_type::<Painted>();
    for _ in 0..3 {
        let paint = app.world_mut().add_asset(Paint(0));
        app.world_mut().spawn(Painted(paint));
    }
    app
}

fn repaint(mut paints: Paints) {
    paints.iter_mut().for_each(|(_, paint)| paint.0 = 0);
}

fn repaint_if_needed(painted: Query<&Painted>, mut paints: Paints) {
    for handle in &painted {
        if let Some(mut paint) = paints.get_mut(&handle.0).filter(|it| it.0 != 0) {
            paint.0 = 0;
        }
    }
}

/// Modifies all three, and changes the first.
fn pulse(mut paints: Paints) {
    for (index, (_, paint)) in paints.iter_mut().enumerate() {
        paint.0 += u32::from(index == 0);
    }
}

fn play<M>(plugin: ChangeAuditPlugin, system: impl IntoSystem<(), (), M>) -> App {
    let mut app = game(plugin);
    app.add_systems(Update, IntoSystem::into_system(system))
        .run_frames(12);
    app
}

#[test]
fn an_equal_write_to_an_asset_is_redundant() {
    let app = play(ChangeAuditPlugin::all(), repaint);
    assert_eq!(verdicts(&app), ["redundant Paint repaint"]);
}

#[test]
fn borrowing_the_store_without_modifying_an_asset_is_no_fault() {
    assert_eq!(
        verdicts(&play(ChangeAuditPlugin::all(), repaint_if_needed)),
        NOTHING
    );
}

#[test]
fn changing_every_asset_is_no_fault() {
    let fade = |mut paints: Paints| paints.iter_mut().for_each(|(_, paint)| paint.0 += 1);
    assert_eq!(verdicts(&play(ChangeAuditPlugin::all(), fade)), NOTHING);
}

#[test]
fn an_asset_that_never_outlives_its_frame_passes_for_an_equal_write_unless_it_is_named() {
    fn mix(mut paints: Paints) {
        let mixture = paints.add(Paint(1));
        paints.remove(&mixture);
    }
    let app = play(ChangeAuditPlugin::all(), mix);
    assert_eq!(verdicts(&app), ["redundant Paint mix"]);
    let app = play(ChangeAuditPlugin::all().asset::<Paint>(), mix);
    assert_eq!(verdicts(&app), NOTHING);
}

#[test]
fn beside_a_real_change_a_verdict_needs_the_type() {
    let app = play(ChangeAuditPlugin::all(), pulse);
    assert_eq!(verdicts(&app), ["not compared Paint pulse"]);
    assert!(audit(&app).to_string().contains("`.asset::<A>()`"));

    let app = play(ChangeAuditPlugin::all().asset::<Paint>(), pulse);
    assert_eq!(verdicts(&app), ["redundant Paint pulse"]);
    assert_eq!(audit(&app).findings().next().unwrap().per_frame(), 2.0);

    let only_the_first = |mut paints: Paints| paints.iter_mut().next().unwrap().1.0 += 1;
    let app = play(ChangeAuditPlugin::all().asset::<Paint>(), only_the_first);
    assert_eq!(verdicts(&app), NOTHING);
}

#[test]
fn of_two_systems_that_borrow_the_store_neither_is_named() {
    let mut app = game(ChangeAuditPlugin::all());
    app.add_systems(Update, (repaint, repaint_if_needed))
        .run_frames(12);
    assert_eq!(leads(&app), ["repaint", "repaint_if_needed"]);
}

#[test]
fn an_asset_without_reflection_is_not_compared() {
    #[derive(Asset, TypePath)]
    struct Tune;

    fn retune(mut tunes: ResMut<Assets<Tune>>) {
        tunes.iter_mut().for_each(drop);
    }
    let mut app = game(ChangeAuditPlugin::all());
    let _tune = app.init_asset::<Tune>().world_mut().add_asset::<Tune>(Tune);
    app.add_systems(Update, retune).run_frames(12);
    assert_eq!(verdicts(&app), ["not compared Tune retune"]);
}

#[test]
fn a_handle_is_compared_and_is_not_kept_alive() {
    fn rehang(mut painted: Query<&mut Painted>) {
        painted.iter_mut().for_each(|mut it| it.0 = it.0.clone());
    }
    let mut app = play(ChangeAuditPlugin::all(), rehang);
    assert_eq!(verdicts(&app), ["redundant Painted rehang"]);

    let world = app.world_mut();
    let holders: Vec<_> = world
        .query_filtered::<Entity, With<Painted>>()
        .iter(world)
        .collect();
    holders.into_iter().for_each(|it| _ = world.despawn(it));
    assert!(
        app.run_frames(1)
            .world()
            .resource::<Assets<Paint>>()
            .is_empty()
    );
}

#[test]
fn writes_to_an_asset_that_cancel_within_a_frame_are_redundant() {
    fn flip(mut paints: Paints) {
        paints.iter_mut().for_each(|(_, paint)| paint.0 ^= 1);
    }
    let mut app = game(ChangeAuditPlugin::all());
    app.add_systems(Update, flip).add_systems(PreUpdate, flip);
    assert_eq!(verdicts(app.run_frames(12)), ["redundant Paint unknown"; 2]);
}
