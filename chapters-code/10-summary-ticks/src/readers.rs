//! Three ways to visit the rows that changed. The systems count their visits.

use std::hint::black_box;

use bevy_ecs::prelude::*;

// ANCHOR: for_each_changed
/// Visits the rows that `Changed<T>` would, without opening quiet tables.
pub fn for_each_changed<T: Component>(
    units: &Query<(Entity, Ref<T>)>,
    mut visit: impl FnMut(Entity, &T),
) {
    let Ok(tables) = units.contiguous_iter() else {
        let changed = units.iter().filter(|(_, value)| value.is_changed());
        return changed.for_each(|(unit, value)| visit(unit, &value));
    };
    for (entities, column) in tables {
        let (values, ticks) = ContiguousRef::split(column);
        if ticks.summary_tick_is_changed() == Some(false) {
            continue;
        }
        for (row, changed) in ticks.is_changed_iter().enumerate() {
            if changed {
                visit(entities[row], &values[row]);
            }
        }
    }
}
// ANCHOR_END: for_each_changed

pub fn by_summary<T: Component + Copy>(units: Query<(Entity, Ref<T>)>) -> usize {
    let mut visited = 0;
    for_each_changed(&units, |_, value| visited += read(value));
    visited
}

pub fn by_filter<T: Component + Copy>(units: Query<&T, Changed<T>>) -> usize {
    let mut visited = 0;
    for value in &units {
        visited += read(value);
    }
    visited
}

pub fn by_filter_for_each<T: Component + Copy>(units: Query<&T, Changed<T>>) -> usize {
    let mut visited = 0;
    units.iter().for_each(|value| visited += read(value));
    visited
}

/// The least work that a visit can be.
fn read<T: Copy>(value: &T) -> usize {
    black_box(*value);
    1
}
