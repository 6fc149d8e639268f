// error[E0599]: no method named `elapsed_seconds`
use bevy::prelude::*;

fn main() {
    Time::<()>::default().elapsed_seconds();
}
