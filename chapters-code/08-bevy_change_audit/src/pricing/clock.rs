//! Times every system, in the main world and in the sub-apps.

use std::sync::{
    Arc, Mutex, Weak,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use bevy_platform::time::Instant;

use crate::lock;

/// Where a system's time goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// The main world's update schedule, whose systems add up to a frame.
    Frame,
    /// Inside that frame.
    MainWorld,
    /// Outside it, and perhaps on another thread.
    SubApp,
}

pub struct Stopwatch {
    pub system: String,
    pub place: Place,
    nanoseconds: AtomicU64,
    encloses: AtomicBool,
}

impl Stopwatch {
    pub fn time<T>(&self, part: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let output = part();
        self.nanoseconds
            .fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        output
    }

    /// The nanoseconds since it was last read.
    pub fn take(&self) -> u64 {
        self.nanoseconds.swap(0, Relaxed)
    }

    /// Notes that the system runs schedules, whose systems have stopwatches too.
    pub fn set_encloses(&self) {
        self.encloses.store(true, Relaxed);
    }

    pub fn encloses(&self) -> bool {
        self.encloses.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Clock(Mutex<Vec<Weak<Stopwatch>>>);

impl Clock {
    pub fn stopwatch(&self, system: String, place: Place) -> Arc<Stopwatch> {
        let stopwatch = Arc::new(Stopwatch {
            system,
            place,
            nanoseconds: AtomicU64::new(0),
            encloses: AtomicBool::new(false),
        });
        let mut stopwatches = lock(&self.0);
        stopwatches.retain(|it| it.strong_count() > 0);
        stopwatches.push(Arc::downgrade(&stopwatch));
        stopwatch
    }

    pub fn stopwatches(&self) -> Vec<Arc<Stopwatch>> {
        lock(&self.0).iter().filter_map(Weak::upgrade).collect()
    }
}
