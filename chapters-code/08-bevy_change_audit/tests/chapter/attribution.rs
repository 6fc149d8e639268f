//! Each way to write, beside a system that could be blamed for it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bevy::{
    ecs::{
        lifecycle::HookContext,
        system::{SystemChangeTick, SystemState},
        world::DeferredWorld,
    },
    prelude::*,
};
use bevy_change_audit::{ChangeAuditPlugin, Writer};
use harness::RunFrames;

use crate::game::{
    Health, NOTHING, audit, bystander, found, game, leads, touch, touch_world,
};

/// Three frames of `system` between two bystanders.
fn between_bystanders<M>(mut app: App, system: impl IntoSystem<(), (), M>) -> App {
    let systems = (bystander, IntoSystem::into_system(system), bystander);
    app.add_systems(Update, systems.chain()).run_frames(3);
    app
}

fn findings_of<M>(system: impl IntoSystem<(), (), M>) -> Vec<String> {
    found(&between_bystanders(game().0, system))
}

fn reinsert(unit: Single<Entity, With<Health>>, mut commands: Commands) {
    commands.entity(*unit).insert(Health(100));
}

#[derive(Event)]
struct Horn;

fn observed_game() -> App {
    let (mut app, _) = game();
    app.add_observer(|_: On<Horn>, units: Query<&mut Health>| touch(units));
    app
}

#[test]
fn a_system_is_named_whatever_it_writes_through() {
    fn helper(unit: Single<&mut Health>) {
        unit.into_inner().into_inner().0 = 100;
    }
    fn contiguous(mut units: Query<&mut Health>) {
        for mut column in units.contiguous_iter_mut().unwrap() {
            column[0].0 = 100;
        }
    }
    fn entity_mut(mut unit: Single<EntityMut, With<Health>>) {
        unit.get_mut::<Health>().unwrap().set_changed();
    }
    fn param_set(mut set: ParamSet<(Query<&Health>, Query<Option<&mut Health>>)>) {
        set.p1()
            .iter_mut()
            .flatten()
            .for_each(|mut health| health.set_changed());
    }
    assert_eq!(findings_of(touch), ["3 redundant touch"]);
    assert_eq!(findings_of(helper), ["3 redundant helper"]);
    assert_eq!(findings_of(contiguous), ["3 redundant contiguous"]);
    assert_eq!(findings_of(entity_mut), ["3 redundant entity_mut"]);
    assert_eq!(findings_of(param_set), ["3 redundant param_set"]);
    assert_eq!(findings_of(touch_world), ["3 redundant touch_world"]);
}

#[test]
fn a_system_that_fails_after_its_write_is_named() {
    fn fails(units: Query<&mut Health>) -> Result {
        touch(units);
        Err("out of mana".into())
    }
    let (mut app, _) = game();
    app.set_error_handler(bevy::ecs::error::ignore);
    app.add_systems(Update, fails).run_frames(2);
    assert_eq!(found(&app), ["2 redundant fails"]);
}

#[test]
fn piped_systems_are_named_as_one() {
    fn first() {}
    assert_eq!(
        findings_of(first.pipe(touch)),
        ["3 redundant Pipe(first, touch)"]
    );
}

#[test]
fn a_pipe_with_an_exclusive_part_is_unknown() {
    assert_eq!(
        findings_of((|| {}).pipe(touch_world)),
        ["3 redundant unknown"]
    );
}

#[test]
fn a_command_has_the_tick_of_the_next_system() {
    fn next(health: Single<Ref<Health>>, tick: SystemChangeTick) {
        info!("same tick: {}", health.last_changed() == tick.this_run());
    }
    let log = harness::capture(|| {
        let mut app = harness::app();
        app.world_mut().spawn(Health(100));
        app.add_systems(Update, (reinsert, next).chain())
            .run_frames(1);
    });
    assert_eq!(log.count("same tick: true"), 1);
}

#[test]
fn commands_at_a_shared_sync_point_go_to_the_system_that_queued_them() {
    let (mut app, _) = game();
    let systems = (bystander, reinsert, bystander).chain_ignore_deferred();
    app.add_systems(Update, (systems, bystander).chain())
        .run_frames(3);
    assert_eq!(found(&app), ["3 redundant reinsert's commands"]);
}

#[test]
fn a_hook_counts_as_part_of_the_commands_that_ran_it() {
    #[derive(Component)]
    #[component(on_add = bless)]
    struct Blessing(Entity);

    fn bless(mut world: DeferredWorld, context: HookContext) {
        let unit = world.get::<Blessing>(context.entity).unwrap().0;
        world.get_mut::<Health>(unit).unwrap().set_changed();
    }
    fn pray(unit: Single<Entity, With<Health>>, mut commands: Commands) {
        commands.spawn(Blessing(*unit));
    }
    assert_eq!(findings_of(pray), ["3 redundant pray's commands"]);
}

#[test]
fn an_observer_is_unknown_whoever_triggers_it() {
    fn by_command(mut commands: Commands) {
        commands.trigger(Horn);
    }
    let exclusive = |world: &mut World| world.trigger(Horn);
    let deferred = |mut world: DeferredWorld| world.trigger(Horn);
    let apps = [
        between_bystanders(observed_game(), by_command),
        between_bystanders(observed_game(), exclusive),
        between_bystanders(observed_game(), deferred),
    ];
    for app in &apps {
        assert_eq!(found(app), ["3 redundant unknown"]);
    }
    let finding = audit(&apps[0]).redundant().next().unwrap();
    assert!(!finding.to_string().contains("by_command"));
    assert_eq!(finding.system(), None);
    let during = Some(std::any::type_name_of_val(&by_command).to_owned());
    assert_eq!(finding.writer, Writer::Unknown { during });
}

#[test]
fn a_one_shot_system_and_its_commands_are_unknown() {
    let queued = |mut commands: Commands| commands.run_system_cached(touch);
    let direct = |world: &mut World| world.run_system_cached(reinsert).unwrap();
    assert_eq!(findings_of(queued), ["3 redundant unknown"]);
    assert_eq!(findings_of(direct), ["3 redundant unknown"]);
}

#[test]
fn a_system_state_cannot_be_told_from_a_one_shot_system() {
    fn exclusive(world: &mut World, state: &mut SystemState<Query<&mut Health>>) {
        touch(state.get_mut(world).unwrap());
    }
    assert_eq!(findings_of(exclusive), ["3 redundant unknown"]);
}

#[test]
fn a_write_between_frames_is_unknown() {
    let mut app = between_bystanders(game().0, |_: &mut World| {});
    touch_world(app.world_mut());
    app.run_frames(1);
    assert_eq!(found(&app), ["1 redundant unknown"]);
    assert_eq!(audit(&app).redundant().next().unwrap().schedule, None);
}

#[test]
fn a_system_that_undoes_a_write_from_outside_is_honest() {
    let (mut app, unit) = game();
    app.add_systems(Update, |mut health: Single<&mut Health>| {
        health.set_if_neq(Health(100));
    });
    app.run_frames(1);
    app.world_mut().get_mut::<Health>(unit).unwrap().0 = 5;
    assert_eq!(found(app.run_frames(1)), NOTHING);
}

#[test]
fn commands_left_in_the_world_do_not_fall_on_whoever_flushes_them() {
    let leave = |mut world: DeferredWorld| world.commands().queue(touch_world);
    assert_eq!(findings_of(leave), ["3 redundant unknown"]);

    let (mut app, _) = game();
    let exclusive = |_: &mut World| {};
    app.add_systems(Update, (leave, exclusive).chain())
        .run_frames(3);
    assert_eq!(found(&app), ["3 redundant unknown"]);
}

#[test]
fn commands_left_between_frames_are_unknown() {
    for system in [
        bystander.into_configs(),
        (|_: &mut World| {}).into_configs(),
    ] {
        let (mut app, _) = game();
        app.add_systems(PreUpdate, system).run_frames(2);
        app.world_mut().commands().queue(touch_world);
        assert_eq!(found(app.run_frames(1)), ["1 redundant unknown"]);
    }
}

#[test]
fn a_run_condition_that_writes_through_an_atomic_is_unknown() {
    #[derive(Component, Default)]
    struct Alarm(AtomicU32);

    impl Clone for Alarm {
        fn clone(&self) -> Self {
            Self(self.0.load(Relaxed).into())
        }
    }
    impl PartialEq for Alarm {
        fn eq(&self, other: &Self) -> bool {
            self.0.load(Relaxed) == other.0.load(Relaxed)
        }
    }

    let rings = |alarm: Single<&Alarm>| alarm.0.fetch_add(1, Relaxed) < 100;
    let gated = |_: Query<&mut Alarm>| {};
    let (mut app, _) = game();
    app.add_plugins(ChangeAuditPlugin::<Alarm>::default());
    app.world_mut().spawn(Alarm::default());
    app.run_frames(1)
        .add_systems(Update, gated.run_if(rings))
        .run_frames(3);
    assert_eq!(found(&app), ["3 silent unknown"]);
}

#[test]
fn a_later_honest_write_does_not_hide_a_redundant_one() {
    let (mut app, _) = game();
    let hit = |mut health: Single<&mut Health>| health.0 -= 1;
    app.add_systems(Update, (touch, hit).chain()).run_frames(3);
    assert_eq!(found(&app), ["3 redundant touch"]);
}

#[test]
fn a_delayed_command_is_not_laid_on_the_system_that_applies_it() {
    fn later(unit: Single<Entity, With<Health>>, mut commands: Commands) {
        commands
            .delayed()
            .secs(0.01)
            .entity(*unit)
            .insert(Health(100));
    }
    let app = between_bystanders(game().0, later);
    assert_eq!(found(&app), ["2 redundant unknown"]);
    assert!(
        audit(&app)
            .to_string()
            .contains("during `commands.delayed()`")
    );
    assert_eq!(leads(&app).len(), 1);
}
