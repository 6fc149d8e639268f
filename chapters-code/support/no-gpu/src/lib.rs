//! Bevy's `DefaultPlugins`, renderer included, on a machine with no GPU.
//!
//! wgpu has a device that accepts every command and draws nothing. On it, a frame does
//! all of the CPU's work: layout, text, extraction, preparation and queueing.

use std::sync::Arc;

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    camera::RenderTarget,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::TextureFormat,
        renderer::{
            RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
        },
        settings::RenderCreation,
    },
    tasks::block_on,
};

/// `DefaultPlugins` on the device that draws nothing. One `App::update` is one whole
/// frame, because rendering is not pipelined.
pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(RenderPlugin {
            render_creation: device_that_draws_nothing(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        // A process has one of each, and a test binary has many apps.
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// A 1280 by 720 image for a camera to draw to, in place of a window.
pub fn screen(images: &mut Assets<Image>) -> RenderTarget {
    let image = Image::new_target_texture(1280, 720, TextureFormat::Rgba8UnormSrgb, None);
    RenderTarget::Image(images.add(image).into())
}

fn device_that_draws_nothing() -> RenderCreation {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = wgpu::Backends::NOOP;
    descriptor.backend_options.noop.enable = true;
    let instance = wgpu::Instance::new(descriptor);
    let adapter = block_on(instance.request_adapter(&default()))
        .expect("the no-op backend always has an adapter");
    let (device, queue) = block_on(adapter.request_device(&default()))
        .expect("the no-op adapter always has a device");
    RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    )
}

#[cfg(test)]
mod tests {
    use bevy::{prelude::*, render::RenderApp, text::TextLayoutInfo};

    #[test]
    fn text_is_laid_out_and_the_render_world_is_filled() {
        let mut app = App::new();
        app.add_plugins(super::default_plugins());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let screen = super::screen(&mut world.resource_mut());
        world.spawn((Camera2d, screen, IsDefaultUiCamera));
        let label = world.spawn(Text::new("Knight")).id();
        (0..3).for_each(|_| app.update());

        let layout = app.world().get::<TextLayoutInfo>(label).unwrap();
        assert_eq!(layout.glyphs.len(), 6);
        let render_world = app.sub_app_mut(RenderApp).world_mut();
        let mut views = render_world.query::<&bevy::render::view::ViewTarget>();
        assert_ne!(views.iter(render_world).count(), 0);
    }
}
