//! One kind of faulty write, and how it reads.

use std::{fmt, panic::Location};

use bevy_ecs::{prelude::*, schedule::InternedScheduleLabel};
use bevy_utils::prelude::DebugName;

/// What was wrong with a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fault {
    /// Marked as changed, though the value is equal. Readers work for nothing.
    Redundant,
    /// The value differs, but was not marked. Readers go out of date.
    Silent,
}

/// Who wrote. Each name is a system's full path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Writer {
    /// This system, or a function or hook that it called. Piped systems count as one.
    System(String),
    /// The commands that this system queued, or a hook that they ran.
    Commands(String),
    /// An observer, a one-shot system, code outside the schedules, or any step in
    /// which one of those could have been the writer.
    Unknown {
        /// The system whose step it was, if any. A place to start looking: it may
        /// only have triggered the observer that wrote.
        during: Option<String>,
    },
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
    /// The full name of the component or resource.
    pub type_name: &'static str,
    /// Who made them.
    pub writer: Writer,
    /// The schedule that ran the step, if the writes were made in one.
    pub schedule: Option<InternedScheduleLabel>,
    /// The line that marked the value. It needs Bevy's `track_location` feature, and
    /// is `None` for a silent write and where Bevy records a line of `bevy_ecs`.
    pub location: Option<&'static Location<'static>>,
    /// The last entity on which it happened.
    pub entity: Entity,
}

impl Finding {
    /// The system to blame, directly or for its commands. `None` if it is unknown.
    pub fn system(&self) -> Option<&str> {
        match &self.writer {
            Writer::System(name) | Writer::Commands(name) => Some(name),
            Writer::Unknown { .. } => None,
        }
    }

    /// The likely remedy.
    pub fn fix(&self) -> &'static str {
        match (self.fault, &self.writer) {
            (Fault::Silent, _) => "call `set_changed` after the write",
            (_, Writer::System(_)) => "compare first, or use `set_if_neq`",
            (_, Writer::Commands(_)) => "compare first, or use `insert_if_neq`",
            (_, Writer::Unknown { .. }) => "use `set_if_neq` or `insert_if_neq`",
        }
    }

    /// Who wrote and where, in words.
    pub(crate) fn source(&self) -> String {
        let mut source = match &self.writer {
            Writer::System(name) => format!("`{}`", shorten(name)),
            Writer::Commands(name) => format!("commands of `{}`", shorten(name)),
            Writer::Unknown { .. } => "an unknown writer".to_owned(),
        };
        if let Some(schedule) = self.schedule {
            source += &format!(" in {schedule:?}");
        }
        if let Some(location) = self.location {
            source += &format!(" at {}:{}", location.file(), location.line());
        }
        source
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Redundant => "redundant",
            Self::Silent => "silent",
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {} {} to `{}` by {}: {}",
            self.count,
            self.fault,
            if self.count == 1 { "write" } else { "writes" },
            shorten(self.type_name),
            self.source(),
            self.fix(),
        )
    }
}

/// Drops module paths, but leaves a closure the name of the function around it.
pub(crate) fn shorten(name: &str) -> String {
    DebugName::owned(name.replace("::{{closure}}", "#"))
        .shortname()
        .to_string()
        .replace('#', "::{{closure}}")
}
