//! The audit's copy of every value of one type, and the comparison with it.

#![expect(unsafe_code, reason = "reads columns while other systems run")]

use std::{ffi::OsStr, panic::Location, path::Path};

use bevy_ecs::{
    archetype::{
        Archetype, ArchetypeEntity, ArchetypeGeneration, ArchetypeId, Archetypes,
    },
    change_detection::Tick,
    component::{ComponentId, StorageType},
    entity::EntityHashMap,
    prelude::*,
    world::unsafe_world_cell::UnsafeWorldCell,
};

use crate::{access::Reach, finding::Fault};

/// The faulty writes of one comparison that share a fault and a location.
pub struct Tally {
    pub fault: Fault,
    pub location: Option<&'static Location<'static>>,
    pub count: u64,
    pub entity: Entity,
}

/// A [`Shadow`] of any type.
pub trait Compare: Send {
    /// Brings the copies within `reach` up to date, and returns what was amiss.
    ///
    /// # Safety
    ///
    /// `world` must allow reading the component in every archetype within `reach`.
    unsafe fn compare(&mut self, world: UnsafeWorldCell, reach: &Reach) -> Vec<Tally>;
}

pub struct Shadow<T> {
    component: ComponentId,
    generation: ArchetypeGeneration,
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
    added: Tick,
    changed: Tick,
    /// `changed` was still the world's tick, so another write could be marked
    /// without moving it. Commands share their tick with the next system.
    tick_is_current: bool,
}

/// An archetype's entities are no longer those of its mirror, row for row.
#[derive(Debug)]
struct OutOfStep;

impl<T: Component + Clone + PartialEq> Compare for Shadow<T> {
    unsafe fn compare(&mut self, world: UnsafeWorldCell, reach: &Reach) -> Vec<Tally> {
        self.add_mirrors(world.archetypes());
        let component = self.component;
        let mut tallies = Vec::new();
        for index in 0..self.mirrors.len() {
            if !reach.covers(&world.archetypes()[self.mirrors[index].archetype]) {
                continue;
            }
            // SAFETY: The archetype is within `reach`, and has the component.
            let mut compare = |mirror: &mut Mirror<T>| unsafe {
                mirror.compare(world, component, &mut tallies)
            };
            if compare(&mut self.mirrors[index]).is_err() {
                self.realign(world.archetypes());
                compare(&mut self.mirrors[index]).expect("the mirror was just aligned");
            }
        }
        tallies
    }
}

impl<T: Component> Shadow<T> {
    pub fn new(world: &mut World) -> Self {
        Self {
            component: world.register_component::<T>(),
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
    /// # Safety
    ///
    /// `component` must be the id of `T`, and readable in this archetype.
    unsafe fn compare(
        &mut self,
        world: UnsafeWorldCell,
        component: ComponentId,
        tallies: &mut Vec<Tally>,
    ) -> Result<(), OutOfStep> {
        const STORED: &str = "the archetype has the component";
        let archetype = &world.archetypes()[self.archetype];
        if archetype.entities().len() != self.entities.len() {
            return Err(OutOfStep);
        } else if archetype.is_empty() {
            return Ok(());
        }
        // SAFETY: The closures below read only `T`, its ticks and its location, and
        // only in the rows of this archetype.
        unsafe {
            let storages = world.storages();
            match T::STORAGE_TYPE {
                StorageType::Table => {
                    let table = &storages.tables[archetype.table_id()];
                    let values = table.get_data_slice_for::<T>(component).expect(STORED);
                    let added = table.get_added_ticks_slice_for(component).expect(STORED);
                    let changed =
                        table.get_changed_ticks_slice_for(component).expect(STORED);
                    let lines = table.get_changed_by_slice_for(component).into_option();
                    self.compare_rows(
                        world,
                        tallies,
                        move |row| {
                            let i = row.table_row().index();
                            (&*values[i].get(), &*added[i].get(), *changed[i].get())
                        },
                        |row| Some(*lines??[row.table_row().index()].get()),
                    )
                }
                StorageType::SparseSet => {
                    let set = storages.sparse_sets.get(component).expect(STORED);
                    self.compare_rows(
                        world,
                        tallies,
                        move |row| {
                            let (value, ticks) =
                                set.get_with_ticks(row.id()).expect(STORED);
                            (value.deref(), &*ticks.added.get(), *ticks.changed.get())
                        },
                        |row| Some(*set.get_changed_by(row.id()).into_option()??.get()),
                    )
                }
            }
        }
    }

    fn compare_rows<'w>(
        &mut self,
        world: UnsafeWorldCell,
        tallies: &mut Vec<Tally>,
        read: impl Fn(&ArchetypeEntity) -> (&'w T, &'w Tick, Tick),
        locate: impl Fn(&ArchetypeEntity) -> Option<&'static Location<'static>>,
    ) -> Result<(), OutOfStep> {
        let now = world.change_tick();
        let rows = world.archetypes()[self.archetype].entities();
        for ((row, &entity), copy) in
            rows.iter().zip(&self.entities).zip(&mut self.copies)
        {
            if row.id() != entity {
                return Err(OutOfStep);
            }
            let (value, added, changed) = read(row);
            if copy
                .as_ref()
                .is_some_and(|seen| seen.is_untouched(value, changed))
            {
                continue;
            }
            let fault = copy
                .as_ref()
                .and_then(|seen| seen.judge(value, *added, changed));
            if let Some(fault) = fault {
                // A silent write leaves the location of an earlier, honest one.
                let location = locate(row).filter(|_| fault == Fault::Redundant);
                count(tallies, fault, location, entity);
            }
            *copy = Some(Seen {
                value: value.clone(),
                added: *added,
                changed,
                tick_is_current: changed == now,
            });
        }
        Ok(())
    }
}

impl<T: PartialEq> Seen<T> {
    fn is_untouched(&self, value: &T, changed: Tick) -> bool {
        self.changed == changed && !self.tick_is_current && self.value == *value
    }

    fn judge(&self, value: &T, added: Tick, changed: Tick) -> Option<Fault> {
        if self.changed != changed {
            // The added tick moves too when the component is removed and put back,
            // and when Bevy clamps ticks that have grown old. Neither is a write.
            (self.added == added && self.value == *value).then_some(Fault::Redundant)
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

fn count(
    tallies: &mut Vec<Tally>,
    fault: Fault,
    location: Option<&'static Location<'static>>,
    entity: Entity,
) {
    let same = |tally: &&mut Tally| tally.fault == fault && tally.location == location;
    if let Some(tally) = tallies.iter_mut().find(same) {
        tally.count += 1;
        tally.entity = entity;
    } else {
        tallies.push(Tally {
            fault,
            location,
            count: 1,
            entity,
        });
    }
}

impl Tally {
    /// The location, unless it is a helper of Bevy's that lacks `#[track_caller]`.
    pub fn useful_location(&self) -> Option<&'static Location<'static>> {
        self.location.filter(|location| {
            let mut folders = Path::new(location.file()).iter().filter_map(OsStr::to_str);
            !folders
                .any(|folder| folder == "bevy_ecs" || folder.starts_with("bevy_ecs-0."))
        })
    }
}
