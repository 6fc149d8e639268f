use bevy::prelude::*;
use harness::snapshot;
use pitfalls::{
    guards::{Facing, Nameplate},
    health::Health,
    scenes::guards,
};

use crate::after_edit;

#[test]
fn an_unguarded_write_marks_units_at_full_health() {
    let log = snapshot!(guards::unguarded);
    assert_eq!(log.per_frame("knight has 100"), [1, 1, 1, 1, 1]);
}

#[test]
fn set_if_neq_marks_only_units_that_heal() {
    let log = snapshot!(guards::guarded);
    assert_eq!(log.per_frame("knight has 100"), [1, 0, 0, 0, 0]);
    assert_eq!(log.per_frame("goblin has"), [1, 1, 1, 0, 0]);
}

#[test]
fn set_if_neq_returns_whether_it_wrote() {
    let (matches, health) = after_edit(Health(70), |mut health| {
        assert!(!health.set_if_neq(Health(70)));
        assert!(health.set_if_neq(Health(80)));
    });
    assert_eq!((matches, health), (1, Health(80)));
}

#[test]
fn nan_defeats_set_if_neq() {
    let log = snapshot!(guards::not_a_number);
    assert_eq!(log.per_frame("[NaN, NaN]"), [1, 1, 1]);
    let log = snapshot!(guards::always_a_number);
    assert_eq!(log.per_frame("sprite turned"), [1, 0, 0]);
}

#[test]
fn a_value_that_compares_equal_is_not_stored() {
    let (matches, facing) = after_edit(Facing(Vec2::ZERO), |mut facing| {
        facing.set_if_neq(Facing(-Vec2::ZERO));
    });
    assert_eq!(matches, 0);
    assert!(facing.0.x.is_sign_positive());
}

#[test]
fn an_update_to_a_field_that_eq_skips_is_lost() {
    #[derive(Component)]
    struct Target {
        id: u32,
        distance: u32,
    }

    impl PartialEq for Target {
        fn eq(&self, other: &Self) -> bool {
            self.id == other.id
        }
    }

    let (matches, target) = after_edit(Target { id: 1, distance: 9 }, |mut target| {
        target.set_if_neq(Target { id: 1, distance: 2 });
    });
    assert_eq!((matches, target.distance), (0, 9));
}

#[test]
fn two_guarded_writes_that_cancel_out_still_mark() {
    let edited = after_edit(Health(70), |mut health| {
        health.set_if_neq(Health(0));
        health.set_if_neq(Health(70));
    });
    assert_eq!(edited, (1, Health(70)));
}

#[test]
fn replace_if_neq_returns_the_old_value_only_on_a_difference() {
    let log = snapshot!(guards::old_value);
    assert_eq!(log.per_frame("goblin was"), [0, 1, 0]);
    assert_eq!(log.count("was Steady and is now Fleeing"), 1);
}

#[test]
fn a_guarded_field_marks_the_whole_component_only_when_it_differs() {
    let log = snapshot!(guards::one_field);
    assert_eq!(log.per_frame("drawn"), [1, 0, 1, 0]);
}

#[test]
fn clone_from_if_neq_marks_a_different_string() {
    let (matches, plate) = after_edit(Nameplate::default(), |plate| {
        let mut label = plate.map_unchanged(|plate| &mut plate.label);
        label.clone_from_if_neq("goblin");
    });
    assert_eq!((matches, plate.label.as_str()), (1, "goblin"));
}

#[test]
fn a_write_inside_the_closure_of_map_unchanged_is_not_marked() {
    let (matches, plate) = after_edit(Nameplate::default(), |plate| {
        plate.map_unchanged(|plate| {
            plate.bar_length = 35.0;
            &mut plate.label
        });
    });
    assert_eq!((matches, plate.bar_length), (0, 35.0));
}

#[test]
fn nor_is_a_write_inside_the_closures_that_may_fail() {
    let filtered = after_edit(Health(70), |health| {
        health.filter_map_unchanged(|health| {
            health.0 = 80;
            Some(health)
        });
    });
    let tried = after_edit(Health(70), |health| {
        _ = health.try_map_unchanged(|health| {
            health.0 = 80;
            Ok::<_, ()>(health)
        });
    });
    assert_eq!([filtered, tried], [(0, Health(80)); 2]);
}

#[test]
fn an_idle_helper_that_takes_a_plain_reference_marks() {
    let log = snapshot!(guards::slider_in_place);
    assert_eq!(log.per_frame("health bar updated"), [1, 1, 1, 1]);
}

#[test]
fn a_helper_that_takes_mut_or_a_copy_marks_only_on_a_drag() {
    for log in [
        snapshot!(guards::slider_through_mut),
        snapshot!(guards::slider_on_a_copy),
    ] {
        assert_eq!(log.per_frame("health bar updated"), [1, 0, 0, 1]);
        assert_eq!(log.count("knight has 60"), 1);
    }
}
