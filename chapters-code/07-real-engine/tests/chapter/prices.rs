//! The apps that the benchmarks time.

use bevy::{prelude::*, text::TextLayoutInfo};
use real_engine::prices::{Writer, scene};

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
