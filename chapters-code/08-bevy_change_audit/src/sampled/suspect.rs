//! A type that one step has been seen to stamp, and the case against that step.

use bevy_ecs::{component::ComponentId, entity::EntityHashSet, prelude::*};
use bevy_reflect::{ReflectFromPtr, TypeRegistry};

use super::{census::Stamped, digest::Digester, pace::STREAK, sample::Sample};
use crate::{
    engine::view::{Ticks, View},
    report::{
        finding::Fault,
        ledger::{Span, Tally},
        subject::{Sight, Subject},
    },
    watch::Look,
};

/// The most entities that are remembered for having just gained the type.
const MOST_ADDED: usize = 1_024;

/// Marking these is how they are used. Assets have a watcher of their own.
const NEVER_AT_FAULT: [&str; 4] = [
    "bevy_asset::assets::Assets<",
    "bevy_ecs::message::",
    "bevy_ecs::schedule::",
    "bevy_text::text_access::TextIterScratch",
];

/// One sampled run of a step.
pub struct Run {
    pub ticks: Ticks,
    /// The frame of the last run that was sampled.
    pub previous_frame: u64,
    /// The runs since then, this one included.
    pub stands_for: u64,
    /// The step has run on every frame of late.
    pub is_steady: bool,
}

pub struct Suspect {
    pub component: ComponentId,
    /// `None` for a type that is never at fault.
    subject: Option<Subject>,
    /// A type with no data can only be marked on purpose.
    is_flag: bool,
    pub sample: Option<Sample>,
    /// The runs whose marks no sample has met yet, and the frame before them.
    unjudged: Option<(u64, u64)>,
    just_added: EntityHashSet,
    // Each counts sampled runs in a row.
    stamped_streak: u32,
    uncompared_streak: u32,
    reinserted_streak: u32,
    quiet_streak: u32,
}

impl Suspect {
    pub fn new(
        component: ComponentId,
        view: View,
        registry: Option<&TypeRegistry>,
    ) -> Self {
        let info = view.components().get_info(component);
        let type_id = info.and_then(|info| info.type_id());
        let cast = registry.zip(type_id).and_then(|(registry, id)| {
            registry
                .get_type_data::<ReflectFromPtr>(id)
                .filter(|it| it.type_id() == id)
        });
        let sight = cast.map_or(Sight::Nothing, |_| Sight::Reflection);
        let subject = Some(Subject::new(component, sight, view))
            .filter(|it| !NEVER_AT_FAULT.iter().any(|path| it.name.starts_with(path)));
        let is_flag = info.is_some_and(|info| info.layout().size() == 0);
        let cast = cast.filter(|_| subject.is_some() && !is_flag);
        Self {
            component,
            subject,
            is_flag,
            sample: cast.map(|cast| Sample::new(component, cast.clone())),
            unjudged: None,
            just_added: EntityHashSet::new(),
            stamped_streak: 0,
            uncompared_streak: 0,
            reinserted_streak: 0,
            quiet_streak: 0,
        }
    }

    /// Whether the very next run is needed, for a first verdict or to finish a streak.
    pub fn is_pressing(&self) -> bool {
        let is_unfinished = |streak| (1..STREAK).contains(&streak);
        self.subject.is_some()
            && (self.stamped_streak == 1
                || is_unfinished(self.uncompared_streak)
                || is_unfinished(self.reinserted_streak))
    }

    pub fn has_gone_quiet(&self) -> bool {
        self.quiet_streak > STREAK
    }

    pub fn review(
        &mut self,
        look: &Look,
        run: &Run,
        stamped: Stamped,
        digester: &mut Digester,
    ) {
        let is_quiet = stamped == Stamped::default();
        extend(&mut self.quiet_streak, is_quiet);
        extend(&mut self.stamped_streak, !is_quiet);
        if let Some(subject) = self.subject {
            self.review_additions(subject, look, run, stamped.added);
            if !self.is_flag {
                self.review_marks(subject, look, run, stamped.marked, digester);
            }
        }
    }

    fn review_marks(
        &mut self,
        subject: Subject,
        look: &Look,
        run: &Run,
        marks: usize,
        digester: &mut Digester,
    ) {
        let (runs, after) = self.unjudged.take().unwrap_or((0, run.previous_frame));
        let runs = runs + run.stands_for;
        let (tallies, is_exact) = if let Some(sample) = &mut self.sample {
            let was_picked = sample.has_picked();
            let verdict = sample.judge(look.view, marks, false, digester);
            sample.note_regulars(look.view, marks, run.ticks);
            match verdict {
                Some(verdict) => (verdict.tallies, verdict.is_exact),
                None if marks > 0 => {
                    return self.unjudged = was_picked.then_some((runs, after));
                }
                None => (Vec::new(), true),
            }
        } else {
            (
                self.first_mark(look.view, run.ticks, marks)
                    .into_iter()
                    .collect(),
                true,
            )
        };

        let is_uncompared = |tally: &Tally| tally.fault == Fault::Uncompared;
        extend(
            &mut self.uncompared_streak,
            tallies.iter().any(is_uncompared),
        );
        let is_on_every_frame = run.is_steady && self.uncompared_streak >= STREAK;
        let span = Span {
            after,
            through: look.frame,
            sampled: !is_exact || runs > 1,
        };
        for mut tally in tallies {
            if is_on_every_frame || !is_uncompared(&tally) {
                tally.count *= runs;
                look.file(subject, tally, span);
            }
        }
    }

    /// Stands for all the marks of a type that cannot be read.
    fn first_mark(&self, view: View, ticks: Ticks, marks: usize) -> Option<Tally> {
        if marks == 0 {
            return None;
        }
        let mut slots = view
            .columns(self.component)
            .flat_map(|column| column.slots());
        let slot =
            slots.find(|it| ticks.contain(it.changed()) && !ticks.contain(it.added()))?;
        Some(Tally {
            fault: Fault::Uncompared,
            location: slot.changed_by(),
            count: marks as u64,
            entity: slot.entity(),
        })
    }

    /// An entity that gains a component twice must have lost it in between.
    fn review_additions(
        &mut self,
        subject: Subject,
        look: &Look,
        run: &Run,
        added: usize,
    ) {
        let before = std::mem::take(&mut self.just_added);
        if added > 0 {
            let slots = look
                .view
                .columns(self.component)
                .flat_map(|column| column.slots());
            let added = slots.filter(|slot| run.ticks.contain(slot.added()));
            self.just_added = added.map(|slot| slot.entity()).take(MOST_ADDED).collect();
        }
        let was_added = |&entity: &Entity| {
            look.view
                .slot(entity, self.component)
                .filter(|it| run.ticks.contain(it.added()))
        };
        let mut again = before.iter().filter(|_| added > 0).filter_map(was_added);
        let first = again.next();
        extend(&mut self.reinserted_streak, first.is_some());
        if let Some(slot) =
            first.filter(|_| run.is_steady && self.reinserted_streak >= STREAK)
        {
            let count = ((1 + again.count()) * added).div_ceil(before.len());
            let tally = Tally {
                fault: Fault::Reinserted,
                location: slot.changed_by(),
                count: count as u64 * run.stands_for,
                entity: slot.entity(),
            };
            let span = Span {
                after: run.previous_frame,
                through: look.frame,
                sampled: run.stands_for > 1 || added > MOST_ADDED,
            };
            look.file(subject, tally, span);
        }
    }
}

fn extend(streak: &mut u32, goes_on: bool) {
    *streak = if goes_on { streak.saturating_add(1) } else { 0 };
}
