// error[E0599]: no method named `is_changed` found
use bevy::prelude::*;

// ANCHOR: local
fn count_hits(hits: Local<u32>) {
    if hits.is_changed() {
        info!("{} hits", *hits);
    }
}
// ANCHOR_END: local

fn main() {
    App::new().add_systems(Update, count_hits);
}
