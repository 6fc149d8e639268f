use bevy::{prelude::*, text::TextLayoutInfo};
use real_engine::prices::{PRICE_LIST, Writer};

#[test]
fn only_the_unguarded_writer_lays_the_text_out_again() {
    let mut app = PRICE_LIST[0].app(3);
    no_gpu::start(&mut app);
    let mut laid_out = |writer| {
        app.insert_resource(writer);
        let before = app.world_mut().increment_change_tick();
        app.update();
        let mut layouts = app.world_mut().query::<Ref<TextLayoutInfo>>();
        let layouts = layouts.iter(app.world());
        layouts.filter(|it| it.is_changed_after(before)).count()
    };
    let counts = [Writer::None, Writer::Equal, Writer::Guarded].map(&mut laid_out);
    assert_eq!(counts, [0, 3, 0]);
}
