//! What counts as a fault, and what the audit cannot see.

use std::sync::{Arc, Mutex};

use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use bevy_change_audit::ChangeAuditPlugin;
use harness::RunFrames;

use crate::game::{Health, NOTHING, found, game};

/// What one run of `step` on one `value` is found guilty of.
fn verdict<T: Component + Clone + PartialEq>(
    value: T,
    step: fn(EntityWorldMut),
) -> Vec<String> {
    let mut app = harness::app();
    let unit = app.world_mut().spawn(value).id();
    app.add_plugins(ChangeAuditPlugin::<T>::default())
        .add_systems(Update, move |world: &mut World| {
            step(world.entity_mut(unit))
        })
        .run_frames(1);
    let findings = crate::game::audit(&app).findings();
    findings.map(|finding| finding.fault.to_string()).collect()
}

#[test]
fn only_an_insert_over_an_equal_value_is_redundant() {
    let verdict = |step| verdict(Health(1), step);
    assert_eq!(
        verdict(|mut unit| _ = unit.insert(Health(1))),
        ["redundant"]
    );
    assert_eq!(verdict(|mut unit| _ = unit.insert(Health(2))), NOTHING);
    assert_eq!(
        verdict(|mut unit| _ = unit.remove::<Health>().insert(Health(1))),
        NOTHING
    );
    assert_eq!(
        verdict(|mut unit| _ = unit.insert(Name::new("moved"))),
        NOTHING
    );
    assert_eq!(verdict(|mut unit| _ = unit.clone_and_spawn()), NOTHING);
    assert_eq!(verdict(|unit| unit.despawn()), NOTHING);
}

#[test]
fn a_copy_follows_its_entity_to_another_archetype() {
    let step: fn(EntityWorldMut) = |mut unit| {
        unit.insert((Disabled, Health(1)));
    };
    assert_eq!(verdict(Health(1), step), ["redundant"]);
}

#[test]
fn writes_that_cancel_within_one_step_are_redundant() {
    let step: fn(EntityWorldMut) = |mut unit| {
        unit.insert(Health(2)).insert(Health(1));
    };
    assert_eq!(verdict(Health(1), step), ["redundant"]);
}

#[test]
fn two_observers_that_cancel_within_one_step_are_unknown() {
    #[derive(Event)]
    struct Toggle;

    let (mut app, _) = game();
    app.add_observer(|_: On<Toggle>, mut health: Single<&mut Health>| health.0 ^= 1)
        .add_systems(Update, |mut commands: Commands| {
            commands.trigger(Toggle);
            commands.trigger(Toggle);
        });
    assert_eq!(found(app.run_frames(1)), ["1 redundant unknown"]);
}

#[test]
fn sparse_and_immutable_components_are_audited() {
    #[derive(Component, Clone, PartialEq)]
    #[component(storage = "SparseSet", immutable)]
    struct Stunned(u32);

    let verdict = |step| verdict(Stunned(1), step);
    assert_eq!(
        verdict(|mut unit| _ = unit.insert(Stunned(1))),
        ["redundant"]
    );
    assert_eq!(verdict(|mut unit| _ = unit.insert(Stunned(2))), NOTHING);
}

#[test]
fn a_value_that_holds_nan_before_and_after_is_not_judged() {
    #[derive(Component, Clone, PartialEq)]
    struct Speed(f32);

    fn sneak(mut unit: EntityWorldMut, speed: f32) {
        unit.get_mut::<Speed>().unwrap().bypass_change_detection().0 = speed;
    }
    let from_nan = |step| verdict(Speed(f32::NAN), step);
    assert_eq!(from_nan(|_| {}), NOTHING);
    assert_eq!(
        from_nan(|mut unit| _ = unit.insert(Speed(f32::NAN))),
        NOTHING
    );
    assert_eq!(from_nan(|unit| sneak(unit, 1.0)), ["silent"]);
    assert_eq!(
        verdict(Speed(1.0), |unit| sneak(unit, f32::NAN)),
        ["silent"]
    );
}

#[test]
fn a_write_to_data_that_clones_share_is_not_seen() {
    #[derive(Component, Clone)]
    struct Shared(Arc<Mutex<u32>>);

    impl PartialEq for Shared {
        fn eq(&self, other: &Self) -> bool {
            let value = *self.0.lock().unwrap();
            value == *other.0.lock().unwrap()
        }
    }
    let step: fn(EntityWorldMut) = |unit| {
        *unit.get::<Shared>().unwrap().0.lock().unwrap() += 1;
    };
    assert_eq!(verdict(Shared(Arc::default()), step), NOTHING);
}

#[test]
fn a_write_with_the_tick_of_the_last_one_is_not_judged() {
    fn hit(unit: Single<(Entity, &Health)>, mut commands: Commands) {
        commands.entity(unit.0).insert(Health(unit.1.0 - 10));
    }
    let honest = |mut health: Single<&mut Health>| health.0 += 1;
    let (mut app, _) = game();
    app.add_systems(Update, (hit, honest).chain())
        .add_systems(PostUpdate, (hit, crate::game::touch).chain());
    assert_eq!(found(app.run_frames(3)), NOTHING);
}

#[derive(Resource, Clone, PartialEq)]
struct Score(u32);

#[test]
fn a_resource_can_come_and_go() {
    fn reset(mut score: If<ResMut<Score>>) {
        score.0.0 = 0;
    }
    let (mut app, _) = game();
    app.add_plugins(ChangeAuditPlugin::<Score>::default())
        .add_systems(Update, reset)
        .run_frames(1);
    app.insert_resource(Score(0)).run_frames(2);
    app.world_mut().remove_resource::<Score>();
    assert_eq!(found(app.run_frames(1)), ["2 redundant reset"]);
}

#[test]
fn resource_scope_adds_the_resource_anew_and_so_is_not_judged() {
    let scoped = |world: &mut World| world.resource_scope(|_, _: Mut<Score>| {});
    let reader = |score: Res<Score>| assert!(score.is_added());
    let (mut app, _) = game();
    app.add_plugins(ChangeAuditPlugin::<Score>::default())
        .insert_resource(Score(0))
        .add_systems(Update, (scoped, reader).chain());
    assert_eq!(found(app.run_frames(3)), NOTHING);
}
