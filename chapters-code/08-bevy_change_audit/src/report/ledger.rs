//! The findings so far, their order, and when they are logged.

use std::{cmp::Reverse, ffi::OsStr, panic::Location, path::Path};

use bevy_ecs::{component::ComponentId, prelude::*, schedule::InternedScheduleLabel};
use bevy_platform::collections::HashMap;

use super::{
    finding::{Fault, Finding, Price, Writer},
    names::Names,
    settings::Settings,
    subject::{Sight, Subject},
    table::Table,
};

const DEFAULT_INTERVAL: u32 = 300;

/// Who answers for what a comparison finds.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Blame {
    pub writer: Writer,
    pub schedule: Option<InternedScheduleLabel>,
}

/// The faulty writes of one comparison that share a fault and a location.
pub struct Tally {
    pub fault: Fault,
    pub location: Option<&'static Location<'static>>,
    pub count: u64,
    pub entity: Entity,
}

impl Tally {
    /// Counts one more write in `tallies`.
    #[inline]
    pub fn count(
        tallies: &mut Vec<Self>,
        fault: Fault,
        location: Option<&'static Location<'static>>,
        entity: Entity,
    ) {
        let same = |tally: &&mut Self| tally.fault == fault && tally.location == location;
        if let Some(tally) = tallies.iter_mut().find(same) {
            tally.count += 1;
            tally.entity = entity;
        } else {
            tallies.push(Self {
                fault,
                location,
                count: 1,
                entity,
            });
        }
    }

    /// The location, unless it is a helper of Bevy's that lacks `#[track_caller]`.
    fn useful_location(&self) -> Option<&'static Location<'static>> {
        self.location.filter(|location| {
            let mut folders = Path::new(location.file()).iter().filter_map(OsStr::to_str);
            !folders.any(|it| it == "bevy_ecs" || it.starts_with("bevy_ecs-0."))
        })
    }
}

/// The frames that a tally stands for: those after `after`, up to `through`.
#[derive(Clone, Copy)]
pub struct Span {
    pub after: u64,
    pub through: u64,
    pub sampled: bool,
}

type Key = (
    ComponentId,
    Fault,
    Blame,
    Option<&'static Location<'static>>,
);

/// A type that has a plugin of its own.
pub struct NamedType {
    pub component: ComponentId,
    pub name: &'static str,
    pub has_existed: bool,
}

#[derive(Default)]
pub struct Ledger {
    pub settings: Settings,
    pub system_names: Names,
    pub type_names: Names,
    pub named_types: Vec<NamedType>,
    pub is_priced: bool,
    /// With `all()`: the frame by which every step's writes have been counted.
    pub sampled_through: Option<u64>,
    /// The number of frames that have ended.
    pub frames: u64,
    cleared_at: u64,
    entries: HashMap<Key, (Finding, Span)>,
    prices: HashMap<(ComponentId, Blame), Price>,
    has_news: bool,
    has_logged: bool,
}

impl Ledger {
    pub fn add(&mut self, subject: Subject, blame: Blame, tally: Tally, mut span: Span) {
        let is_named = |it: &NamedType| it.component == subject.component;
        let named_audit_knows_better = subject.sight != Sight::Equality
            && tally.fault != Fault::Reinserted
            && self.named_types.iter().any(is_named);
        if named_audit_knows_better {
            return;
        }
        // A sample can stand for frames that have been cleared.
        let whole = span.through.saturating_sub(span.after).max(1);
        span.after = span.after.max(self.cleared_at);
        let kept = span.through.saturating_sub(span.after).max(1);

        let location = tally.useful_location();
        let key = (subject.component, tally.fault, blame.clone(), location);
        let (finding, covered) = self.entries.entry(key).or_insert_with(|| {
            let finding = Finding {
                fault: tally.fault,
                count: 0,
                frames: 1,
                sampled: false,
                type_name: subject.name,
                writer: blame.writer,
                schedule: blame.schedule,
                location,
                entity: tally.entity,
                price: None,
                subject,
                short_type: String::new(),
                short_step: String::new(),
            };
            (finding, span)
        });
        finding.count += (tally.count * kept).div_ceil(whole);
        finding.sampled |= span.sampled;
        finding.entity = tally.entity;
        covered.through = span.through;
        self.has_news = self.has_news
            || !(self.settings.ignores(finding) || self.settings.leaves_to_bevy(finding));
    }

    pub fn set_price(&mut self, component: ComponentId, blame: Blame, mut price: Price) {
        for (system, _) in &mut price.spared {
            *system = self.system_names.shorten(system);
        }
        self.prices.insert((component, blame), price);
        self.has_news = true;
        if self.next_to_price().is_none() {
            self.report();
        }
    }

    /// The most frequent fault that can be priced and has not been.
    pub fn next_to_price(&self) -> Option<(ComponentId, Blame)> {
        let unpriced = self
            .shown()
            .filter(|it| it.price.is_none() && it.can_be_priced());
        let next =
            unpriced.max_by_key(|it| (it.count, it.type_name, it.writer.clone()))?;
        let blame = Blame {
            writer: next.writer,
            schedule: next.schedule,
        };
        Some((next.subject.component, blame))
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.prices.clear();
        self.cleared_at = self.frames;
        self.has_news = false;
    }

    pub fn end_frame(&mut self, exiting: bool) {
        self.frames += 1;
        let interval = self.settings.interval.unwrap_or(DEFAULT_INTERVAL);
        if exiting || self.frames.is_multiple_of(interval.into()) {
            self.report();
            // Whoever audits everything is waiting for an answer, even a dull one.
            if self.sampled_through.is_some() && !self.has_logged {
                self.has_logged = true;
                log::info!("change audit at frame {}\n{}", self.frames, self.table());
            }
        }
    }

    pub fn report(&mut self) {
        if std::mem::take(&mut self.has_news) {
            self.has_logged = true;
            log::warn!("change audit at frame {}\n{}", self.frames, self.table());
        }
    }

    /// Savings first, dearest at the top. Then what has no price, by count, and last
    /// what may be no fault or costs nothing.
    pub fn worst_first(&self) -> Vec<Finding> {
        let mut findings: Vec<_> = self.shown().collect();
        for finding in &mut findings {
            let step = finding.writer.step().unwrap_or_default();
            finding.short_step = self.system_names.shorten(step);
            finding.short_type = self.type_names.shorten(finding.type_name);
        }
        findings.sort_by_cached_key(|it| {
            // Estimates that print alike are ties, so that their order does not flicker.
            let count = if it.sampled {
                it.rounded_per_frame()
            } else {
                it.per_frame()
            };
            (
                Reverse(it.saving()),
                it.price.is_some(),
                it.fault == Fault::Uncompared,
                Reverse(count.to_bits()),
                (it.short_type.clone(), it.fault, it.writer.clone()),
                it.to_string(),
            )
        });
        findings
    }

    pub fn table(&self) -> String {
        let is_left_out = |it: &Finding| self.settings.leaves_to_bevy(it);
        let table = Table {
            findings: &self.worst_first(),
            left_to_bevy: self.unignored().filter(is_left_out).count(),
            is_sampled: self.sampled_through.is_some(),
            is_priced: self.is_priced,
        };
        table.to_string()
    }

    fn shown(&self) -> impl Iterator<Item = Finding> {
        self.unignored()
            .filter(|it| !self.settings.leaves_to_bevy(it))
    }

    fn unignored(&self) -> impl Iterator<Item = Finding> {
        let entries = self.entries.iter();
        let entries = entries.filter(|(_, (it, _))| !self.settings.ignores(it));
        entries.map(|((component, fault, blame, _), (finding, span))| {
            let counted_through = self
                .sampled_through
                .filter(|_| finding.subject.sight != Sight::Equality);
            let through = counted_through.unwrap_or(self.frames).max(span.through);
            let price = self.prices.get(&(*component, blame.clone()));
            Finding {
                frames: through.saturating_sub(span.after).max(1),
                price: price.filter(|_| *fault == Fault::Redundant).cloned(),
                ..finding.clone()
            }
        })
    }
}
