//! The one line that a game adds, and its settings.

use std::{
    any::{type_name, type_name_of_val},
    marker::PhantomData,
    sync::{Arc, Mutex, Weak},
};

use bevy_app::{App, Plugin};
use bevy_asset::Asset;
use bevy_ecs::{prelude::*, world::WorldId};

use crate::{
    audit::ChangeAudit,
    lock,
    named::Named,
    pricing::{Pricer, clock::Clock},
    report::{ledger::Ledger, settings::Settings},
    sampled::{
        Sampler,
        assets::{AssetWatcher, NamedAsset},
    },
    steps::auditor::Auditor,
    watch::Watcher,
};

/// Stands for every type, in [`ChangeAuditPlugin::all()`].
pub enum AllTypes {}

/// A component or resource that can be audited by name.
///
/// ```compile_fail,E0277
/// # use bevy::prelude::*;
/// # use bevy_change_audit::ChangeAuditPlugin;
/// #[derive(Component)]
/// struct Brain;
///
/// ChangeAuditPlugin::<Brain>::default();
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be audited by name",
    label = "needs to be a component or resource with `Clone` and `PartialEq`",
    note = "derive those, or use `ChangeAuditPlugin::all()`, which needs neither",
    note = "if it has them all, check that the `bevy_0_*` feature matches your Bevy"
)]
pub trait Auditable: Component + Clone + PartialEq {}

#[diagnostic::do_not_recommend]
impl<T: Component + Clone + PartialEq> Auditable for T {}

/// Audits writes, and files what it finds in [`ChangeAudit`].
///
/// | | [`all()`](Self::all) | [`::<T>::default()`](Self::default) |
/// | --- | --- | --- |
/// | Watches | Every component, resource and asset | `T` |
/// | Compares | Samples, by reflection | Every write, by `Clone` and `PartialEq` |
/// | Finds silent writes | No | Yes |
///
/// Add either or both, before or after your systems. They add no system or observer,
/// and nothing to your entities. The plugins of one app share one report, so a setting
/// on any of them holds for all.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_change_audit::ChangeAuditPlugin;
/// # fn force_a_refresh() {}
/// # let mut app = App::new();
/// app.add_plugins(
///     ChangeAuditPlugin::all()
///         .ignore_type::<Transform>()
///         .ignore_system(force_a_refresh)
///         .ignore("bevy_rapier3d"),
/// );
/// ```
#[must_use]
pub struct ChangeAuditPlugin<T = AllTypes> {
    /// Makes the watcher of `T`, if that is a named type.
    named: Option<fn(&mut World, &mut Ledger) -> Arc<dyn Watcher>>,
    settings: Settings,
    is_priced: bool,
    assets: Vec<NamedAsset>,
    /// Of the sub-apps that are timed for a price.
    timed: Mutex<Vec<(WorldId, Weak<Auditor>)>>,
    audited: PhantomData<fn() -> T>,
}

impl ChangeAuditPlugin<AllTypes> {
    /// Audits every component, resource and asset of the world.
    ///
    /// It samples, and finds within 300 frames any fault that happens on every frame.
    /// A type that reflection does not show in full is reported as
    /// [not compared](crate::Fault::Uncompared).
    pub fn all() -> Self {
        Self::new(None)
    }

    /// Also measures the [saving](crate::Finding::saving) that each fix would bring.
    ///
    /// For 120 frames a fault, it withholds that fault's false marks in every other
    /// block of frames. A reader that relies on such a mark will miss it meanwhile.
    pub fn priced(mut self) -> Self {
        self.is_priced = true;
        self
    }

    /// Judges the assets of type `A` one by one. Without this, the audit cannot read
    /// which of them was `Modified`, and gives a verdict only if none has changed.
    pub fn asset<A: Asset>(mut self) -> Self {
        self.assets.push(NamedAsset::of::<A>());
        self
    }
}

impl<T: Auditable> Default for ChangeAuditPlugin<T> {
    fn default() -> Self {
        Self::new(Some(Named::watcher::<T>))
    }
}

impl<T> ChangeAuditPlugin<T> {
    /// Audits every write to the component or resource `T`.
    // Beside `Default`, because only a bound on the function gets `Auditable`'s message.
    #[allow(clippy::should_implement_trait, reason = "it does")]
    pub fn default() -> Self
    where
        T: Auditable,
    {
        Default::default()
    }

    /// Leaves out the findings about one component, resource or asset type.
    pub fn ignore_type<U: 'static>(mut self) -> Self {
        self.settings.ignored_types.push(type_name::<U>());
        self
    }

    /// Leaves out the findings about one system, its commands and what they trigger.
    pub fn ignore_system<I: SystemInput, O, M>(
        mut self,
        system: impl IntoSystem<I, O, M>,
    ) -> Self {
        self.settings
            .ignored_systems
            .push(type_name_of_val(&system));
        self
    }

    /// Leaves out every type and system that has `path` in its own: a crate, a module,
    /// or a name as the table prints it. This reaches items that are private.
    pub fn ignore(mut self, path: &str) -> Self {
        self.settings.ignored_paths.push(path.into());
        self
    }

    /// Reports the writes of Bevy's own systems too. Many of those are deliberate.
    pub fn include_bevy(mut self) -> Self {
        self.settings.include_bevy = true;
        self
    }

    /// Sets the number of frames between tables in the log, 300 by default. With 0,
    /// the table is logged only on exit.
    pub fn report_every(mut self, frames: u32) -> Self {
        self.settings.interval = Some(frames);
        self
    }

    fn new(named: Option<fn(&mut World, &mut Ledger) -> Arc<dyn Watcher>>) -> Self {
        Self {
            named,
            settings: Settings::default(),
            is_priced: false,
            assets: Vec::new(),
            timed: Mutex::default(),
            audited: PhantomData,
        }
    }

    /// Wraps the schedules that there are so far. From then on, any exclusive system
    /// among them looks for new ones.
    fn install(&self, app: &mut App) {
        let update_schedule = app.main().update_schedule;
        if let Some(label) = update_schedule {
            app.init_schedule(label);
        }
        let world = app.world_mut();
        let auditor = ChangeAudit::auditor(world);
        *lock(&auditor.update_schedule) = update_schedule;
        auditor.installer.install(&auditor, world);
        if let Some(pricer) = auditor.pricer.get().filter(|_| self.is_priced) {
            for sub_app in app.sub_apps_mut().iter_mut().skip(1) {
                self.time(sub_app.world_mut(), &pricer.clock, &auditor);
            }
        }
    }

    /// A sub-app gets an auditor that has a clock and no watchers.
    fn time(&self, world: &mut World, clock: &Arc<Clock>, main: &Auditor) {
        let mut timed = lock(&self.timed);
        let known = timed
            .iter()
            .find(|it| it.0 == world.id())
            .and_then(|it| it.1.upgrade());
        let auditor = known.unwrap_or_else(|| {
            if world.contains_resource::<ChangeAudit>() {
                return ChangeAudit::auditor(world);
            }
            let auditor = Arc::new(Auditor::new(world, main.ledger.clone()));
            timed.push((world.id(), Arc::downgrade(&auditor)));
            auditor
        });
        auditor.clock.get_or_init(|| clock.clone());
        auditor.installer.install(&auditor, world);
    }
}

impl<T: 'static> Plugin for ChangeAuditPlugin<T> {
    fn build(&self, app: &mut App) {
        let world = app.world_mut();
        let auditor = ChangeAudit::auditor(world);
        let mut ledger = lock(&auditor.ledger);
        ledger.settings.merge(&self.settings);
        ledger.is_priced |= self.is_priced;
        if let Some(named) = self.named {
            auditor.add_watcher(named(world, &mut ledger));
        } else {
            ledger.sampled_through = Some(0);
            auditor.add_watcher(Arc::new(Sampler::new(world)));
            auditor.add_watcher(Arc::new(AssetWatcher::new(self.assets.clone())));
        }
        drop(ledger);
        if self.is_priced {
            let pricer = auditor.pricer.get_or_init(Pricer::default);
            auditor.clock.get_or_init(|| pricer.clock.clone());
        }
        self.install(app);
    }

    /// By now the update schedule and the sub-apps are there, whatever the order.
    fn finish(&self, app: &mut App) {
        self.install(app);
    }
}
