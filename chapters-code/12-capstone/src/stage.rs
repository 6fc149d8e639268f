//! Which version of the game is running.

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Tuning {
    /// No filters.
    Naive,
    /// `Changed`, as Bevy ships it.
    Idiomatic,
    /// Contiguous columns, and `Scan` in place of `Query`.
    Scanned,
}

/// Chooses the systems that run. It may be replaced between any two frames.
#[derive(Resource, Clone, Copy, PartialEq, Debug)]
pub struct Stage {
    pub tuning: Tuning,
    /// Whether revival assigns to every unit's health.
    pub false_change: bool,
}

impl Stage {
    pub const NAIVE: Self = Self::new(Tuning::Naive, true);
    pub const FALSE_CHANGE: Self = Self::new(Tuning::Idiomatic, true);
    pub const IDIOMATIC: Self = Self::new(Tuning::Idiomatic, false);
    pub const SCANNED: Self = Self::new(Tuning::Scanned, false);

    /// The stages that the chapter walks through, in order.
    pub const TOUR: [(&str, Self); 4] = [
        ("Naive", Self::NAIVE),
        ("False change", Self::FALSE_CHANGE),
        ("Idiomatic", Self::IDIOMATIC),
        ("Scanned", Self::SCANNED),
    ];

    pub const fn new(tuning: Tuning, false_change: bool) -> Self {
        Self {
            tuning,
            false_change,
        }
    }
}

/// A run condition that holds under one tuning.
pub fn tuned(tuning: Tuning) -> impl Fn(Res<Stage>) -> bool + Clone {
    move |stage| stage.tuning == tuning
}

/// A run condition that holds while the false change is planted.
pub fn false_change(stage: Res<Stage>) -> bool {
    stage.false_change
}
