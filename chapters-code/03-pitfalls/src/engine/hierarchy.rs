//! Following what each unit holds.

use bevy::prelude::*;

// ANCHOR: list_equipment
pub fn list_equipment(
    units: Query<(&Name, &Children), Changed<Children>>,
    names: Query<&Name>,
) {
    for (name, children) in &units {
        let items = children.iter().filter_map(|item| names.get(item).ok());
        let items: Vec<_> = items.map(Name::as_str).collect();
        info!("{name} holds {}", items.join(", "));
    }
}
// ANCHOR_END: list_equipment

// ANCHOR: empty_handed
pub fn list_empty_handed(
    mut emptied: RemovedComponents<Children>,
    // Leaves out units that are gone, or have picked something up since.
    childless: Query<&Name, Without<Children>>,
) {
    for name in emptied.read().filter_map(|unit| childless.get(unit).ok()) {
        info!("{name} holds nothing");
    }
}
// ANCHOR_END: empty_handed
