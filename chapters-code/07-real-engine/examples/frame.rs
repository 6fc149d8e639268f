//! What Bevy marks by itself, when it reads, and what it extracts.

use real_engine::scenes::frame::*;

fn main() {
    harness::play!(idle, idle_resources, mouse_moving);
    harness::play!(window, held_button, widget_button);
    harness::play!(visibility, static_trees, viewport_font);
    harness::play!(deadlines, nameplate, late_spawn, late_material);
    harness::play!(extracted, hidden_edit, shields);
}
