//! Bevy's `DefaultPlugins`, renderer included, on a machine with no GPU.
//!
//! wgpu has a device that accepts every command and draws nothing. On it, a frame does
//! all of the CPU's work: layout, text, extraction, preparation and queueing.
//!
//! [`ready_app`] is the short way in. To add plugins or `Startup` systems, take [`app`],
//! add them, and call [`start`].

mod device;

use std::time::Duration;

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    camera::RenderTarget,
    core_pipeline::tonemapping::Tonemapping,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin, error_handler::RenderErrorHandler,
        pipelined_rendering::PipelinedRenderingPlugin, render_resource::TextureFormat,
    },
    time::TimeUpdateStrategy,
};

/// `DefaultPlugins` on the device that draws nothing. One `App::update` is one whole
/// frame, because rendering is not pipelined.
pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(RenderPlugin {
            render_creation: device::that_draws_nothing(),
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

/// [`default_plugins`] and a clock that moves 16 ms a frame. More plugins can be added.
pub fn app_without_camera() -> App {
    let mut app = App::new();
    app.add_plugins(default_plugins())
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            16,
        )))
        // By default Bevy stops rendering, and frames would go on with half of the work.
        .insert_resource(RenderErrorHandler(|error, _, _| panic!("{error:?}")));
    app
}

/// [`app_without_camera`], with a 2D camera that also draws the UI.
pub fn app() -> App {
    let mut app = app_without_camera();
    app.add_systems(PreStartup, spawn_camera_2d);
    app
}

/// An [`app`] that has been through [`start`].
pub fn ready_app() -> App {
    let mut app = app();
    start(&mut app);
    app
}

/// Finishes the plugins, puts both worlds on the single-threaded executor, and runs the
/// first frames, in which Bevy loads its font and compiles its shaders.
pub fn start(app: &mut App) {
    app.finish();
    app.cleanup();
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
            // A new executor forgets that extraction's commands wait for `Render`.
            let is_extraction = schedule.label() == ExtractSchedule.intern();
            schedule.set_apply_final_deferred(!is_extraction);
        }
    }
    settle(app);
}

/// Runs frames until Bevy has finished reacting to what was spawned or written.
pub fn settle(app: &mut App) {
    (0..4).for_each(|_| app.update());
}

/// Spawns a camera that shows 1280 by 720 units round the origin, and the UI.
pub fn spawn_camera_2d(world: &mut World) {
    let screen = screen(&mut world.resource_mut());
    world.spawn((Camera2d, screen, IsDefaultUiCamera));
}

/// Spawns a 3D camera that sees all that the 2D one does.
pub fn spawn_camera_3d(world: &mut World) {
    let screen = screen(&mut world.resource_mut());
    let place = Transform::from_xyz(0.0, 0.0, 900.0);
    // The default tone mapping needs look-up tables that this build leaves out.
    world.spawn((Camera3d::default(), screen, place, Tonemapping::None));
}
