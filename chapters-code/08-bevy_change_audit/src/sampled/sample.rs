//! Picks some values of one type before a step, and judges them after it.

use bevy_ecs::{component::ComponentId, prelude::*};
use bevy_reflect::ReflectFromPtr;

use super::digest::{Digest, Digester};
use crate::{
    engine::view::{Slot, Ticks, View},
    report::{finding::Fault, ledger::Tally},
    watch::Stamps,
};

/// The least number of values that a sweep takes, and the most regulars.
const HANDFUL: usize = 32;

/// The values of one type, as one step's samples see them.
///
/// A sample has two parts. The *sweep* takes a share of all the entities, and comes
/// round to every one in turn. The *regulars* are those that the step marked last time,
/// if they were few, and otherwise those that were found at fault.
pub struct Sample {
    component: ComponentId,
    cast: ReflectFromPtr,
    sweep_position: u32,
    regulars: Vec<Entity>,
    picked: Vec<Picked>,
    is_complete: bool,
}

struct Picked {
    entity: Entity,
    stamps: Stamps,
    digest: Digest,
    is_regular: bool,
}

/// What the marked values of one part of a sample turned out to be.
#[derive(Default)]
struct Part {
    marked: usize,
    tallies: Vec<Tally>,
}

pub struct Verdict {
    /// Scaled up to all of the step's marks.
    pub tallies: Vec<Tally>,
    pub is_exact: bool,
}

impl Sample {
    pub fn new(component: ComponentId, cast: ReflectFromPtr) -> Self {
        Self {
            component,
            cast,
            sweep_position: 0,
            regulars: Vec::new(),
            picked: Vec::new(),
            is_complete: false,
        }
    }

    /// Digests the regulars, and at least `share` of the rest. Returns the number of
    /// values that it chose among.
    pub fn pick(&mut self, view: View, share: f64, digester: &mut Digester) -> usize {
        let columns = || view.columns(self.component);
        let rows: usize = columns().map(|it| it.archetype().entities().len()).sum();
        let share = share.max(HANDFUL as f64 / rows as f64);
        let (start, width) = (self.sweep_position, (share * f64::from(u32::MAX)) as u32);
        self.sweep_position = start.wrapping_add(width);
        self.is_complete = share >= 1.0;

        // By the golden ratio, so that any share is spread evenly over the entities.
        let is_swept = |entity: Entity| {
            let position = entity.index_u32().wrapping_mul(0x9E37_79B9);
            position.wrapping_sub(start) <= width && !self.regulars.contains(&entity)
        };
        let swept = columns().flat_map(|column| column.slots_where(is_swept));
        let regulars = self
            .regulars
            .iter()
            .filter_map(|&it| view.slot(it, self.component));
        let slots = swept
            .map(|it| (it, false))
            .chain(regulars.map(|it| (it, true)));
        let pick = |(slot, is_regular): (Slot, bool)| {
            Some(Picked {
                entity: slot.entity(),
                stamps: Stamps::of(&slot),
                digest: digester.digest(slot.reflect(&self.cast)?.as_partial_reflect()),
                is_regular,
            })
        };
        self.picked = slots.filter_map(pick).collect();
        rows
    }

    pub fn has_picked(&self) -> bool {
        !self.picked.is_empty()
    }

    /// Judges the picked values, for a step that made `marks` marks in all. `None` if
    /// none of those fell in the sample. With `withhold`, it takes back each false one.
    pub fn judge(
        &mut self,
        view: View,
        marks: usize,
        withhold: bool,
        digester: &mut Digester,
    ) -> Option<Verdict> {
        let [mut swept, mut regulars] = [Part::default(), Part::default()];
        self.regulars.clear();
        // Regulars come last in the sample, and should keep their places.
        for picked in std::mem::take(&mut self.picked).into_iter().rev() {
            let slot = view.slot(picked.entity, self.component);
            let Some(slot) = slot.filter(|slot| picked.stamps.show_a_mark(slot)) else {
                continue;
            };
            let part = if picked.is_regular {
                &mut regulars
            } else {
                &mut swept
            };
            part.marked += 1;
            let value = slot.reflect(&self.cast)?.as_partial_reflect();
            if digester.digest(value) != picked.digest {
                continue;
            }
            let fault = if picked.digest.is_whole {
                Fault::Redundant
            } else {
                Fault::Uncompared
            };
            Tally::count(&mut part.tallies, fault, slot.changed_by(), picked.entity);
            if withhold && fault == Fault::Redundant {
                slot.put_back(picked.stamps.changed);
            }
            if self.regulars.len() < HANDFUL {
                self.regulars.push(picked.entity);
            }
        }
        let judged = swept.marked + regulars.marked;
        let is_exact = self.is_complete || judged >= marks;
        if !is_exact {
            scale_up(&mut swept, &mut regulars, marks);
        }
        regulars.tallies.append(&mut swept.tallies);
        (judged > 0).then_some(Verdict {
            tallies: regulars.tallies,
            is_exact,
        })
    }

    /// If the step marked few values, those are the ones to look at next time.
    pub fn note_regulars(&mut self, view: View, marks: usize, ticks: Ticks) {
        if (1..=HANDFUL).contains(&marks) && !self.is_complete {
            let columns = view.columns(self.component);
            let slots = columns
                .filter(|it| it.count_stamped(ticks) > 0)
                .flat_map(|it| it.slots());
            let marked = slots
                .filter(|it| ticks.contain(it.changed()) && !ticks.contain(it.added()));
            self.regulars = marked.map(|it| it.entity()).take(2 * HANDFUL).collect();
        }
    }
}

/// Lets the sweep stand for every mark that did not fall on a regular.
fn scale_up(swept: &mut Part, regulars: &mut Part, marks: usize) {
    let (part, stands_for) = match swept.marked {
        // Regulars are chosen for their faults, so only a full set says much of the rest.
        0 if regulars.marked < HANDFUL => return,
        0 => (regulars, marks),
        _ => (swept, marks.saturating_sub(regulars.marked)),
    };
    for tally in &mut part.tallies {
        // A stray fault among honest writes is not worth a guess at how many more there are.
        if tally.count >= 4 || tally.count == part.marked as u64 {
            tally.count =
                (tally.count * stands_for as u64 / part.marked as u64).max(tally.count);
        }
    }
}
