//! The findings so far, and the table that shows them.

use std::{
    cmp::Reverse,
    collections::HashMap,
    fmt,
    panic::Location,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy_ecs::{prelude::*, schedule::InternedScheduleLabel};

use crate::finding::{Fault, Finding, Writer, shorten};

const TABLE_ROWS: usize = 10;

/// What every [`ChangeAuditPlugin`](crate::ChangeAuditPlugin) of the app has found.
///
/// It displays as a short table, worst first. That table is logged as a warning at
/// an [interval](Self::report_every) and on exit, if it has news. New findings do
/// not mark this resource as changed.
#[derive(Resource, Default)]
pub struct ChangeAudit(pub(crate) Ledger);

impl ChangeAudit {
    /// Writes that marked a value as changed but left it equal, worst first.
    pub fn redundant(&self) -> impl Iterator<Item = Finding> + use<> {
        self.findings()
            .filter(|finding| finding.fault == Fault::Redundant)
    }

    /// Writes that changed a value but did not mark it, worst first.
    pub fn silent(&self) -> impl Iterator<Item = Finding> + use<> {
        self.findings()
            .filter(|finding| finding.fault == Fault::Silent)
    }

    /// Both kinds together, worst first.
    pub fn findings(&self) -> impl Iterator<Item = Finding> + use<> {
        self.0.lock().worst_first().into_iter()
    }

    /// Fails a test if there has been a redundant write.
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
    /// If there has been one, with a line for each finding, or if nothing has been
    /// audited yet.
    #[track_caller]
    pub fn assert_no_redundant(&self) {
        self.assert_none(self.redundant());
    }

    /// Fails a test if there has been a silent write.
    ///
    /// # Panics
    ///
    /// If there has been one, with a line for each finding, or if nothing has been
    /// audited yet.
    #[track_caller]
    pub fn assert_no_silent(&self) {
        self.assert_none(self.silent());
    }

    /// Forgets the findings so far, such as those of a loading screen.
    pub fn clear(&mut self) {
        let mut records = self.0.lock();
        records.findings.clear();
        records.has_news = false;
    }

    /// Sets the number of frames between tables in the log, 300 at first. With 0,
    /// the table is logged only on exit.
    pub fn report_every(&mut self, frames: u32) {
        self.0.lock().interval = frames;
    }

    #[track_caller]
    fn assert_none(&self, findings: impl Iterator<Item = Finding>) {
        let has_run = self.0.lock().has_run;
        assert!(
            has_run,
            "the change audit has seen no system run: call `App::update` first"
        );
        let lines: String = findings.map(|finding| format!("\n  {finding}")).collect();
        assert!(lines.is_empty(), "the change audit found:{lines}");
    }
}

impl fmt::Display for ChangeAudit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let table = self.0.lock().table();
        f.write_str(&table)
    }
}

/// Some runners, such as Bevy's default one, end without an `AppExit`.
impl Drop for ChangeAudit {
    fn drop(&mut self) {
        self.0.lock().report();
    }
}

/// Shared with the watched systems, which have no access to the resource.
#[derive(Clone, Default)]
pub(crate) struct Ledger(Arc<Mutex<Records>>);

impl Ledger {
    pub fn lock(&self) -> MutexGuard<'_, Records> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type Key = (
    &'static str,
    Fault,
    Writer,
    Option<&'static Location<'static>>,
    Option<InternedScheduleLabel>,
);

pub(crate) struct Records {
    findings: HashMap<Key, Finding>,
    has_news: bool,
    /// Whether any value could have been found at fault yet.
    pub has_run: bool,
    interval: u32,
    frames: u64,
    /// Whether some plugin counts the frames already.
    pub has_timekeeper: bool,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            findings: HashMap::new(),
            has_news: false,
            has_run: false,
            interval: 300,
            frames: 0,
            has_timekeeper: false,
        }
    }
}

impl Records {
    pub fn add(&mut self, new: Finding) {
        let writer = new.writer.clone();
        self.findings
            .entry((new.type_name, new.fault, writer, new.location, new.schedule))
            .and_modify(|finding| {
                finding.count += new.count;
                finding.entity = new.entity;
            })
            .or_insert(new);
        self.has_news = true;
    }

    pub fn end_frame(&mut self, exiting: bool) {
        self.frames += 1;
        if exiting || self.frames.is_multiple_of(self.interval.into()) {
            self.report();
        }
    }

    fn report(&mut self) {
        if std::mem::take(&mut self.has_news) {
            log::warn!("change audit at frame {}\n{}", self.frames, self.table());
        }
    }

    fn worst_first(&self) -> Vec<Finding> {
        let mut findings: Vec<_> = self.findings.values().cloned().collect();
        findings.sort_by_cached_key(|finding| {
            (
                Reverse(finding.count),
                finding.to_string(),
                finding.writer.clone(),
            )
        });
        findings
    }

    fn table(&self) -> String {
        let findings = self.worst_first();
        if findings.is_empty() {
            return "no findings".to_owned();
        }
        let shown = &findings[..findings.len().min(TABLE_ROWS)];
        let mut rows = vec![["writes", "fault", "type", "by"].map(String::from)];
        rows.extend(shown.iter().map(cells));
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max();
        let [counts, faults, types] = [0, 1, 2].map(|column| width(column).unwrap_or(0));

        let mut lines = Vec::new();
        for [count, fault, name, source] in rows {
            lines.push(format!(
                "{count:>counts$}  {fault:faults$}  {name:types$}  {source}"
            ));
        }
        if findings.len() > shown.len() {
            lines.push(format!("and {} more", findings.len() - shown.len()));
        }
        lines.push(format!("For the first: {}.", findings[0].fix()));
        lines.join("\n")
    }
}

fn cells(finding: &Finding) -> [String; 4] {
    let mut source = finding.source();
    if let Writer::Unknown { during: Some(step) } = &finding.writer {
        source += &format!(", during `{}`", shorten(step));
    }
    [
        finding.count.to_string(),
        finding.fault.to_string(),
        shorten(finding.type_name),
        source,
    ]
}
