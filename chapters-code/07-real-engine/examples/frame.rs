//! What Bevy marks by itself, when it reads, and what it extracts.

use real_engine::scenes::frame::*;

fn main() {
    harness::play!(
        idle,
        idle_resources,
        mouse_moving,
        window,
        held_button,
        widget_button,
        visibility,
        static_trees,
        viewport_font,
        deadlines,
        nameplate,
        late_spawn,
        late_material,
        extracted,
        hidden_edit,
        shields
    );
}
