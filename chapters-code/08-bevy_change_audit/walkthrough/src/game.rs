//! The game put together, with a switch for each fix.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

use crate::{army, minimap, roster, tags};

/// Which systems guard their writes. It can be changed between frames.
#[derive(Resource, Clone, Copy, Default)]
pub struct Fixes {
    pub army: bool,
    pub roster: bool,
    pub tags: bool,
    pub minimap: bool,
}

impl Fixes {
    /// The three that are worth making.
    pub const DISPLAYS: Self = Self {
        army: false,
        roster: true,
        tags: true,
        minimap: true,
    };
}

/// The game on a device that draws nothing. Add plugins, then call `no_gpu::start`.
pub fn app() -> App {
    let mut app = no_gpu::app();
    let displays = (roster::spawn, tags::spawn, minimap::spawn);
    let arrows = army::loose_arrow.run_if(on_timer(Duration::from_secs(1)));
    let is = |fix: fn(&Fixes) -> bool| move |fixes: Res<Fixes>| fix(&fixes);
    app.init_resource::<Fixes>()
        .add_systems(Startup, (army::spawn, displays).chain())
        .add_systems(
            Update,
            (
                (army::ride, arrows),
                (army::hold_position, army::tint_wounded).run_if(is(|it| !it.army)),
                army::guarded.run_if(is(|it| it.army)),
                roster::update.run_if(is(|it| !it.roster)),
                roster::guarded.run_if(is(|it| it.roster)),
                tags::update.run_if(is(|it| !it.tags)),
                tags::guarded.run_if(is(|it| it.tags)),
                minimap::update.run_if(is(|it| !it.minimap)),
                minimap::guarded.run_if(is(|it| it.minimap)),
            )
                .chain(),
        );
    app
}
