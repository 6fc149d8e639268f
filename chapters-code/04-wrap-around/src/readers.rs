//! Readers that say which units they find changed.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::skirmish::Health;

pub type ChangedUnits<'w, 's> = Query<'w, 's, &'static Name, Changed<Health>>;

/// Runs only when the player opens the list of units.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpenRoster;

pub fn roster(units: ChangedUnits) {
    report("scheduled system", &units);
}

pub fn report_as(In(reader): In<&'static str>, units: ChangedUnits) {
    report(reader, &units);
}

pub fn report(reader: &str, units: &ChangedUnits) {
    let names: Vec<_> = units.iter().map(Name::as_str).collect();
    if names.is_empty() {
        info!("{reader} sees nothing");
    } else {
        info!("{reader} sees {}", names.join(" and "));
    }
}
