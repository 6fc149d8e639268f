//! `priced()`, on readers that sleep. How near it comes on real ones is a benchmark.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{app::AppLabel, ecs::schedule::ScheduleLabel, prelude::*};
use bevy_change_audit::{ChangeAuditPlugin, Finding};
use harness::{RunFrames, snapshot};

use crate::game::{Health, audit, game_with, touch};

const COST: Duration = Duration::from_millis(4);

#[derive(Component, Reflect, Clone)]
struct Tint(u32);

fn retint(mut tints: Query<&mut Tint>) {
    tints.iter_mut().for_each(|mut tint| tint.0 = 0);
}

fn draw_bars(changed: Query<(), Changed<Health>>) {
    if !changed.is_empty() {
        sleep(COST);
    }
}

fn mask_times(line: &str) -> String {
    let mask = |word: &str| match word.contains('.') && word.ends_with(char::is_numeric) {
        true => word.replace(char::is_numeric, "x"),
        false => word.to_owned(),
    };
    line.split(' ').map(mask).collect::<Vec<_>>().join(" ")
}

fn priced_game() -> App {
    let (mut app, _) = game_with(ChangeAuditPlugin::all().priced());
    app.register_type::<Tint>();
    app
}

fn prices(app: &mut App) -> Vec<Finding> {
    app.run_frames(10);
    while audit(app).is_pricing() {
        app.run_frames(10);
    }
    audit(app).findings().collect()
}

#[test]
fn a_rare_fault_that_wakes_a_reader_outranks_a_common_one_that_does_not() {
    let mut app = priced_game();
    app.world_mut().spawn_batch(vec![Tint(0); 20]);
    app.add_systems(Update, (touch, retint, draw_bars).chain())
        .run_frames(3);
    assert!(
        audit(&app)
            .findings()
            .next()
            .unwrap()
            .type_name
            .ends_with("Tint")
    );

    let [dear, cheap] = prices(&mut app).try_into().unwrap();
    assert!(dear.type_name.ends_with("Health") && dear.saving() > Some(COST / 2));
    assert_eq!(dear.price.unwrap().spared[0].0, "draw_bars");
    assert!(cheap.price.is_some_and(|price| price.lost_in_noise));

    // The times differ on every run, and so does the number of Bevy's findings.
    let table = audit(&app).to_string();
    let lines = table.lines().filter(|line| !line.starts_with("Left out"));
    let masked: Vec<_> = lines.map(mask_times).collect();
    if cfg!(not(feature = "track_location")) {
        snapshot!("priced_table", masked.join("\n"));
    }
}

#[test]
fn no_real_change_is_withheld_and_the_marks_come_back_afterwards() {
    #[derive(Resource, Default)]
    struct Seen(Vec<usize>);

    let one_of_two = |mut units: Query<&mut Health>| {
        for (index, mut health) in units.iter_mut().enumerate() {
            health.0 += index as u32;
        }
    };
    let count = |changed: Query<(), Changed<Health>>, mut seen: ResMut<Seen>| {
        seen.0.push(changed.iter().count());
    };
    for is_named in [false, true] {
        let mut app = priced_game();
        if is_named {
            app.add_plugins(ChangeAuditPlugin::<Health>::default());
        }
        app.world_mut().spawn(Health(0));
        app.init_resource::<Seen>()
            .add_systems(Update, (one_of_two, count).chain());
        prices(&mut app);
        let seen = &app.run_frames(10).world().resource::<Seen>().0;
        let frames_with = |marks| seen.iter().filter(|&&it| it == marks).count();
        assert_eq!([frames_with(0), frames_with(1)], [0, 60]);
        assert_eq!(seen[seen.len() - 10..], [2; 10]);
    }
}

#[test]
fn a_fault_that_wakes_nobody_is_lost_in_the_noise() {
    let mut app = priced_game();
    app.add_systems(Update, (touch, || sleep(COST / 2)));
    let [finding] = prices(&mut app).try_into().unwrap();
    assert!(finding.saving().is_none() && finding.price.unwrap().lost_in_noise);
    assert!(audit(&app).to_string().contains("lost in the noise"));
}

#[test]
fn a_frame_limiter_does_not_hide_the_saving() {
    #[derive(Resource)]
    struct Began(Instant);

    let begin = |mut commands: Commands| commands.insert_resource(Began(Instant::now()));
    let limit = |began: Res<Began>| sleep((COST * 2).saturating_sub(began.0.elapsed()));
    let mut app = priced_game();
    app.add_systems(Update, (begin, touch, draw_bars, limit).chain());
    assert!(prices(&mut app)[0].saving() > Some(COST / 2));
}

#[test]
fn work_that_a_sub_app_is_spared_counts() {
    #[derive(AppLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Renderer;
    #[derive(Resource)]
    struct IsStale(bool);

    fn upload(is_stale: Res<IsStale>) {
        sleep(COST * is_stale.0.into());
    }
    let mut renderer = SubApp::new();
    renderer.update_schedule = Some(Update.intern());
    renderer
        .add_systems(Update, upload)
        .set_extract(|main, render| {
            let mut changed = main.query_filtered::<(), Changed<Health>>();
            render.insert_resource(IsStale(changed.iter(main).count() > 0));
        });
    let mut app = priced_game();
    app.add_systems(Update, touch)
        .insert_sub_app(Renderer, renderer);
    let price = prices(&mut app).remove(0).price.unwrap();
    assert!(price.saving > COST / 2);
    assert_eq!(price.spared[0].0, "upload");
}
