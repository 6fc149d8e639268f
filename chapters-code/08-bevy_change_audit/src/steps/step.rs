//! One system's runs, or the applying of its commands, and who answers for each.

use std::{
    mem,
    sync::{Arc, Mutex},
};

use bevy_ecs::{
    change_detection::Tick, component::ComponentId, prelude::*,
    schedule::InternedScheduleLabel,
};

use super::auditor::{Auditor, Enclosing};
use crate::{
    engine::{access::Reach, view::View},
    lock,
    report::{finding::Writer, ledger::Blame},
    watch::{Look, Role, Trial, Watch},
};

/// Bevy applies these for whoever delayed them, and keeps no note of who did.
const DELAYED: [&str; 2] = ["::check_delayed_command_queues", "commands.delayed()"];

pub struct Step {
    auditor: Arc<Auditor>,
    system: Arc<str>,
    schedule: InternedScheduleLabel,
    role: Role,
    reach: Reach,
    is_commands: bool,
    watches: Vec<Box<dyn Watch>>,
    watchers_known: usize,
    /// The two fields above, for the half of a step of commands that is not under way.
    other_half: (Vec<Box<dyn Watch>>, usize),
    trial: Trial,
    /// The world's tick when the step began.
    start: Tick,
    /// Commands that others left in the world's queue may be applied during the step.
    may_apply_strays: bool,
}

impl Step {
    pub fn new(
        auditor: Arc<Auditor>,
        system: Arc<str>,
        schedule: InternedScheduleLabel,
        role: Role,
        reach: Reach,
    ) -> Self {
        Self {
            auditor,
            system,
            schedule,
            role,
            reach,
            is_commands: false,
            watches: Vec::new(),
            watchers_known: 0,
            other_half: Default::default(),
            trial: Trial::None,
            start: Tick::new(0),
            may_apply_strays: false,
        }
    }

    /// Another step in the same schedule, with the whole world in reach.
    pub fn sibling(&self, role: Role) -> Self {
        let (auditor, system) = (self.auditor.clone(), self.system.clone());
        Self::new(auditor, system, self.schedule, role, Reach::Exclusive)
    }

    /// The step that applies this system's commands.
    pub fn commands(&self) -> Self {
        let is_delayed = self.role == Role::Bevy && self.system.ends_with(DELAYED[0]);
        let is_bevys = self.role != Role::Game && !is_delayed;
        let mut step = self.sibling(if is_bevys { Role::Bevy } else { Role::Game });
        step.is_commands = true;
        if is_delayed {
            step.system = DELAYED[1].into();
        }
        step
    }

    /// Whether it can run a schedule, and would then be a lead to what happens there.
    fn can_enclose(&self) -> bool {
        matches!(self.reach, Reach::Exclusive)
            && matches!(self.role, Role::Game | Role::Bevy)
    }

    pub fn begin(&mut self, view: View) {
        for watcher in self.auditor.watchers_from(self.watchers_known) {
            self.watches.extend(watcher.watch(&self.reach, self.role));
            self.watchers_known += 1;
        }
        if let Some(pricer) = self.auditor.pricer.get() {
            self.trial = pricer.trial(&self.system, self.is_commands, self.schedule);
        }
        self.start = view.now();
        let is_whole_world = self.reach.is_whole_world();
        let follows_commands = is_whole_world && {
            let sync_point = lock(&self.auditor.flow).sync_point.take();
            self.is_commands && sync_point == Some((self.schedule, self.start))
        };
        self.look(view, follows_commands, &[], None, |watch, look| {
            watch.before(look)
        });

        if is_whole_world {
            let mut flow = lock(&self.auditor.flow);
            self.may_apply_strays = flow.stray_commands;
            flow.stray_commands = match self.role {
                // It can queue some, and then run a schedule.
                Role::Game | Role::Bevy => true,
                // Its `resource_scope` flushes the queue before any system runs.
                Role::Frame => false,
                Role::Runner | Role::BetweenFrames => flow.stray_commands,
            };
            if self.can_enclose() {
                flow.enclosing.push(Enclosing {
                    system: self.system.clone(),
                    schedule: self.schedule,
                    marked_inside: Vec::new(),
                });
            }
        }
    }

    /// Ends a system's run. `has_run` is false if a bad parameter or an error stopped it.
    pub fn end_run(&mut self, view: View, has_run: bool) {
        // Every observer and one-shot system takes a tick, which gives it away.
        let took_one_tick = view.now().get().wrapping_sub(self.start.get()) == 1;
        let is_alone = match self.reach {
            Reach::Filtered(_) => true,
            Reach::Everything => took_one_tick,
            Reach::Exclusive => {
                lock(&self.auditor.flow).stray_commands =
                    self.may_apply_strays && !has_run;
                took_one_tick && !self.may_apply_strays
            }
        };
        self.end(view, Some(is_alone));
    }

    /// `is_alone` says whether nothing else can have written. With `None`, whatever was
    /// written was not this step's doing.
    pub fn end(&mut self, view: View, is_alone: Option<bool>) {
        let pop = || lock(&self.auditor.flow).enclosing.pop();
        let own = self.can_enclose().then(pop).flatten();
        let marked_inside = own.map(|it| it.marked_inside).unwrap_or_default();
        self.look(view, false, &marked_inside, is_alone, |watch, look| {
            watch.after(look)
        });
        if self.watches.is_empty() {
            return;
        }
        for around in &mut lock(&self.auditor.flow).enclosing {
            for component in self.watches.iter().flat_map(|it| it.marked_types()) {
                if !around.marked_inside.contains(&component) {
                    around.marked_inside.push(component);
                }
            }
        }
    }

    fn look(
        &mut self,
        view: View,
        follows_commands: bool,
        marked_inside: &[ComponentId],
        is_alone: Option<bool>,
        look_with: fn(&mut dyn Watch, &Look),
    ) {
        let mut watches = mem::take(&mut self.watches);
        let look = Look {
            view,
            frame: self.auditor.frame(),
            trial: self.trial,
            follows_commands,
            marked_inside,
            blame: &|| self.blame(is_alone),
            ledger: &self.auditor.ledger,
        };
        for watch in &mut watches {
            look_with(watch.as_mut(), &look);
        }
        self.watches = watches;
    }

    /// Names the system only if nothing else can have written during its step.
    fn blame(&self, is_alone: Option<bool>) -> Blame {
        let is_somebody = matches!(self.role, Role::Game | Role::Bevy);
        let Some(is_alone) = is_alone.filter(|_| is_somebody) else {
            return self.auditor.nobody();
        };
        let name = self.system.to_string();
        let writer = match self.is_commands {
            _ if !is_alone || name == DELAYED[1] => {
                Writer::Unknown { during: Some(name) }
            }
            true => Writer::Commands(name),
            false => Writer::System(name),
        };
        let schedule = Some(self.schedule);
        Blame { writer, schedule }
    }

    /// Stray commands have watches of their own. To one watch, the two halves would look
    /// like a step that writes on every other run.
    fn switch_half(&mut self) {
        mem::swap(&mut self.watches, &mut self.other_half.0);
        mem::swap(&mut self.watchers_known, &mut self.other_half.1);
    }

    /// Watches `apply`, which applies one system's buffers.
    pub fn apply_commands(
        step: &Arc<Mutex<Self>>,
        world: &mut World,
        apply: impl FnOnce(&mut World),
    ) {
        let mut this = lock(step);
        if lock(&this.auditor.flow).stray_commands {
            this.switch_half();
        }
        this.begin(View::whole(world));
        // `Commands` first applies whatever others left in the world's own queue, so the
        // step begins again at the end of that queue. Other buffers do not flush it, and
        // a marker that is still waiting there is not joined by another.
        let is_marking = Arc::new(());
        if this.may_apply_strays && Arc::weak_count(step) == 0 {
            let (step, is_marking) = (Arc::downgrade(step), Arc::downgrade(&is_marking));
            world.commands().queue(move |world: &mut World| {
                if let (Some(step), Some(_)) = (step.upgrade(), is_marking.upgrade()) {
                    let mut step = lock(&step);
                    step.end(View::whole(world), None);
                    step.switch_half();
                    step.begin(View::whole(world));
                    step.may_apply_strays = false;
                }
            });
        }
        drop(this);

        apply(world);

        let mut this = lock(step);
        let now = world.change_tick();
        let is_alone = now == this.start && !this.may_apply_strays;
        this.end(View::whole(world), Some(is_alone));
        if this.may_apply_strays {
            this.switch_half();
        }
        let mut flow = lock(&this.auditor.flow);
        flow.sync_point = Some((this.schedule, now));
        flow.stray_commands = this.may_apply_strays;
    }
}
