//! One resource for all the options, and a field copied out of it.

use resources::scenes::split_settings::*;

fn main() {
    harness::play!(one_resource, copied_out);
}
