//! What the report leaves out, and how often it is logged.

use super::{
    finding::{Fault, Finding, Writer},
    names::{has_item, has_part, is_bevys},
};

#[derive(Clone, Default)]
pub struct Settings {
    pub interval: Option<u32>,
    pub include_bevy: bool,
    pub ignored_types: Vec<&'static str>,
    pub ignored_systems: Vec<&'static str>,
    pub ignored_paths: Vec<String>,
}

impl Settings {
    /// The plugins of one app share one report.
    pub fn merge(&mut self, other: &Self) {
        self.interval = other.interval.or(self.interval);
        self.include_bevy |= other.include_bevy;
        self.ignored_types.extend_from_slice(&other.ignored_types);
        self.ignored_systems
            .extend_from_slice(&other.ignored_systems);
        self.ignored_paths.extend_from_slice(&other.ignored_paths);
    }

    pub fn ignores(&self, finding: &Finding) -> bool {
        let step = finding.writer.step().unwrap_or_default();
        let is_under =
            |path: &String| has_part(finding.type_name, path) || has_part(step, path);
        self.ignored_types.contains(&finding.type_name)
            || self.ignored_systems.iter().any(|it| has_item(step, it))
            || self.ignored_paths.iter().any(is_under)
    }

    pub fn leaves_to_bevy(&self, finding: &Finding) -> bool {
        let is_bevys_doing = match &finding.writer {
            Writer::System(name) | Writer::Commands(name) => is_bevys(name),
            // Bevy's systems also trigger the game's observers, so a proven fault stays.
            Writer::Unknown { during } => {
                during.as_deref().is_some_and(is_bevys)
                    && is_bevys(finding.type_name)
                    && matches!(finding.fault, Fault::Uncompared | Fault::Reinserted)
            }
        };
        is_bevys_doing && !self.include_bevy
    }
}
