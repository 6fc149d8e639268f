// error[E0425]: cannot find type `Input`
use bevy::prelude::*;

fn main() {
    App::new().init_resource::<Input<KeyCode>>();
}
