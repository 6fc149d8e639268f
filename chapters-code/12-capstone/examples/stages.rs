//! How many bars each stage updates, and what the audit says about it.

use capstone::scenes::stages::*;

fn main() {
    harness::play!(false_change, audited, idiomatic, switched);
}
