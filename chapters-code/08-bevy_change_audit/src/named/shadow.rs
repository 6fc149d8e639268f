//! A copy of every value of one type, and the comparison with it.

use bevy_ecs::{
    archetype::{
        Archetype, ArchetypeEntity, ArchetypeGeneration, ArchetypeId, Archetypes,
    },
    change_detection::Tick,
    component::ComponentId,
    entity::EntityHashMap,
    prelude::*,
};

use crate::{
    engine::view::{Column, Slot, View},
    report::{finding::Fault, ledger::Tally},
    watch::Stamps,
};

/// A [`Shadow`] of any type.
pub trait Compare: Send {
    /// Brings the copies within view up to date, and returns what was amiss. With
    /// `withhold`, it takes back each false mark.
    fn compare(&mut self, view: View, withhold: bool) -> Vec<Tally>;
}

pub struct Shadow<T> {
    component: ComponentId,
    generation: ArchetypeGeneration,
    /// In the order of their archetypes' ids.
    mirrors: Vec<Mirror<T>>,
}

/// The copies of one archetype, in its order, so that comparing needs no look-ups.
struct Mirror<T> {
    archetype: ArchetypeId,
    entities: Vec<Entity>,
    /// `None` for an entity that has not been read yet.
    copies: Vec<Option<Seen<T>>>,
}

/// A value as the last comparison found it.
struct Seen<T> {
    value: T,
    stamps: Stamps,
    /// The changed tick was still the world's, so another write could be marked
    /// without moving it. Commands share their tick with the next system.
    tick_is_current: bool,
}

/// An archetype's entities are no longer those of its mirror, row for row.
#[derive(Debug)]
struct OutOfStep;

impl<T: Component + Clone + PartialEq> Compare for Shadow<T> {
    fn compare(&mut self, view: View, withhold: bool) -> Vec<Tally> {
        let archetypes = view.archetypes();
        self.add_mirrors(archetypes);
        let is_stale = |it: &Mirror<T>| {
            it.entities.len() != archetypes[it.archetype].entities().len()
        };
        if self.mirrors.iter().any(is_stale) {
            self.realign(archetypes);
        }
        let mut tallies = Vec::new();
        for column in view.columns(self.component) {
            let id = column.archetype().id();
            let index = self.mirrors.partition_point(|it| it.archetype < id);
            let mut compare = |mirror: &mut Mirror<T>| {
                mirror.compare(column, view.now(), withhold, &mut tallies)
            };
            if compare(&mut self.mirrors[index]).is_err() {
                self.realign(archetypes);
                compare(&mut self.mirrors[index]).expect("the mirror was just aligned");
            }
        }
        tallies
    }
}

impl<T: Component> Shadow<T> {
    pub fn new(component: ComponentId) -> Self {
        Self {
            component,
            generation: ArchetypeGeneration::initial(),
            mirrors: Vec::new(),
        }
    }

    fn add_mirrors(&mut self, archetypes: &Archetypes) {
        for archetype in &archetypes[self.generation..] {
            if archetype.contains(self.component) {
                self.mirrors.push(Mirror {
                    archetype: archetype.id(),
                    entities: Vec::new(),
                    copies: Vec::new(),
                });
            }
        }
        self.generation = archetypes.generation();
    }

    /// Makes the copies follow their entities, and drops those of the departed.
    fn realign(&mut self, archetypes: &Archetypes) {
        let mut displaced = EntityHashMap::default();
        for mirror in &mut self.mirrors {
            mirror.follow(&archetypes[mirror.archetype], &mut displaced);
        }
        if displaced.is_empty() {
            return;
        }
        for mirror in &mut self.mirrors {
            for (entity, copy) in mirror.entities.iter().zip(&mut mirror.copies) {
                if copy.is_none() {
                    *copy = displaced.remove(entity);
                }
            }
        }
    }
}

impl<T> Mirror<T> {
    /// Takes on the archetype's order, giving up each copy that is in the wrong row.
    fn follow(&mut self, archetype: &Archetype, displaced: &mut EntityHashMap<Seen<T>>) {
        let rows = archetype.entities();
        let mut ids = rows.iter().map(ArchetypeEntity::id);
        for (entity, copy) in self.entities.iter_mut().zip(&mut self.copies) {
            let id = ids.next();
            if id != Some(*entity) {
                displaced.extend(copy.take().map(|copy| (*entity, copy)));
                *entity = id.unwrap_or(Entity::PLACEHOLDER);
            }
        }
        self.entities.truncate(rows.len());
        self.entities.extend(ids);
        self.copies.resize_with(rows.len(), || None);
        if self.copies.capacity() > 4 * rows.len() {
            self.entities.shrink_to_fit();
            self.copies.shrink_to_fit();
        }
    }
}

impl<T: Component + Clone + PartialEq> Mirror<T> {
    fn compare(
        &mut self,
        column: Column,
        now: Tick,
        withhold: bool,
        tallies: &mut Vec<Tally>,
    ) -> Result<(), OutOfStep> {
        let copies = self.entities.iter().zip(&mut self.copies);
        column.try_zip(
            copies,
            #[inline(always)]
            |slot, value: &T, (&entity, copy)| {
                if slot.entity() != entity {
                    return Err(OutOfStep);
                }
                if copy
                    .as_ref()
                    .is_some_and(|seen| seen.is_untouched(value, slot.changed()))
                {
                    return Ok(());
                }
                if let Some(seen) = copy
                    && let Some(fault) = seen.judge(value, &slot)
                {
                    let is_redundant = fault == Fault::Redundant;
                    // A silent write leaves the location of an earlier, honest one.
                    let location = slot.changed_by().filter(|_| is_redundant);
                    Tally::count(tallies, fault, location, entity);
                    if is_redundant && withhold {
                        slot.put_back(seen.stamps.changed);
                    }
                }
                *copy = Some(Seen {
                    value: value.clone(),
                    stamps: Stamps::of(&slot),
                    tick_is_current: slot.changed() == now,
                });
                Ok(())
            },
        )
    }
}

impl<T: PartialEq> Seen<T> {
    fn is_untouched(&self, value: &T, changed: Tick) -> bool {
        self.stamps.changed == changed && !self.tick_is_current && self.value == *value
    }

    #[inline]
    fn judge(&self, value: &T, slot: &Slot) -> Option<Fault> {
        if self.stamps.changed != slot.changed() {
            (self.stamps.show_a_mark(slot) && self.value == *value)
                .then_some(Fault::Redundant)
        } else {
            let comparable = is_comparable(value) || is_comparable(&self.value);
            (!self.tick_is_current && comparable && self.value != *value)
                .then_some(Fault::Silent)
        }
    }
}

#[expect(clippy::eq_op, reason = "false for a value that holds a NaN")]
fn is_comparable<T: PartialEq>(value: &T) -> bool {
    value == value
}
