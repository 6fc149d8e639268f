use harness::snapshot;
use wasted_work::scenes::health_bars;

#[test]
fn without_a_filter_every_bar_is_updated_on_every_frame() {
    let log = snapshot!(health_bars::unfiltered);
    assert_eq!(log.per_frame("health bar updated"), [2, 2, 2, 2, 2]);
}

#[test]
fn with_the_filter_a_bar_is_updated_on_spawn_and_on_a_hit() {
    let log = snapshot!(health_bars::filtered);
    assert_eq!(log.per_frame("health bar updated"), [2, 0, 1, 0, 0]);
    assert_eq!(log.count("goblin has 70"), 1);
}

#[test]
fn the_filter_does_not_report_a_despawn() {
    let log = snapshot!(health_bars::leaked_bar);
    assert_eq!(log.per_frame("health bar"), [2, 0, 0]);
    assert_eq!(log.count("bars left: 2"), 1);
}

#[test]
fn an_observer_removes_the_bar_of_a_despawned_unit() {
    let log = snapshot!(health_bars::removed_bar);
    assert_eq!(log.per_frame("health bar removed"), [0, 1, 0]);
    assert_eq!(log.count("bars left: 1"), 1);
}
