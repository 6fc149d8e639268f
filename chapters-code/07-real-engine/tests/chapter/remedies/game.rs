//! The app that the trials share, and the script that it plays for each.
//!
//! On frame 3 of a trial, each [`Goblin`] is hit and [`Width`] grows, in `PreUpdate`.

use bevy::{
    ecs::{query::QueryFilter, schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
};
use harness::{Frame, on_frames};

pub type Trial = fn(&mut Game);

/// A reader that wakes for the spawn and for frame 3, and at no other time.
pub const FIRST_AND_THIRD: [usize; 4] = [1, 0, 1, 0];

#[derive(Component, Clone, Copy, PartialEq, Debug)]
pub struct Health(pub u32);

#[derive(Component)]
pub struct Goblin;

#[derive(Resource, Clone, Copy, PartialEq, Default)]
pub struct Width(pub u32);

/// What a trial's readers have counted in this frame.
#[derive(Resource, Default)]
pub struct Seen(pub usize);

#[derive(Resource, Clone, Copy, PartialEq)]
struct Turn(usize);

/// Despawned when the trial ends.
#[derive(Component)]
pub struct Prop;

#[derive(Deref, DerefMut)]
pub struct Game(App);

impl Game {
    pub fn new() -> Self {
        fn script(goblins: Query<&mut Health, With<Goblin>>, mut width: ResMut<Width>) {
            goblins.into_iter().for_each(|mut health| health.0 -= 30);
            width.0 += 30;
        }
        let mut app = no_gpu::app();
        app.init_resource::<Frame>()
            .init_resource::<Width>()
            .init_resource::<Seen>()
            .insert_resource(Turn(0))
            .add_systems(PreUpdate, script.run_if(on_frames([3])));
        // Not `no_gpu::start`, which would leave the default executor.
        app.finish();
        app.cleanup();
        no_gpu::settle(&mut app);
        Self(app)
    }

    /// Adds systems that run until this trial ends.
    pub fn add<M>(
        &mut self,
        schedule: impl ScheduleLabel,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let turn = *self.world().resource::<Turn>();
        self.add_systems(schedule, systems.run_if(resource_equals(turn)));
        self
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn((bundle, Prop)).id()
    }

    pub fn goblin(&mut self) -> Entity {
        self.spawn((Health(100), Goblin))
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.world_mut().entity_mut(entity)
    }

    pub fn get<T: Component>(&self, entity: Entity) -> &T {
        self.world().get(entity).unwrap()
    }

    /// Plays the next frames, and returns what was [`Seen`] in each.
    pub fn play<const FRAMES: usize>(&mut self) -> [usize; FRAMES] {
        [(); FRAMES].map(|()| {
            self.world_mut().resource_mut::<Frame>().0 += 1;
            self.update();
            std::mem::take(&mut self.world_mut().resource_mut::<Seen>().0)
        })
    }

    /// Plays four frames with one goblin, and `systems` in order in `Update`.
    pub fn with_goblin<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> [usize; 4] {
        self.goblin();
        self.add(Update, systems.chain()).play()
    }

    pub fn end_trial(&mut self) {
        let world = self.world_mut();
        let mut props = world.query_filtered::<Entity, With<Prop>>();
        for prop in Vec::from_iter(props.iter(world)) {
            // A child may have gone with its parent.
            _ = world.try_despawn(prop);
        }
        world.resource_mut::<Turn>().0 += 1;
        world.insert_resource(Frame(0));
        world.insert_resource(Width(0));
        world.insert_resource(Seen(0));
    }
}

/// Counts the props that pass `F`.
pub fn count<F: QueryFilter>(
    matches: Query<(), (F, With<Prop>)>,
    mut seen: ResMut<Seen>,
) {
    seen.0 += matches.count();
}

/// Counts the units that pass `F`, and writes to each without a guard.
pub fn cap<F: QueryFilter>(units: Query<&mut Health, F>, mut seen: ResMut<Seen>) {
    for mut health in units {
        health.0 = health.0.min(100);
        seen.0 += 1;
    }
}

/// Counts its own runs.
pub fn tally(mut seen: ResMut<Seen>) {
    seen.0 += 1;
}
