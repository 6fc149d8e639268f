//! The audit of a small game on `DefaultPlugins`. With `--release`, it prices the faults too.

use audit_walkthrough::scenes::walkthrough::{audited, priced};

fn main() {
    // Unoptimised, pricing would take minutes, and price the wrong program.
    if cfg!(debug_assertions) {
        harness::play!(audited);
    } else {
        harness::play!(audited, priced);
    }
}
