//! What `ChangeAuditPlugin::all()` finds, and whom it names.

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemChangeTick, world::DeferredWorld},
    prelude::*,
};
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
use harness::{Frame, RunFrames};

use crate::{
    game::{
        Health, NOTHING, audit, bystander, game_with, leads, touch, touch_world, verdicts,
    },
    reports::panic_message,
};

fn game() -> App {
    game_with(ChangeAuditPlugin::all()).0
}

fn verdicts_on<M>(system: impl IntoSystem<(), (), M>) -> Vec<String> {
    let systems = (bystander, IntoSystem::into_system(system), bystander);
    verdicts(game().add_systems(Update, systems.chain()).run_frames(20))
}

#[derive(Component)]
struct Brain(u32);

#[derive(Component)]
struct Selected;

type Unit<'w, 's> = Single<'w, 's, Entity, With<Health>>;

#[test]
fn each_kind_of_writer_is_named() {
    fn reinsert(unit: Unit, mut commands: Commands) {
        commands.entity(*unit).insert(Health(100));
    }
    fn entity_mut(mut unit: Single<EntityMut, With<Health>>) {
        unit.get_mut::<Health>().unwrap().set_changed();
    }
    assert_eq!(verdicts_on(touch), ["redundant Health touch"]);
    assert_eq!(verdicts_on(touch_world), ["redundant Health touch_world"]);
    assert_eq!(verdicts_on(entity_mut), ["redundant Health entity_mut"]);
    assert_eq!(
        verdicts_on(reinsert),
        ["redundant Health reinsert's commands"]
    );
    let one_shot = |mut commands: Commands| commands.run_system_cached(touch);
    assert!(verdicts_on(one_shot).contains(&"redundant Health unknown".into()));
}

#[test]
fn honest_writers_are_not_reported_even_if_they_cancel_out() {
    let flip = |mut health: Single<&mut Health>| health.0 ^= 1;
    let mut app = game();
    app.add_systems(Update, (flip, flip).chain()).run_frames(40);
    assert_eq!(verdicts(&app), NOTHING);
}

#[test]
fn resources_and_sparse_components_are_watched() {
    #[derive(Resource, Reflect)]
    struct Score(u32);
    #[derive(Component, Reflect)]
    #[component(storage = "SparseSet")]
    struct Stunned(u32);

    fn reset(mut score: ResMut<Score>, mut stunned: Single<&mut Stunned>) {
        (score.0, stunned.0) = (0, 0);
    }
    let mut app = game();
    app.register_type::<(Score, Stunned)>()
        .insert_resource(Score(0));
    app.world_mut().spawn(Stunned(0));
    app.add_systems(Update, reset).run_frames(3);
    assert_eq!(
        verdicts(&app),
        ["redundant Score reset", "redundant Stunned reset"]
    );
}

#[test]
fn a_write_between_frames_is_unknown() {
    let mut app = game();
    for _ in 0..100 {
        touch_world(app.run_frames(1).world_mut());
    }
    assert_eq!(verdicts(&app), ["redundant Health unknown"]);
}

#[test]
fn a_system_that_runs_a_schedule_does_not_answer_for_it() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Turn;

    let mut app = game();
    app.add_systems(Turn, touch)
        .add_systems(Update, |world: &mut World| world.run_schedule(Turn));
    assert_eq!(verdicts(app.run_frames(40)), ["redundant Health touch"]);
    assert_eq!(leads(&app), NOTHING);
}

fn think(mut brain: Single<&mut Brain>) {
    brain.0 += 1;
}

#[test]
fn a_type_without_reflection_is_not_compared_and_fails_no_assertion() {
    let mut app = game();
    app.world_mut().spawn(Brain(0));
    let audit = audit(app.add_systems(Update, think).run_frames(20));
    let findings: Vec<_> = audit.findings().map(|it| it.to_string()).collect();
    let [finding] = findings.try_into().unwrap();
    assert!(
        finding.starts_with("`Brain` marked on every frame, not compared, by `think`")
    );
    assert!(finding.ends_with("for a verdict, derive `Reflect` and register it"));
    audit.assert_no_redundant();
}

#[test]
fn marks_on_only_some_frames_are_not_called_every_frame() {
    let on_even = |frame: Res<Frame>| frame.0.is_multiple_of(2);
    let unless_fifth = |frame: Res<Frame>, brain: Single<&mut Brain>| {
        if !frame.0.is_multiple_of(5) {
            think(brain);
        }
    };
    let mut app = game();
    app.world_mut().spawn(Brain(0));
    app.add_systems(Update, (think.run_if(on_even), unless_fifth));
    assert_eq!(verdicts(app.run_frames(100)), NOTHING);
}

#[test]
fn naming_a_type_gives_the_verdict_in_place_of_the_doubt() {
    #[derive(Component, Clone, PartialEq)]
    struct Mood(u32);

    fn sulk(mut mood: Single<&mut Mood>) {
        mood.0 = 0;
    }
    let mut app = game();
    app.world_mut().spawn(Mood(0));
    app.add_plugins(ChangeAuditPlugin::<Mood>::default())
        .add_systems(Update, sulk);
    assert_eq!(verdicts(app.run_frames(20)), ["redundant Mood sulk"]);
}

#[test]
fn a_component_that_is_removed_and_put_back_on_every_frame_is_caught() {
    fn clear(unit: Unit, mut commands: Commands) {
        commands.entity(*unit).remove::<Selected>();
    }
    fn select(unit: Unit, mut commands: Commands) {
        commands.entity(*unit).insert(Selected);
    }
    let caught = ["reinserted Selected select's commands"];
    for clears_in in [PreUpdate.intern(), Last.intern()] {
        let mut app = game();
        app.add_systems(clears_in, clear)
            .add_systems(Update, select);
        assert_eq!(verdicts(app.run_frames(20)), caught);
        let message = panic_message(|| audit(&app).assert_no_redundant());
        assert!(message.contains("`Selected` removed and put back on every frame"));
    }
    let blink = |frame: Res<Frame>, unit: Unit, commands: Commands| match frame.0 % 2 {
        0 => clear(unit, commands),
        _ => select(unit, commands),
    };
    assert_eq!(verdicts_on(blink), NOTHING);
}

#[test]
fn spawning_and_despawning_on_every_frame_is_no_fault() {
    let churn = |old: Query<Entity, With<Brain>>, mut commands: Commands| {
        old.iter().for_each(|it| commands.entity(it).despawn());
        commands.spawn((Brain(0), Selected));
    };
    assert_eq!(verdicts_on(churn), NOTHING);
}

#[test]
fn systems_see_the_same_values_and_ticks_with_the_audit() {
    #[derive(Resource, Default)]
    struct Sights(Vec<[u32; 3]>);

    let look = |health: Single<Ref<Health>>,
                now: SystemChangeTick,
                mut sights: ResMut<Sights>| {
        sights
            .0
            .push([health.0, health.last_changed().get(), now.this_run().get()]);
    };
    let sights = |is_audited| {
        let mut app = harness::app();
        if is_audited {
            app.add_plugins(ChangeAuditPlugin::all());
        }
        app.world_mut().spawn(Health(100));
        app.register_type::<Health>()
            .init_resource::<Sights>()
            .add_systems(Update, (touch, look, bystander, touch_world, look))
            .run_frames(40);
        assert_eq!(app.world().contains_resource::<ChangeAudit>(), is_audited);
        app.world_mut().remove_resource::<Sights>().unwrap().0
    };
    assert_eq!(sights(true), sights(false));
}

#[test]
fn commands_that_may_follow_stray_ones_are_seen_on_every_frame() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Turn;

    fn reset(unit: Unit, mut commands: Commands) {
        let mut unit = commands.entity(*unit);
        unit.remove::<Selected>().insert((Selected, Brain(0)));
    }
    let caught = [
        "reinserted Selected reset's commands",
        "not compared Brain reset's commands",
    ];
    let mut app = game();
    app.add_systems(Turn, reset)
        .add_systems(Update, |world: &mut World| world.run_schedule(Turn));
    assert_eq!(verdicts(app.run_frames(300)), caught);

    let mut app = game();
    app.add_systems(
        Update,
        (|_: DeferredWorld| {}, reset).chain_ignore_deferred(),
    );
    assert_eq!(verdicts(app.run_frames(300)), caught);
}
