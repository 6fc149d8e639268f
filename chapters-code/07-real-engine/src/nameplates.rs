//! UI that follows a unit without trailing it.

use bevy::{camera::CameraUpdateSystems, prelude::*, ui::UiSystems};

/// The unit that this node floats over.
#[derive(Component)]
pub struct Over(pub Entity);

// ANCHOR: pin
pub fn plugin(app: &mut App) {
    let pin_plates = pin_plates.after(CameraUpdateSystems);
    app.add_systems(PostUpdate, pin_plates.before(UiSystems::Layout));
}

fn pin_plates(
    mut plates: Query<(&Over, &mut UiTransform)>,
    camera: Single<(Entity, &Camera), With<IsDefaultUiCamera>>,
    transforms: TransformHelper,
) -> Result {
    let (eye, camera) = *camera;
    let eye = transforms.compute_global_transform(eye)?;
    for (over, mut plate) in &mut plates {
        if let Ok(unit) = transforms.compute_global_transform(over.0)
            && let Ok(spot) = camera.world_to_viewport(&eye, unit.translation())
        {
            plate.translation = Val2::px(spot.x, spot.y);
        }
    }
    Ok(())
}
// ANCHOR_END: pin
