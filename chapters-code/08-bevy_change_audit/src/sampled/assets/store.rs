//! Judges the assets of one type at the end of each frame.

use std::{
    any::{TypeId, type_name},
    borrow::Cow,
    sync::Mutex,
};

use bevy_asset::{Asset, AssetEvent, Assets, ReflectAsset, UntypedAssetId};
use bevy_ecs::{
    change_detection::Tick, component::ComponentId, message::MessageCursor, prelude::*,
};
use bevy_platform::collections::{HashMap, HashSet};

use crate::{
    lock,
    report::{
        finding::{Fault, Writer},
        ledger::{Blame, Ledger, Span, Tally},
        subject::{Kind, Sight, Subject},
    },
    sampled::{
        digest::{Digest, Digester},
        pace::{LONGEST_REST, STREAK},
    },
};

/// An event can come a frame after its write. So a verdict takes this many frames in a
/// row, and the assets must be the same at the end of each.
const FRAMES_COMPARED: u64 = 3;

/// The most that is read of one store in a frame. The rest gets no verdict.
const MOST_PARTS: usize = 250_000;

/// Says which assets of one type were `Modified` since it was last asked.
type ReadModified = Box<dyn FnMut(&World) -> HashSet<UntypedAssetId> + Send>;

/// An asset type that the game has named, so that its events can be read.
#[derive(Clone, Copy)]
pub struct NamedAsset {
    store: TypeId,
    reader: fn() -> ReadModified,
}

impl NamedAsset {
    pub fn of<A: Asset>() -> Self {
        let reader = || -> ReadModified {
            let mut cursor = MessageCursor::<AssetEvent<A>>::default();
            Box::new(move |world| {
                let events = world.get_resource().map(|events| cursor.read(events));
                let modified =
                    events
                        .into_iter()
                        .flatten()
                        .filter_map(|event| match event {
                            AssetEvent::Modified { id } => Some(id.untyped()),
                            _ => None,
                        });
                modified.collect()
            })
        };
        Self {
            store: TypeId::of::<Assets<A>>(),
            reader,
        }
    }
}

/// One `Assets<A>`.
pub struct Store {
    pub component: ComponentId,
    type_id: TypeId,
    asset_name: &'static str,
    events: ComponentId,
    last_event: Option<Tick>,
    read_modified: Option<ReadModified>,
    /// The frames in a row that have had an event.
    streak: u64,
    /// Who borrowed it mutably in the frames being compared.
    pub writers: Vec<Blame>,
    /// The assets that have stayed the same in those frames.
    unchanged: HashMap<UntypedAssetId, Digest>,
    some_changed: bool,
}

impl Store {
    /// Nothing but their names ties `Assets<A>` to its events.
    pub fn find_new(world: &World, named: &[NamedAsset], stores: &mut Vec<Self>) {
        let components = world.components();
        let ids = (0..components.len()).map(ComponentId::new);
        let by_name: HashMap<_, _> = ids
            .filter_map(|id| Some((Cow::from(components.get_info(id)?.name()), id)))
            .collect();
        let prefix = type_name::<Assets<()>>().trim_end_matches("()>");
        let store = |(name, &component): (&Cow<'static, str>, &ComponentId)| {
            let Cow::Borrowed(name) = *name else {
                return None;
            };
            let asset_name = name.strip_prefix(prefix)?.strip_suffix('>')?;
            let events =
                type_name::<Messages<AssetEvent<()>>>().replace("()", asset_name);
            let type_id = components.get_info(component)?.type_id()?;
            let named = named.iter().find(|it| it.store == type_id);
            Some(Store {
                component,
                type_id,
                asset_name,
                events: *by_name.get(events.as_str())?,
                last_event: None,
                read_modified: named.map(|it| (it.reader)()),
                streak: 0,
                writers: Vec::new(),
                unchanged: HashMap::new(),
                some_changed: false,
            })
        };
        for new in by_name.iter().filter_map(store) {
            if !stores.iter().any(|it| it.component == new.component) {
                stores.push(new);
            }
        }
    }

    /// Which of the compared frames has just ended, if it was one of them.
    pub fn phase(&self) -> Option<u64> {
        let phase = self.streak.checked_sub(STREAK.into())? % LONGEST_REST;
        (phase < FRAMES_COMPARED).then_some(phase)
    }

    pub fn end_frame(
        &mut self,
        world: &World,
        digester: &mut Digester,
        ledger: &Mutex<Ledger>,
    ) {
        let event = world
            .get_resource_change_ticks_by_id(self.events)
            .map(|it| it.changed);
        let modified = self.read_modified.as_mut().map(|read| read(world));
        let had_event = std::mem::replace(&mut self.last_event, event) != event
            && modified
                .as_ref()
                .is_none_or(|modified| !modified.is_empty());
        self.streak = if had_event { self.streak + 1 } else { 0 };
        let Some(phase) = self.phase() else {
            self.unchanged = HashMap::new();
            return;
        };

        let modified_count = modified.as_ref().map(HashSet::len);
        let digests = self.digests(world, modified, digester);
        let is_reflected = digests.is_some();
        let digests = digests.unwrap_or_default();
        if phase == 0 {
            (self.unchanged, self.some_changed) = (digests, false);
            return self.writers.clear();
        }
        let before = self.unchanged.len();
        self.unchanged
            .retain(|id, digest| digests.get(id) == Some(digest));
        self.some_changed |= self.unchanged.len() < before.max(digests.len());
        if phase < FRAMES_COMPARED - 1 {
            return;
        }

        let whole = self.unchanged.values().filter(|it| it.is_whole).count();
        let is_whole = whole == self.unchanged.len();
        let (fault, sight, count) = match modified_count {
            _ if !is_reflected => (
                Fault::Uncompared,
                Sight::Nothing,
                modified_count.unwrap_or(1),
            ),
            // Every asset that could have sent the event really changed.
            _ if self.unchanged.is_empty() => return,
            Some(_) if whole > 0 => (Fault::Redundant, Sight::Reflection, whole),
            Some(_) => (Fault::Uncompared, Sight::Reflection, self.unchanged.len()),
            None if self.some_changed || !is_whole => {
                (Fault::Uncompared, Sight::WholeStore, 1)
            }
            None => (Fault::Redundant, Sight::WholeStore, 1),
        };
        self.file(fault, sight, count as u64, &mut lock(ledger));
    }

    /// Of the `modified` assets, or else of all. `None` if the type is not reflected.
    fn digests(
        &self,
        world: &World,
        modified: Option<HashSet<UntypedAssetId>>,
        digester: &mut Digester,
    ) -> Option<HashMap<UntypedAssetId, Digest>> {
        world.get_resource_by_id(self.component)?;
        let registry = world.get_resource::<AppTypeRegistry>()?.read();
        let mut reflected = registry.iter_with_data::<ReflectAsset>().map(|it| it.1);
        let reflect =
            reflected.find(|it| it.assets_resource_type_id() == self.type_id)?;
        digester.parts = 0;
        let mut digests = HashMap::new();
        let all = || reflect.ids(world).collect::<Vec<_>>();
        let mut ids = modified.map_or_else(all, Vec::from_iter);
        // The same assets must be read on each frame, if not all are.
        ids.sort_unstable();
        for id in ids {
            let Some(asset) = reflect.get(world, id) else {
                continue;
            };
            let digest = if digester.parts < MOST_PARTS {
                digester.digest(asset.as_partial_reflect())
            } else {
                Digest::UNREAD
            };
            digests.insert(id, digest);
        }
        Some(digests)
    }

    fn file(&self, fault: Fault, sight: Sight, count: u64, ledger: &mut Ledger) {
        let subject = Subject {
            component: self.component,
            name: self.asset_name,
            kind: Kind::Asset,
            sight,
        };
        let frames = self.streak.min(LONGEST_REST);
        let through = ledger.frames + 1;
        let span = Span {
            after: through.saturating_sub(frames),
            through,
            sampled: true,
        };
        for mut blame in self.writers.iter().cloned() {
            // A guarded writer borrows the store too, so among several none is proven.
            if self.writers.len() > 1 {
                let during = blame.writer.step().map(str::to_owned);
                blame.writer = Writer::Unknown { during };
            }
            let tally = Tally {
                fault,
                location: None,
                count: count * frames,
                entity: Entity::PLACEHOLDER,
            };
            ledger.add(subject, blame, tally, span);
        }
    }
}
