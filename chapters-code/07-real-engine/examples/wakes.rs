//! Which of Bevy's systems an equal write wakes.

use real_engine::scenes::wakes::*;

fn main() {
    harness::play!(text, layout, assets, solids, harmless, image_in_material);
}
