//! The audit of every type, by reflection and from samples.
//!
//! On a sampled run of a step, a [`Census`] of the ticks shows which types it marks.
//! Each becomes a [`Suspect`], of which some values are digested before and after the
//! next sampled run. The more work all that took, the more runs the step then rests for.

pub mod assets;
mod census;
mod digest;
mod hidden;
pub mod pace;
mod sample;
mod suspect;

use std::sync::{Arc, Mutex};

use bevy_ecs::{change_detection::Tick, component::ComponentId, prelude::*};

use self::{
    census::Census,
    digest::Digester,
    pace::{LONGEST_IDLE_REST, LONGEST_REST, STREAK, SWEEP_FRAMES, work},
    suspect::{Run, Suspect},
};
use crate::{
    engine::{access::Reach, view::Ticks},
    lock,
    report::ledger::Ledger,
    watch::{Look, Role, Trial, Watch, Watcher},
};

pub struct Sampler {
    registry: Mutex<Option<AppTypeRegistry>>,
    /// Seeds each step's rests, so that the steps do not all work on the same frame.
    seeds: Mutex<fastrand::Rng>,
}

impl Sampler {
    pub fn new(world: &World) -> Self {
        Self {
            registry: Mutex::new(world.get_resource().cloned()),
            seeds: Mutex::new(fastrand::Rng::with_seed(0)),
        }
    }

    fn suspect(&self, component: ComponentId, look: &Look) -> Suspect {
        let registry = lock(&self.registry).clone();
        let registry = registry.as_ref().map(|registry| registry.read());
        Suspect::new(component, look.view, registry.as_deref())
    }
}

impl Watcher for Sampler {
    fn watch(self: Arc<Self>, reach: &Reach, role: Role) -> Option<Box<dyn Watch>> {
        let components = reach.components();
        let writes_nothing = components.as_ref().is_some_and(Vec::is_empty);
        if writes_nothing || matches!(role, Role::Frame | Role::Runner) {
            return None;
        }
        let rng = lock(&self.seeds).fork();
        Some(Box::new(SampledWatch {
            sampler: self,
            components,
            role,
            rng,
            digester: Digester::default(),
            suspects: Vec::new(),
            open: None,
            rest: 0,
            runs_since_sample: 0,
            last_sampled_frame: 0,
            last_frame: 0,
            steady_since: 0,
        }))
    }

    fn end_frame(&self, world: &World, _: &Mutex<Ledger>) {
        *lock(&self.registry) = world.get_resource().cloned();
    }
}

struct SampledWatch {
    sampler: Arc<Sampler>,
    /// What the step can write, if that is not everything.
    components: Option<Vec<ComponentId>>,
    role: Role,
    rng: fastrand::Rng,
    digester: Digester,
    suspects: Vec<Suspect>,
    open: Option<OpenRun>,
    /// The runs to skip before the next sample.
    rest: u64,
    runs_since_sample: u64,
    last_sampled_frame: u64,
    last_frame: u64,
    /// The step has run on every frame since this one.
    steady_since: u64,
}

/// A sampled run that has begun.
struct OpenRun {
    start: Tick,
    /// Commands share their tick with the commands and the system that follow them.
    stamped_already: Census,
    rows_swept: usize,
}

impl SampledWatch {
    fn begin_run(&mut self, look: &Look) {
        self.digester.parts = 0;
        let frames = (look.frame - self.last_sampled_frame).clamp(1, LONGEST_REST + 1);
        let share = frames as f64 / SWEEP_FRAMES as f64;
        let samples = self.suspects.iter_mut().filter_map(|it| it.sample.as_mut());
        let picked = samples.map(|it| it.pick(look.view, share, &mut self.digester));
        let rows_swept = picked.sum();
        let start = look.view.now();
        self.open = Some(OpenRun {
            start,
            stamped_already: self.census(look, start, start),
            rows_swept,
        });
    }

    fn end_run(&mut self, look: &Look, open: OpenRun) {
        let (first, last) = (open.start, look.view.now());
        let mut census = self.census(look, first, last);
        census.subtract(&open.stamped_already);
        for component in census.types() {
            if !self.suspects.iter().any(|it| it.component == component) {
                self.suspects.push(self.sampler.suspect(component, look));
            }
        }
        self.suspects
            .retain(|it| !look.marked_inside.contains(&it.component));

        let run = Run {
            ticks: Ticks { first, last },
            previous_frame: self.last_sampled_frame,
            stands_for: std::mem::take(&mut self.runs_since_sample),
            // Between frames, Bevy's window and renderer are at work under no name.
            is_steady: look.frame + 1 - self.steady_since >= STREAK.into()
                && self.role != Role::BetweenFrames,
        };
        for suspect in &mut self.suspects {
            suspect.review(look, &run, census.of(suspect.component), &mut self.digester);
        }
        self.suspects.retain(|it| !it.has_gone_quiet());
        self.last_sampled_frame = look.frame;
        self.rest = self.rest_after(
            2 * (census.columns * work::COLUMN
                + census.rows / work::TICKS_IN_A_NANOSECOND)
                + open.rows_swept
                + self.digester.parts * work::REFLECTED_PART,
            look.frame,
        );
    }

    fn census(&self, look: &Look, first: Tick, last: Tick) -> Census {
        Census::take(look.view, self.components.as_deref(), Ticks { first, last })
    }

    fn rest_after(&mut self, work: usize, frame: u64) -> u64 {
        let allowed = match self.role {
            Role::Game => work::ALLOWED,
            _ => work::ALLOWED_FOR_BEVY,
        };
        // A game often sets itself up on its first frames, and starts on the next.
        let is_starting = self.role == Role::Game && frame < STREAK.into();
        if is_starting || self.suspects.iter().any(Suspect::is_pressing) {
            return 0;
        }
        let longest = if self.suspects.is_empty() {
            LONGEST_IDLE_REST
        } else {
            LONGEST_REST
        };
        let rest = longest.min((work / allowed) as u64);
        // Uneven, so that it cannot keep step with a fault that comes and goes.
        self.rng.u64(rest / 2..=rest)
    }

    /// The sample of a type whose false marks are being priced.
    fn on_trial(
        &mut self,
        component: ComponentId,
    ) -> Option<(&mut sample::Sample, &mut Digester)> {
        let suspect = self
            .suspects
            .iter_mut()
            .find(|it| it.component == component)?;
        Some((suspect.sample.as_mut()?, &mut self.digester))
    }
}

impl Watch for SampledWatch {
    fn before(&mut self, look: &Look) {
        match look.trial {
            Trial::None if self.rest == 0 => self.begin_run(look),
            // The blocks that keep the marks do the same work, so that it cancels out.
            Trial::Here { component, .. } => {
                if let Some((sample, digester)) = self.on_trial(component) {
                    sample.pick(look.view, 1.0, digester);
                }
            }
            _ => {}
        }
    }

    fn after(&mut self, look: &Look) {
        if look.frame > self.last_frame + 1 {
            self.steady_since = look.frame;
        }
        self.last_frame = look.frame;
        self.runs_since_sample += 1;
        if let Some(open) = self.open.take() {
            return self.end_run(look, open);
        }
        self.rest = self.rest.saturating_sub(1);
        if let Trial::Here {
            component,
            withhold,
        } = look.trial
            && let Some((sample, digester)) = self.on_trial(component)
        {
            sample.judge(look.view, 0, withhold, digester);
        }
    }

    fn marked_types(&self) -> Vec<ComponentId> {
        self.suspects.iter().map(|it| it.component).collect()
    }
}
