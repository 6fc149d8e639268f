use bevy::prelude::*;
use harness::{RunFrames, capture, snapshot};
use pitfalls::scenes::engine_types;

#[test]
fn the_keyboard_is_marked_by_messages_and_not_when_just_pressed_ends() {
    let log = snapshot!(engine_types::held_key);
    assert_eq!(log.per_frame("changed"), [1, 0, 1, 0, 1, 0]);
    assert_eq!(log.per_frame("just_pressed"), [0, 0, 1, 0, 0, 0]);
}

#[test]
fn time_is_marked_on_every_frame_even_when_paused() {
    let mut app = harness::app();
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    let watch = |time: Res<Time>| info!("changed at {:?}", time.elapsed());
    app.add_systems(Update, watch.run_if(resource_changed::<Time>));
    let log = capture(|| _ = app.run_frames(3));
    assert_eq!(log.per_frame("changed at 0ns"), [1, 1, 1]);
}
