//! The apps that the benchmarks time.

use std::time::Duration;

use bevy::{prelude::*, text::TextLayoutInfo};
use real_engine::prices::{Turns, Writer, scene};

#[test]
fn sides_that_are_asked_one_after_the_other_were_still_timed_in_the_same_rounds() {
    let mut clock = 0;
    let mut turns = Turns::<2>::new(move |_| {
        clock += 1;
        Duration::from_secs(clock)
    });
    let times = [0, 0, 0, 1, 1, 1].map(|side| turns.time(side).as_secs());
    assert_eq!(times, [1, 4, 5, 2, 3, 6]);
}

#[test]
fn the_writer_can_be_switched_between_frames() {
    let mut app = scene("Text").app(3);
    no_gpu::start(&mut app);
    let laid_out = |writer| {
        app.insert_resource(writer);
        let before = app.world_mut().increment_change_tick();
        app.update();
        let mut layouts = app.world_mut().query::<Ref<TextLayoutInfo>>();
        let layouts = layouts.iter(app.world());
        layouts.filter(|it| it.is_changed_after(before)).count()
    };
    let counts = [Writer::None, Writer::Equal, Writer::Guarded].map(laid_out);
    assert_eq!(counts, [0, 3, 0]);
}
