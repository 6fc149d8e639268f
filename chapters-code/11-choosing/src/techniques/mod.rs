//! The eight techniques.

mod dirty_list;
mod marker;
mod messages;
mod observer;
mod summary;
pub(crate) mod ticks;

use crate::{Battle, Technique};

pub const TECHNIQUES: [Technique; 8] = [
    technique("No filter", ticks::no_filter),
    technique("Changed", ticks::changed),
    technique("Scan", ticks::scan),
    technique("Scan + summary (0.20)", summary::start),
    technique("Marker", marker::start),
    technique("Messages", messages::start),
    technique("Observer", observer::start),
    technique("Dirty list", dirty_list::start),
];

const fn technique(name: &'static str, start: fn(usize) -> Box<dyn Battle>) -> Technique {
    Technique { name, start }
}
