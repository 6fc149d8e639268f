//! Assets that send an event on every frame.
//!
//! An asset has no tick. Its `Modified` event waits in a private queue until the end of
//! the frame, so assets are judged there. Steps only note who borrowed `Assets` mutably.

mod store;

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy_ecs::{change_detection::Tick, component::ComponentId, prelude::*};

pub use self::store::NamedAsset;
use self::store::Store;
use super::digest::Digester;
use crate::{
    engine::access::Reach,
    lock,
    report::ledger::Ledger,
    watch::{Look, Role, Watch, Watcher},
};

#[derive(Default)]
pub struct AssetWatcher {
    named: Vec<NamedAsset>,
    /// Lets the steps of most frames pass without taking the lock.
    is_comparing: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    components_seen: usize,
    stores: Vec<Store>,
    digester: Digester,
}

impl AssetWatcher {
    pub fn new(named: Vec<NamedAsset>) -> Self {
        Self {
            named,
            ..Self::default()
        }
    }
}

impl Watcher for AssetWatcher {
    fn watch(self: Arc<Self>, reach: &Reach, role: Role) -> Option<Box<dyn Watch>> {
        let writes_nothing = reach.components().is_some_and(|it| it.is_empty());
        let is_of_interest = !writes_nothing && matches!(role, Role::Game | Role::Bevy);
        is_of_interest.then(|| -> Box<dyn Watch> {
            Box::new(AssetWatch {
                watcher: self,
                ticks: Vec::new(),
            })
        })
    }

    fn end_frame(&self, world: &World, ledger: &Mutex<Ledger>) {
        let state = &mut *lock(&self.state);
        if state.components_seen != world.components().len() {
            state.components_seen = world.components().len();
            Store::find_new(world, &self.named, &mut state.stores);
        }
        for store in &mut state.stores {
            store.end_frame(world, &mut state.digester, ledger);
        }
        let is_comparing = state.stores.iter().any(|it| it.phase().is_some());
        self.is_comparing.store(is_comparing, Relaxed);
    }
}

struct AssetWatch {
    watcher: Arc<AssetWatcher>,
    /// The stores being compared, and their changed ticks before the step.
    ticks: Vec<(ComponentId, Tick)>,
}

fn changed_tick(look: &Look, store: ComponentId) -> Option<Tick> {
    Some(look.view.columns(store).next()?.slots().next()?.changed())
}

impl Watch for AssetWatch {
    fn before(&mut self, look: &Look) {
        self.ticks.clear();
        if self.watcher.is_comparing.load(Relaxed) {
            let state = lock(&self.watcher.state);
            let stores = state.stores.iter().filter(|it| it.phase().is_some());
            let tick =
                |it: &Store| Some((it.component, changed_tick(look, it.component)?));
            self.ticks.extend(stores.filter_map(tick));
        }
    }

    fn after(&mut self, look: &Look) {
        for (component, before) in self.ticks.drain(..) {
            if changed_tick(look, component).is_none_or(|after| after == before)
                || look.marked_inside.contains(&component)
            {
                continue;
            }
            let blame = (look.blame)();
            // Bevy borrows the store to send its events.
            let is_upkeep = blame
                .writer
                .step()
                .is_some_and(|it| it.starts_with("bevy_asset::"));
            let mut state = lock(&self.watcher.state);
            let store = state.stores.iter_mut().find(|it| it.component == component);
            if let Some(store) =
                store.filter(|it| !is_upkeep && !it.writers.contains(&blame))
            {
                store.writers.push(blame);
            }
        }
    }
}
