//! The audit of one named type: every write, by `Clone` and `PartialEq`.
//!
//! Any system's commands could write to any type, and few do. So where there are many
//! values, such a step gets only a glance at the ticks until it is seen to write.

mod shadow;

use std::sync::{Arc, Mutex};

use bevy_ecs::{change_detection::Tick, component::ComponentId, prelude::*};

use self::shadow::{Compare, Shadow};
use crate::{
    engine::{
        access::Reach,
        view::{Ticks, View},
    },
    lock,
    report::{
        finding::{Fault, Writer},
        ledger::{Ledger, NamedType, Span},
        subject::{Sight, Subject},
    },
    watch::{Look, Role, Watch, Watcher},
};

/// Up to this many values, every step is compared in full.
const FEW: usize = 4_096;

pub struct Named {
    component: ComponentId,
    state: Mutex<State>,
}

struct State {
    shadow: Box<dyn Compare>,
    subject: Option<Subject>,
    /// The stamps that the last whole-world step left with the present tick.
    stamped_now: Option<usize>,
    /// A silent write got past a glance, so no step gets off with one again.
    is_suspicious: bool,
}

impl Named {
    pub fn watcher<T: Component + Clone + PartialEq>(
        world: &mut World,
        ledger: &mut Ledger,
    ) -> Arc<dyn Watcher> {
        let component = world.register_component::<T>();
        ledger.named_types.push(NamedType {
            component,
            name: std::any::type_name::<T>(),
            has_existed: false,
        });
        let state = Mutex::new(State {
            shadow: Box::new(Shadow::<T>::new(component)),
            subject: None,
            stamped_now: None,
            is_suspicious: false,
        });
        Arc::new(Self { component, state })
    }

    fn count_values(&self, view: View) -> usize {
        let columns = view.columns(self.component);
        columns.map(|it| it.archetype().entities().len()).sum()
    }

    fn count_stamped(&self, view: View, first: Tick) -> usize {
        let last = view.now();
        let columns = view.columns(self.component);
        columns
            .map(|it| it.count_stamped(Ticks { first, last }))
            .sum()
    }

    /// Returns whether it found a fault. Without `is_sure`, the copies may predate the
    /// step, so its system is only a lead.
    fn compare(&self, look: &Look, withhold: bool, is_sure: bool) -> bool {
        let mut state = lock(&self.state);
        if state.subject.is_none() && self.count_values(look.view) > 0 {
            state.subject =
                Some(Subject::new(self.component, Sight::Equality, look.view));
            for named in &mut lock(look.ledger).named_types {
                named.has_existed |= named.component == self.component;
            }
        }
        let tallies = state.shadow.compare(look.view, withhold);
        let Some(subject) = state.subject.filter(|_| !tallies.is_empty()) else {
            return false;
        };
        let mut blame = (look.blame)();
        if !is_sure {
            let during = blame.writer.step().map(str::to_owned);
            blame.writer = Writer::Unknown { during };
        }
        let is_unknown = matches!(blame.writer, Writer::Unknown { .. });
        let span = Span {
            after: look.frame - 1,
            through: look.frame,
            sampled: false,
        };
        for tally in tallies {
            state.is_suspicious |= is_unknown && tally.fault == Fault::Silent;
            lock(look.ledger).add(subject, blame.clone(), tally, span);
        }
        true
    }
}

impl Watcher for Named {
    fn watch(self: Arc<Self>, reach: &Reach, role: Role) -> Option<Box<dyn Watch>> {
        // The first comparison of a frame finds what happened before it.
        if role == Role::BetweenFrames || !reach.includes(self.component) {
            return None;
        }
        Some(Box::new(NamedWatch {
            named: self,
            role,
            is_whole_world: reach.is_whole_world(),
            has_run: false,
            writes: false,
            start: Tick::new(0),
            stamped_before: None,
            is_glance: false,
        }))
    }
}

struct NamedWatch {
    named: Arc<Named>,
    role: Role,
    is_whole_world: bool,
    has_run: bool,
    /// The step has been seen to write to the type.
    writes: bool,
    start: Tick,
    /// For a step that has yet to write: the stamps that already had its tick.
    stamped_before: Option<usize>,
    is_glance: bool,
}

impl Watch for NamedWatch {
    fn before(&mut self, look: &Look) {
        let named = &*self.named;
        self.start = look.view.now();
        let (inherited, is_suspicious) = {
            let mut state = lock(&named.state);
            let inherited = state.stamped_now.take().filter(|_| look.follows_commands);
            (inherited, state.is_suspicious)
        };
        let is_on_probation = self.is_whole_world
            && !self.writes
            && !is_suspicious
            && named.count_values(look.view) > FEW;
        self.stamped_before = is_on_probation.then(|| {
            inherited.unwrap_or_else(|| named.count_stamped(look.view, self.start))
        });
        // The first run is compared in full, so a fault on every frame is named at once.
        self.is_glance = is_on_probation && self.has_run;
        let is_up_to_date = look.follows_commands && inherited.is_none();
        if !self.is_glance && !is_up_to_date {
            named.compare(look, false, true);
        }
    }

    fn after(&mut self, look: &Look) {
        let named = &*self.named;
        self.has_run = true;
        let only_encloses = matches!(self.role, Role::Frame | Role::Runner);
        if let Some(before) = self.stamped_before.filter(|_| self.role != Role::Frame) {
            let after = named.count_stamped(look.view, self.start);
            if self.is_glance && after == before {
                // Unless nothing is stamped, a count from an earlier tick is no use.
                let is_current = after == 0 || self.start == look.view.now();
                let now = || named.count_stamped(look.view, look.view.now());
                lock(&named.state).stamped_now =
                    Some(if is_current { after } else { now() });
                return;
            }
            self.writes = after != before && !only_encloses;
        }
        let withhold = look.trial.withholds(named.component);
        let found = named.compare(look, withhold, !self.is_glance);
        self.writes |= found && !only_encloses;
    }
}
