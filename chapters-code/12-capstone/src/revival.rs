//! Three ways to put fallen units back on their feet.

use bevy::prelude::*;

use crate::{army::Health, column::set_row};

// ANCHOR: revived
impl Health {
    /// Full health for a unit that has fallen, and the same health for any other.
    pub fn revived(self) -> Self {
        if self.0 == 0 { Self::FULL } else { self }
    }
}
// ANCHOR_END: revived

// ANCHOR: by_assignment
pub fn revive_by_assignment(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(|mut health| {
        *health = health.revived();
    });
}
// ANCHOR_END: by_assignment

// ANCHOR: if_different
pub fn revive_if_different(mut units: Query<&mut Health>) {
    units.iter_mut().for_each(|mut health| {
        health.set_if_neq(health.revived());
    });
}
// ANCHOR_END: if_different

// ANCHOR: scanned
pub fn revive_scanned(
    mut units: Query<&mut Health>,
    mut fallen: Local<Vec<usize>>,
) -> Result {
    for mut healths in units.contiguous_iter_mut()? {
        find_fallen(&healths, &mut fallen);
        for row in fallen.drain(..) {
            set_row(&mut healths, row, Health::FULL);
        }
    }
    Ok(())
}
// ANCHOR_END: scanned

// ANCHOR: find_fallen
fn find_fallen(healths: &[Health], fallen: &mut Vec<usize>) {
    const BLOCK: usize = 32;
    let has_fallen = |row: &usize| healths[*row].0 == 0;
    let (blocks, _) = healths.as_chunks::<BLOCK>();
    for (block, start) in blocks.iter().zip((0..).step_by(BLOCK)) {
        // Not `any`: a fixed length and no early exit make this a few vector steps.
        if block
            .iter()
            .fold(false, |any, health| any | (health.0 == 0))
        {
            fallen.extend((start..start + BLOCK).filter(has_fallen));
        }
    }
    fallen.extend((blocks.len() * BLOCK..healths.len()).filter(has_fallen));
}
// ANCHOR_END: find_fallen
