//! Stands in for a display, which this machine may not have.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
};

const REFRESH: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Makes the renderer wait for the next sixtieth of a second where it would present.
pub fn vsync(app: &mut App) {
    let first_refresh = Instant::now();
    let wait = move || {
        let since_last = first_refresh.elapsed().as_nanos() % REFRESH.as_nanos();
        thread::sleep(REFRESH - Duration::from_nanos(since_last as u64));
    };
    let wait = wait
        .after(RenderSystems::Render)
        .before(RenderSystems::Cleanup);
    app.sub_app_mut(RenderApp).add_systems(Render, wait);
}
