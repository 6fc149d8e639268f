//! What marks a change. Edit `src/experiment.rs` and watch `your_copy`.

use pitfalls::scenes::experiment::*;

fn main() {
    harness::play!(
        your_copy,
        same_value,
        only_asking,
        checking_first,
        through_mut,
        through_world
    );
}
