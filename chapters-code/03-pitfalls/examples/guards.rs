//! Writers with and without a comparison.

use pitfalls::scenes::guards::*;

fn main() {
    harness::play!(
        unguarded,
        guarded,
        not_a_number,
        always_a_number,
        old_value,
        one_field,
        slider_in_place,
        slider_through_mut,
        slider_on_a_copy
    );
}
