//! Frames that play out the same way on every machine.

use std::time::Duration;

use bevy::{
    app::PluginsState,
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};

use crate::log;

/// How far the clock of [`app`] moves in each frame after the first.
pub const FRAME_TIME: Duration = Duration::from_millis(16);

/// The number of the frame being run, from 1.
#[derive(Resource, Default, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame(pub u32);

/// An app with a clock that ignores the real one.
pub fn app() -> App {
    let mut app = App::new();
    app.add_plugins(TimePlugin)
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
    app
}

/// A run condition that holds on the given frames.
pub fn on_frames<const N: usize>(
    frames: [u32; N],
) -> impl Fn(Res<Frame>) -> bool + Clone {
    move |frame| frames.contains(&frame.0)
}

/// Steps an [`App`] in place of a runner.
pub trait RunFrames {
    /// Runs `count` frames on this thread, so that systems log in a fixed order.
    /// It adds no systems, and so no ticks.
    fn run_frames(&mut self, count: u32) -> &mut Self;
}

impl RunFrames for App {
    fn run_frames(&mut self, count: u32) -> &mut Self {
        if self.plugins_state() == PluginsState::Ready {
            self.finish();
            self.cleanup();
        }
        for (_, schedule) in self.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        for _ in 0..count {
            let mut frame = self.world_mut().get_resource_or_init::<Frame>();
            frame.0 += 1;
            log::in_frame(frame.0, || self.update());
        }
        self
    }
}
