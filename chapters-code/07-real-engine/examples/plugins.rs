//! Two-way sync and rollback.

use real_engine::scenes::plugins::*;

fn main() {
    harness::play!(echo, no_echo, restored_stamp, replayed);
}
