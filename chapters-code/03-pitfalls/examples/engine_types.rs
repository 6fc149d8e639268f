//! Transforms, hierarchy, input, states and assets.

use pitfalls::scenes::engine_types::*;

fn main() {
    harness::play!(
        spawned_at_origin,
        following_camera,
        moved_child,
        last_child,
        last_child_noticed,
        same_parent,
        held_key,
        same_state,
        state_set_once,
        edited_asset,
        borrowed_asset,
        inspected_asset
    );
}
