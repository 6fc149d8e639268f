//! Resources through the `World`, and as components.

use resources::scenes::resource_entities::*;

fn main() {
    harness::play!(
        write_late_in_a_frame,
        filter_and_observer,
        read_in_scope,
        read_from_copy,
        spawned_on_units,
        immutable_resource,
        clearing_the_level
    );
}
