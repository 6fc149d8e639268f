// error[E0599]: no method named `add_startup_system`
use bevy::prelude::*;

fn main() {
    App::new().add_startup_system(|| {});
}
