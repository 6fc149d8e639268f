use std::sync::{Mutex, atomic::Ordering};

use bevy::prelude::*;
use harness::snapshot;
use pitfalls::{
    foreign::{Height, physics_step},
    health::Health,
    scenes::unseen,
    unseen::Hits,
};

use crate::{after_edit, marked_by};

#[test]
fn a_bypassed_transform_is_not_propagated_until_set_changed() {
    let log = snapshot!(unseen::bypassed_transform);
    assert_eq!(log.per_frame("teleported"), [0, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(log.per_frame("x = 7, GlobalTransform x = 0")[6], 1);
    assert_eq!(log.per_frame("x = 7, GlobalTransform x = 7")[7], 1);
}

#[test]
fn a_bypassed_timer_is_reported_once_when_it_finishes() {
    let log = snapshot!(unseen::cooldown);
    assert_eq!(log.per_frame("icon drawn"), [1, 0, 0, 0, 1, 0, 0]);
    assert_eq!(log.count("ready = true"), 1);
}

#[test]
fn a_bypass_does_not_take_back_an_earlier_mark() {
    let edited = after_edit(Health(70), |mut health| {
        health.0 = 80;
        health.bypass_change_detection().0 = 70;
    });
    assert_eq!(edited, (1, Health(70)));
}

#[test]
fn set_if_neq_does_not_report_a_value_that_a_bypass_already_stored() {
    let edited = after_edit(Health(70), |mut health| {
        health.bypass_change_detection().0 = 80;
        health.set_if_neq(Health(80));
    });
    assert_eq!(edited, (0, Health(80)));
}

#[test]
fn an_atomic_write_is_unseen_until_set_changed() {
    let log = snapshot!(unseen::atomic);
    assert_eq!(log.per_frame("counter shows"), [1, 0, 1]);
    assert_eq!(log.count("counter shows 2"), 1);
}

#[test]
fn a_mutex_marks_through_get_mut_but_not_through_lock() {
    #[derive(Component, Default)]
    struct Orders(Mutex<u32>);

    let lock = after_edit(Orders::default(), |orders| *orders.0.lock().unwrap() += 1);
    assert_eq!((lock.0, lock.1.0.into_inner().unwrap()), (0, 1));
    let get_mut = after_edit(Orders::default(), |mut orders| {
        *orders.0.get_mut().unwrap() += 1;
    });
    assert_eq!(get_mut.0, 1);
}

#[test]
fn a_system_with_shared_access_can_mark_by_command() {
    let mut world = World::new();
    let unit = world.spawn(Hits::default()).id();
    let marked = marked_by::<Hits>(&mut world, |world| {
        let hits = world.get::<Hits>(unit).unwrap();
        hits.0.fetch_add(1, Ordering::Relaxed);
        let mut commands = world.commands();
        // ANCHOR: by_command
        commands
            .entity(unit)
            .entry::<Hits>()
            .and_modify(|mut hits| hits.set_changed());
        // ANCHOR_END: by_command
        world.flush();
    });
    assert_eq!(marked, [unit]);
}

#[test]
fn a_mirror_turns_another_threads_write_into_one_change() {
    let log = snapshot!(unseen::other_thread);
    assert_eq!(log.per_frame("health bar updated"), [1, 0, 1, 0]);
    assert_eq!(log.count("knight has 70"), 1);
}

#[test]
#[expect(unsafe_code, reason = "calls a C interface")]
fn making_a_pointer_marks_and_writing_through_one_does_not() {
    let (matches, landed) = after_edit(Height(0), |mut height| {
        // SAFETY: `height` is borrowed exclusively for the whole call.
        unsafe { physics_step(&raw mut height.0) };
    });
    assert_eq!((matches, landed.0), (1, 0));

    let (matches, falling) = after_edit(Height(3), |mut height| {
        // SAFETY: As above.
        unsafe { physics_step(&raw mut height.bypass_change_detection().0) };
    });
    assert_eq!((matches, falling.0), (0, 2));
}

#[test]
fn a_foreign_call_is_reported_only_while_it_moves_the_unit() {
    let log = snapshot!(unseen::foreign_call);
    assert_eq!(log.per_frame("shadow drawn"), [1, 1, 1, 0, 0]);
}

#[test]
fn a_component_moves_in_memory_when_its_entity_gains_another() {
    let mut world = World::new();
    let mut unit = world.spawn(Height(3));
    let before = std::ptr::from_ref(unit.get::<Height>().unwrap());
    unit.insert(Health::FULL);
    assert_ne!(before, std::ptr::from_ref(unit.get::<Height>().unwrap()));
}

#[test]
fn draining_a_private_queue_marks_unless_it_goes_through_a_bypass() {
    #[derive(Component)]
    struct Focus {
        unannounced: Vec<Entity>,
    }
    let idle = || Focus {
        unannounced: vec![],
    };
    let plain = crate::after_edit(idle(), |mut focus| _ = focus.unannounced.drain(..));
    let bypassed = crate::after_edit(idle(), |mut focus| {
        focus.bypass_change_detection().unannounced.drain(..);
    });
    assert_eq!([plain.0, bypassed.0], [1, 0]);
}
