//! Writes that Bevy cannot see, and derived data that falls behind.

use pitfalls::scenes::unseen::*;

fn main() {
    harness::play!(
        bypassed_transform,
        cooldown,
        atomic,
        other_thread,
        foreign_call,
        missing_inputs,
        late_asset,
        stale_index,
        hooked_index
    );
}
