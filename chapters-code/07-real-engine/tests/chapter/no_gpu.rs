//! The engine that the other tests stand on.

use bevy::{
    prelude::*,
    render::{RenderApp, view::ViewTarget},
    text::TextLayoutInfo,
};

#[test]
fn text_is_laid_out_and_the_render_world_is_filled() {
    let mut app = no_gpu::ready_app();
    let label = app.world_mut().spawn(Text::new("Knight")).id();
    app.update();

    let layout = app.world().get::<TextLayoutInfo>(label).unwrap();
    assert_eq!(layout.glyphs.len(), 6);
    let render_world = app.sub_app_mut(RenderApp).world_mut();
    let mut views = render_world.query::<&ViewTarget>();
    assert_ne!(views.iter(render_world).count(), 0);
}
