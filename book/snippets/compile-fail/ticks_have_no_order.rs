// error[E0369]: binary operation `>` cannot be applied to type
use bevy::ecs::change_detection::Tick;

// ANCHOR: greater
fn is_news(changed: Tick, last_run: Tick) -> bool {
    changed > last_run
}
// ANCHOR_END: greater

fn main() {
    is_news(Tick::new(2), Tick::new(1));
}
