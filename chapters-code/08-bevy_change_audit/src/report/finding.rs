//! One kind of faulty write, and how it reads.

use std::{fmt, panic::Location, time::Duration};

use bevy_ecs::{prelude::*, schedule::InternedScheduleLabel};

use super::{
    advice,
    subject::{Kind, Subject},
};

/// What was wrong with a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fault {
    /// Marked as changed, though the value is equal. Readers work for nothing.
    Redundant,
    /// The value differs, but was not marked. Readers go out of date.
    Silent,
    /// Removed from an entity and put back on every frame, so always newly added.
    Reinserted,
    /// Marked on every frame, but the audit cannot see the whole value. The change
    /// may be real, and [`Finding::fix`] says how to find out.
    Uncompared,
}

/// Who wrote. Each name is a system's full path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Writer {
    /// This system, or a function or hook that it called. Piped systems count as one.
    System(String),
    /// The commands that this system queued, or a hook that they ran.
    Commands(String),
    /// An observer, a one-shot system, a delayed command, code outside the schedules,
    /// or any step in which one of those could have been the writer.
    Unknown {
        /// The system whose step it was, if any, or `commands.delayed()`. A place to
        /// start looking: it may only have triggered the observer that wrote.
        during: Option<String>,
    },
}

impl Writer {
    /// The system that wrote, or else the lead.
    pub(crate) fn step(&self) -> Option<&str> {
        match self {
            Self::System(name) | Self::Commands(name) => Some(name),
            Self::Unknown { during } => during.as_deref(),
        }
    }
}

/// What withholding a fault's marks did to the frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Price {
    /// The median time saved in a frame, over pairs of blocks of frames.
    pub saving: Duration,
    /// Half the width of that median's 96% confidence interval.
    pub spread: Duration,
    /// Whether the pairs disagreed that there is any saving.
    pub lost_in_noise: bool,
    /// The systems that had much less to do, by short path, with the time that each
    /// saved. The most spared is first.
    pub spared: Vec<(String, Duration)>,
}

/// All the writes with the same fault, type, writer and location.
///
/// It displays as one sentence that ends with the likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What was wrong with the writes.
    pub fault: Fault,
    /// How many there were: one for each entity in each step.
    pub count: u64,
    /// The number of frames that `count` covers.
    pub frames: u64,
    /// Whether `count` is an estimate, scaled up from a sample.
    pub sampled: bool,
    /// The full name of the component, resource or asset.
    pub type_name: &'static str,
    /// Who made them.
    pub writer: Writer,
    /// The schedule that ran the step, if the writes were made in one.
    pub schedule: Option<InternedScheduleLabel>,
    /// The line that marked the value. It needs Bevy's `track_location` feature, and
    /// is `None` for a silent write and where Bevy records a line of `bevy_ecs`.
    pub location: Option<&'static Location<'static>>,
    /// The last entity on which it was seen. For an asset, `Entity::PLACEHOLDER`.
    pub entity: Entity,
    /// What the fault costs, once a [priced](crate::ChangeAuditPlugin::priced) audit
    /// has measured it.
    pub price: Option<Price>,
    pub(crate) subject: Subject,
    pub(crate) short_type: String,
    pub(crate) short_step: String,
}

impl Finding {
    /// The system to blame, directly or for its commands. `None` if it is unknown.
    pub fn system(&self) -> Option<&str> {
        match &self.writer {
            Writer::System(name) | Writer::Commands(name) => Some(name),
            Writer::Unknown { .. } => None,
        }
    }

    /// The mean number of these writes in a frame, since they began.
    pub fn per_frame(&self) -> f64 {
        self.count as f64 / self.frames as f64
    }

    /// The time that a frame would save without these marks. `None` if that has not
    /// been measured, or was lost in the noise: [`price`](Self::price) tells which.
    pub fn saving(&self) -> Option<Duration> {
        let price = self.price.as_ref()?;
        (!price.lost_in_noise).then_some(price.saving)
    }

    /// The likely remedy, or for [`Fault::Uncompared`] the way to a verdict.
    pub fn fix(&self) -> &'static str {
        let by_commands = matches!(self.writer, Writer::Commands(_));
        match self.fault {
            Fault::Redundant => advice::for_redundant(self.subject, by_commands),
            Fault::Silent => advice::SILENT,
            Fault::Reinserted => advice::for_reinserted(self.subject),
            Fault::Uncompared => advice::for_uncompared(self.subject),
        }
    }

    /// To two figures, which is all that a sample is good for.
    pub(crate) fn rounded_per_frame(&self) -> f64 {
        let rounded = format!("{:.1e}", self.per_frame());
        rounded.parse().expect("a float reads back")
    }

    /// Only a mark that is known to be false, and is made on most frames, is withheld.
    pub(crate) fn can_be_priced(&self) -> bool {
        self.fault == Fault::Redundant
            && self.subject.kind != Kind::Asset
            && self.writer.step().is_some()
            && self.frames >= 5
            && self.per_frame() >= 0.25
    }

    /// Who wrote, in words.
    pub(crate) fn who(&self) -> String {
        let step = &self.short_step;
        match self.writer {
            Writer::System(_) => format!("`{step}`"),
            Writer::Commands(_) => format!("commands of `{step}`"),
            Writer::Unknown { during: Some(_) } => format!("unknown, during `{step}`"),
            Writer::Unknown { during: None } => "unknown".to_owned(),
        }
    }

    /// The schedule and the line, each with a space before it.
    pub(crate) fn place(&self) -> [String; 2] {
        let line = self.location;
        let line = line.map(|it| format!(" at {}:{}", it.file(), it.line()));
        let schedule = self.schedule.map(|schedule| format!(" in {schedule:?}"));
        [schedule, line].map(Option::unwrap_or_default)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Redundant => "redundant",
            Self::Silent => "silent",
            Self::Reinserted => "reinserted",
            Self::Uncompared => "not compared",
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, count, fault) = (&self.short_type, self.count, self.fault);
        let about = if self.sampled { "about " } else { "" };
        let writes = if count == 1 { "write" } else { "writes" };
        match fault {
            Fault::Reinserted => {
                write!(f, "`{name}` removed and put back on every frame")
            }
            Fault::Uncompared => {
                write!(f, "`{name}` marked on every frame, not compared,")
            }
            _ => write!(f, "{about}{count} {fault} {writes} to `{name}`"),
        }?;
        let who = self
            .system()
            .map_or("an unknown writer".into(), |_| self.who());
        write!(f, " by {who}{}: {}", self.place().concat(), self.fix())
    }
}
