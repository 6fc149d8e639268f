//! Scenes of the example `wakes`: the work that one write causes.

mod textures;
mod work;

use bevy::prelude::*;

pub use textures::image_in_material;
pub use work::{Work, work_of};

use super::stage::on_stage;
use crate::prices::{Writer, scene};

pub fn text() {
    report(&["Text", "TextSpan", "TextFont", "Text2d"]);
}

pub fn layout() {
    report(&["Node", "Node with text", "ImageNode"]);
}

pub fn assets() {
    report(&[
        "ColorMaterial",
        "Mesh",
        "Image",
        "Mesh2d",
        "One shared Mesh",
    ]);
}

pub fn solids() {
    report(&[
        "StandardMaterial",
        "Mesh3d",
        "Transform in 3D",
        "PointLight",
    ]);
}

pub fn harmless() {
    let ui = ["TextColor", "BackgroundColor", "UiTransform"];
    report(&[ui, ["Visibility", "Sprite", "Transform"]].concat());
}

/// Logs the work that an equal write to each type adds to a frame.
fn report(names: &[&str]) {
    for name in names {
        let [idle, equal] =
            on_stage(|stage| work_of(stage, scene(name), [Writer::None, Writer::Equal]));
        info!("{name}");
        let extra: Vec<_> = equal.difference(&idle).collect();
        if extra.is_empty() {
            info!("  (nothing)");
        }
        for (system, work) in extra {
            let (system, _generics) = system.split_once('<').unwrap_or((system, ""));
            info!("  {system:50} {work}");
        }
    }
}
