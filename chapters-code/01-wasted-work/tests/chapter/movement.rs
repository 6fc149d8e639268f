use harness::snapshot;
use wasted_work::scenes::movement;

#[test]
fn movement_is_handled_on_spawn_and_while_the_key_is_held() {
    let log = snapshot!(movement::arrow_held);
    assert_eq!(log.per_frame("player is at"), [1, 0, 0, 1, 1, 1, 0, 0, 0]);
    assert_eq!(log.count("x = 12"), 1);
}
