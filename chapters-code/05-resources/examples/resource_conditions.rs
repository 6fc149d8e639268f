//! Run conditions on resources, alone and combined.

use resources::scenes::resource_conditions::*;

fn main() {
    harness::play!(family, change_while_paused, either_of_two, wakes_itself);
}
