//! Scenes of the example `frame`: what Bevy marks, when it reads, and what it extracts.

mod deadlines;
mod idle;
mod input;
mod late;
mod mouse;
mod render_world;
mod scenery;

pub use deadlines::{deadlines, drawn};
pub use idle::{idle, idle_resources, mouse_moving};
pub use input::{held_button, widget_button, window};
pub use late::{late_material, late_spawn, nameplate};
pub use render_world::{extracted, hidden_edit, shields};
pub use scenery::{static_trees, viewport_font, visibility};
