use harness::{Log, snapshot};
use pitfalls::scenes::experiment;

#[test]
fn a_writer_that_does_not_write_leaves_only_the_spawn_and_the_hit() {
    let log = snapshot!(experiment::your_copy);
    assert_eq!(log.per_frame("health bar updated"), [2, 0, 1, 0, 0]);
}

#[test]
fn assigning_a_value_to_itself_marks_it_on_every_frame() {
    let log = snapshot!(experiment::same_value);
    assert_eq!(log.per_frame("knight has 100"), [1, 1, 1, 1, 1]);
    assert_eq!(log.per_frame("health bar updated"), [2, 2, 2, 2, 2]);
}

#[test]
fn asking_for_mutable_access_marks_nothing() {
    let log = snapshot!(experiment::only_asking);
    assert_eq!(log.per_frame("read health"), [1, 1, 1]);
    assert_eq!(log.per_frame("health bar updated"), [1, 0, 0]);
    assert_eq!(log.per_frame("score redrawn"), [1, 0, 0]);
}

#[test]
fn checking_is_changed_first_does_not_keep_a_write_quiet() {
    let log = snapshot!(experiment::checking_first);
    assert_eq!(log.per_frame("is_changed() is false"), [0, 1, 1]);
    assert_eq!(log.per_frame("health bar updated"), [1, 1, 1]);
}

fn marking(log: &Log) -> Vec<&str> {
    let lines = log.lines();
    lines
        .filter_map(|line| line.strip_prefix("MARKS  "))
        .collect()
}

#[test]
fn whatever_takes_a_plain_mutable_reference_out_of_mut_marks() {
    let log = snapshot!(experiment::through_mut);
    let expected = [
        "bag.sort()",
        "bag.iter_mut()",
        "bag.get_mut(99)",
        "bag.retain(|_| true)",
        "&mut *bag",
        "&mut bag.0",
        "&raw mut bag.0",
        "bag.as_mut()",
        "bag.into_inner()",
        "Some(bag).as_deref_mut()",
    ];
    assert_eq!(marking(&log), expected);
}

#[test]
fn world_methods_that_hand_out_mut_are_quiet() {
    let log = snapshot!(experiment::through_world);
    let expected = [
        "world.modify_component(unit, |_: &mut Bag| {})",
        "world.entity_mut(unit).insert(Bag::packed())",
        "reflect_bag().apply(world.entity_mut(unit), &Bag::packed())",
    ];
    assert_eq!(marking(&log), expected);
}
