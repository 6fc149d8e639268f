//! The resource through which a game or a test reads the findings.

use std::{
    fmt,
    sync::{Arc, Mutex},
};

use bevy_ecs::prelude::*;

use crate::{
    lock,
    report::{
        finding::{Fault, Finding},
        ledger::Ledger,
    },
    steps::auditor::Auditor,
};

/// What every [`ChangeAuditPlugin`](crate::ChangeAuditPlugin) of the app has found.
///
/// It displays as a short table, worst first. That table is logged as a warning at
/// an [interval](Self::report_every) and on exit, if it has news. New findings do
/// not mark this resource as changed.
///
/// Ignored types and systems, and by default Bevy's own writers, are left out of the
/// table, the lists and the assertions alike.
#[derive(Resource, Default)]
pub struct ChangeAudit {
    /// Shared with the wrapped systems, which have no access to the resource.
    ledger: Arc<Mutex<Ledger>>,
    auditor: Option<Arc<Auditor>>,
}

impl ChangeAudit {
    /// Writes that marked a value as changed but left it equal, worst first.
    pub fn redundant(&self) -> impl Iterator<Item = Finding> + use<> {
        self.findings()
            .filter(|finding| finding.fault == Fault::Redundant)
    }

    /// Writes that changed a value but did not mark it, worst first. Only the audit of
    /// a named type finds them.
    pub fn silent(&self) -> impl Iterator<Item = Finding> + use<> {
        self.findings()
            .filter(|finding| finding.fault == Fault::Silent)
    }

    /// Every kind together, worst first: by [saving](Finding::saving) where that has
    /// been measured, and then by the count for each frame.
    pub fn findings(&self) -> impl Iterator<Item = Finding> + use<> {
        lock(&self.ledger).worst_first().into_iter()
    }

    /// Whether a [priced](crate::ChangeAuditPlugin::priced) audit has found a fault
    /// that it has yet to put a price on. Finding the first takes about ten frames.
    pub fn is_pricing(&self) -> bool {
        let ledger = lock(&self.ledger);
        ledger.is_priced && ledger.next_to_price().is_some()
    }

    /// Fails a test if there has been a redundant write, or a component that is
    /// removed and put back on every frame.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin};
    /// #[derive(Resource, Clone, PartialEq)]
    /// struct Score(u32);
    ///
    /// fn tally(mut score: ResMut<Score>) {
    ///     score.set_if_neq(Score(7));
    /// }
    ///
    /// let mut app = App::new();
    /// app.add_plugins(ChangeAuditPlugin::<Score>::default())
    ///     .insert_resource(Score(0))
    ///     .add_systems(Update, tally);
    /// app.update();
    /// app.update();
    /// app.world().resource::<ChangeAudit>().assert_no_redundant();
    /// ```
    ///
    /// # Panics
    ///
    /// If there has been one, with a line for each finding. Also if the audit has had
    /// nothing to judge: no frame has run, or a named type has never had a value.
    #[track_caller]
    pub fn assert_no_redundant(&self) {
        self.assert_none(&[Fault::Redundant, Fault::Reinserted]);
    }

    /// Fails a test if there has been a silent write to a named type.
    ///
    /// # Panics
    ///
    /// If there has been one, with a line for each finding. Also if the audit has had
    /// nothing to judge, or if no type is named.
    #[track_caller]
    pub fn assert_no_silent(&self) {
        let names_a_type = !lock(&self.ledger).named_types.is_empty();
        assert!(
            names_a_type,
            "`all()` does not look for silent writes: add \
             `ChangeAuditPlugin::<T>::default()` for each type that you want checked"
        );
        self.assert_none(&[Fault::Silent]);
    }

    /// Forgets the findings and prices so far, such as those of a loading screen.
    pub fn clear(&mut self) {
        lock(&self.ledger).clear();
    }

    /// Sets the number of frames between tables in the log, 300 at first. With 0,
    /// the table is logged only on exit.
    pub fn report_every(&mut self, frames: u32) {
        lock(&self.ledger).settings.interval = Some(frames);
    }

    /// The auditor that all the plugins of `world` share.
    pub(crate) fn auditor(world: &mut World) -> Arc<Auditor> {
        world.init_resource::<Self>();
        let audit = world.resource::<Self>();
        // The resource may have been carried here from another world.
        let existing = audit
            .auditor
            .clone()
            .filter(|it| it.installer.world == world.id());
        let ledger = audit.ledger.clone();
        existing.unwrap_or_else(|| {
            let auditor = Arc::new(Auditor::new(world, ledger));
            world.resource_mut::<Self>().auditor = Some(auditor.clone());
            auditor
        })
    }

    #[track_caller]
    fn assert_none(&self, faults: &[Fault]) {
        let findings = self.findings().filter(|it| faults.contains(&it.fault));
        let lines: String = findings.map(|finding| format!("\n  {finding}")).collect();
        assert!(lines.is_empty(), "the change audit found:{lines}");
        if let Some(reason) = self.why_nothing_was_judged() {
            panic!("the change audit {reason}");
        }
    }

    fn why_nothing_was_judged(&self) -> Option<String> {
        let ledger = lock(&self.ledger);
        if ledger.frames == 0 {
            let advice = "call `App::update` first, and before it `App::finish` if the \
                          update schedule was made after the plugin was added";
            return Some(format!("has seen no frame: {advice}"));
        }
        if ledger.frames == 1 && ledger.sampled_through.is_some() {
            return Some("of all types judges from its second frame: run more".into());
        }
        let missing = ledger.named_types.iter().find(|it| !it.has_existed)?.name;
        Some(format!(
            "has seen no value of `{missing}`: spawn or insert one first"
        ))
    }
}

impl fmt::Display for ChangeAudit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let table = lock(&self.ledger).table();
        f.write_str(&table)
    }
}

/// Some runners, such as Bevy's default one, end without an `AppExit`.
impl Drop for ChangeAudit {
    fn drop(&mut self) {
        lock(&self.ledger).report();
    }
}
