//! One engine for many scenes, because an unoptimised one takes a second to start.

use std::{
    cell::RefCell,
    sync::{Arc, Weak},
};

use bevy::{
    ecs::{entity::EntityHashSet, schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
    render::{
        RenderApp, extract_component::ExtractComponentPlugin,
        extract_resource::ExtractResourcePlugin,
    },
};

use super::marks;
use crate::{
    extraction::{Aura, Fog, Glow, Halo, Shimmer},
    nameplates,
};

thread_local! {
    // Leaked, because an app cannot be dropped once its thread's other locals are gone.
    static ENGINE: &'static RefCell<App> = Box::leak(Box::new(RefCell::new(engine())));
}

/// The engine, lent to one scene.
#[derive(Deref, DerefMut)]
pub struct Stage<'a> {
    #[deref]
    app: &'a mut App,
    /// Dropped with the stage, which stops the scene's systems.
    playing: Arc<()>,
}

/// Lends this thread's engine to `scene`, and clears up after it.
pub fn on_stage<T>(scene: impl FnOnce(&mut Stage) -> T) -> T {
    let app = &mut *ENGINE.with(|engine| engine.borrow_mut());
    let before: EntityHashSet = props(app.world_mut()).into_iter().collect();
    let playing = Arc::new(());
    let outcome = scene(&mut Stage { app, playing });

    let world = app.world_mut();
    for entity in props(world).into_iter().filter(|it| !before.contains(it)) {
        // It may have gone with its parent.
        let _ = world.try_despawn(entity);
    }
    world.remove_resource::<harness::Frame>();
    outcome
}

impl Stage<'_> {
    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    /// Adds systems that run until this scene ends.
    pub fn add_systems<M>(
        &mut self,
        schedule: impl ScheduleLabel,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let systems = systems.run_if(self.is_playing());
        self.app.add_systems(schedule, systems);
        self
    }

    /// The same for the render world.
    pub fn add_render_systems<M>(
        &mut self,
        schedule: impl ScheduleLabel,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let systems = systems.run_if(self.is_playing());
        self.sub_app_mut(RenderApp).add_systems(schedule, systems);
        self
    }

    pub fn render_world(&mut self) -> &mut World {
        self.sub_app_mut(RenderApp).world_mut()
    }

    /// Lets Bevy and the scene's systems see what was spawned, with nothing logged.
    pub fn settle(&mut self) -> &mut Self {
        harness::capture(|| no_gpu::settle(self));
        self
    }

    fn is_playing(&self) -> impl Fn() -> bool + use<> {
        let playing = Arc::downgrade(&self.playing);
        move || Weak::strong_count(&playing) > 0
    }
}

fn engine() -> App {
    let mut app = App::empty();
    // Keeps what Bevy logs as it starts out of the first scene's log.
    harness::capture(|| {
        app = no_gpu::app();
        app.add_plugins((
            nameplates::plugin,
            ExtractResourcePlugin::<Fog>::default(),
            ExtractComponentPlugin::<Glow>::default(),
            ExtractComponentPlugin::<Halo>::default(),
            ExtractComponentPlugin::<Aura>::extract_visible(),
            ExtractComponentPlugin::<Shimmer>::extract_visible(),
        ))
        .insert_resource(Fog(0));
        no_gpu::start(&mut app);
        marks::note_insertions(app.world_mut());
    });
    app
}

/// Everything that a scene can put on the screen.
fn props(world: &mut World) -> Vec<Entity> {
    let mut props = world.query_filtered::<Entity, Or<(With<Transform>, With<Node>)>>();
    props.iter(world).collect()
}
