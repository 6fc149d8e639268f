//! Writes that Bevy cannot see, and how to report them.

use pitfalls::scenes::unseen::*;

fn main() {
    harness::play!(
        bypassed_transform,
        cooldown,
        atomic,
        other_thread,
        foreign_call
    );
}
