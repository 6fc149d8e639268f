use bevy::prelude::*;
use harness::{on_frames, snapshot};
use resources::{
    bars::{BarWidth, Health},
    direct::ask_res,
    scenes::{
        resource_conditions::{self, unpaused},
        say, widen,
    },
    settings::Volume,
};

use crate::{play, row};

#[test]
fn each_condition_follows_the_life_of_a_resource() {
    let log = snapshot!(resource_conditions::family);
    for (condition, answers) in [
        ("added", "- y - - y - -"),
        ("changed", "E y - y y E E"),
        ("exists_and_changed", "- y - y y - -"),
        ("changed_or_removed", "- y - y y y -"),
        ("removed", "- - - - - y -"),
        ("equals", "E y y - y E E"),
    ] {
        assert_eq!(row(&log, condition), answers, "{condition}");
    }
}

#[test]
#[should_panic(expected = "Resource does not exist")]
fn a_separate_existence_check_does_not_protect_resource_changed() {
    play(1, |app| {
        let reader = say("ran")
            .run_if(resource_exists::<Volume>)
            .run_if(resource_changed::<Volume>);
        app.add_systems(Update, reader);
    });
}

#[test]
fn a_resource_that_comes_late_can_be_watched_safely() {
    fn optional(volume: Option<Res<Volume>>) {
        if volume.is_some_and(|volume| volume.is_changed()) {
            info!("Option");
        }
    }
    fn skipping(If(volume): If<Res<Volume>>) {
        if volume.is_changed() {
            info!("If");
        }
    }
    let log = play(3, |app| {
        let insert = |world: &mut World| _ = world.init_resource::<Volume>();
        let gated = say("condition").run_if(resource_exists_and_changed::<Volume>);
        app.add_systems(PreUpdate, insert.run_if(on_frames([2])))
            .add_systems(Update, (optional, skipping, gated));
    });
    for reader in ["Option", "If", "condition"] {
        assert_eq!(log.per_frame(reader), [0, 1, 0], "{reader}");
    }
}

#[test]
fn only_a_condition_that_is_not_asked_keeps_a_change_through_a_pause() {
    let log = snapshot!(resource_conditions::change_while_paused);
    for reader in ["two run_ifs", "nested", "change first"] {
        assert_eq!(log.per_frame(reader), [1, 0, 0, 0, 0], "{reader}");
    }
    assert_eq!(log.per_frame("gate first"), [1, 0, 0, 1, 0]);
}

#[test]
fn and_eager_loses_a_paused_change_and_a_check_inside_keeps_it() {
    let log = play(5, |app| {
        let eager = say("eager").run_if(unpaused.and_eager(resource_changed::<BarWidth>));
        app.add_systems(PreUpdate, widen.run_if(on_frames([2])))
            .add_systems(Update, (eager, ask_res.run_if(unpaused)));
    });
    assert_eq!(log.per_frame("eager"), [1, 0, 0, 0, 0]);
    assert_eq!(log.per_frame("Res sees"), [1, 0, 0, 1, 0]);
}

#[test]
fn or_else_runs_twice_for_two_changes_in_one_frame() {
    let log = snapshot!(resource_conditions::either_of_two);
    assert_eq!(log.per_frame("or_else"), [1, 1, 0, 1, 1, 0]);
    assert_eq!(log.per_frame("or_eager"), [1, 0, 0, 1, 0, 0]);
}

#[test]
fn a_system_that_writes_what_its_condition_watches_never_stops() {
    let log = snapshot!(resource_conditions::wakes_itself);
    assert_eq!(log.per_frame("width checked"), [1, 1, 1, 1]);
}

#[test]
fn a_guarded_write_or_a_check_inside_lets_it_stop() {
    fn guarded(mut width: ResMut<BarWidth>) {
        width.set_if_neq(BarWidth(width.0.min(100.0)));
        info!("ran");
    }
    fn inside(mut width: ResMut<BarWidth>) {
        if width.is_changed() {
            width.0 = width.0.min(100.0);
            info!("ran");
        }
    }
    let log = play(3, |app| {
        app.add_systems(Update, guarded.run_if(resource_changed::<BarWidth>));
    });
    assert_eq!(log.per_frame("ran"), [1, 0, 0]);
    let log = play(3, |app| _ = app.add_systems(Update, inside));
    assert_eq!(log.per_frame("ran"), [1, 0, 0]);
}

#[test]
fn a_shared_condition_is_asked_once_before_the_first_of_its_systems() {
    #[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
    struct Before;
    #[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
    struct After;

    let log = play(4, |app| {
        let changed = resource_changed::<BarWidth>;
        let pair = |early, late| (say(early).in_set(Before), say(late).in_set(After));
        app.add_systems(
            Update,
            (
                widen.run_if(on_frames([2])).after(Before).before(After),
                pair("shared early", "shared late").run_if(changed),
                pair("own early", "own late").distributive_run_if(changed),
            ),
        );
    });
    assert_eq!(log.per_frame("shared early"), [1, 0, 1, 0]);
    assert_eq!(log.per_frame("shared late"), [1, 0, 1, 0]);
    assert_eq!(log.per_frame("own early"), [1, 0, 1, 0]);
    assert_eq!(log.per_frame("own late"), [1, 1, 0, 0]);
}

#[test]
fn condition_changed_compares_answers_and_starts_from_false() {
    let log = play(6, |app| {
        let flips = condition_changed(resource_changed::<BarWidth>);
        let reaches = condition_changed_to(true, resource_equals(BarWidth(80.0)));
        let touch = |mut width: ResMut<BarWidth>| width.0 = 80.0;
        app.add_systems(PreUpdate, touch.run_if(on_frames([4, 5])))
            .add_systems(Update, say("flips").run_if(flips))
            .add_systems(Update, say("reaches").run_if(reaches));
    });
    assert_eq!(log.per_frame("flips"), [1, 1, 0, 1, 0, 1]);
    assert_eq!(log.per_frame("reaches"), [0, 0, 0, 1, 0, 0]);
}

#[test]
fn any_match_filter_uses_up_a_change_where_populated_keeps_it() {
    fn hit(units: Query<&mut Health>) {
        for mut health in units {
            health.0 -= 1;
        }
    }
    fn populated(_: Populated<&Health, Changed<Health>>) {
        info!("populated");
    }
    let log = play(5, |app| {
        let any_hit = any_match_filter::<Changed<Health>>;
        app.add_systems(PreUpdate, hit.run_if(on_frames([2])))
            .add_systems(Update, say("alone").run_if(any_hit))
            .add_systems(Update, say("gated").run_if(unpaused).run_if(any_hit))
            .add_systems(Update, populated.run_if(unpaused));
    });
    assert_eq!(log.per_frame("alone"), [1, 1, 0, 0, 0]);
    assert_eq!(log.per_frame("gated"), [1, 0, 0, 0, 0]);
    assert_eq!(log.per_frame("populated"), [1, 0, 0, 1, 0]);
}
