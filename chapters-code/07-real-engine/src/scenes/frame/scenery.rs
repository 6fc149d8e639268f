//! What Bevy marks on sprites and labels that the game leaves alone, or nearly.

use bevy::{
    prelude::*, text::TextLayoutInfo, transform::systems::StaticTransformOptimizations,
};
use harness::RunFrames;

use crate::scenes::stage::{Stage, on_stage};

pub fn visibility() {
    on_stage(|stage| {
        let knight = spawn_armed_knight(stage);
        let watchers = (
            log_changed::<Visibility>,
            log_changed::<InheritedVisibility>,
            log_changed::<ViewVisibility>,
        );
        stage.add_systems(Last, watchers.chain()).settle();

        let mut after = |step: &str, edit: fn(EntityWorldMut)| {
            info!("{step}");
            edit(stage.world_mut().entity_mut(knight));
            stage.run_frames(1);
        };
        after("Nothing is written.", |_| {});
        after(
            "The knight's Visibility is set to what it was.",
            |mut knight| {
                knight.insert(Visibility::Inherited);
            },
        );
        after("He walks off the screen.", |mut knight| {
            knight.insert(Transform::from_xyz(5000.0, 0.0, 0.0));
        });
        after("He is hidden.", |mut knight| {
            knight.insert(Visibility::Hidden);
        });
    });
}

pub fn static_trees() {
    use StaticTransformOptimizations::{Disabled, Enabled};
    on_stage(|stage| {
        spawn_armed_knight(stage);
        stage.spawn((Name::new("rock"), Sprite::default()));
        stage
            .add_systems(Last, log_changed::<GlobalTransform>)
            .settle();
        for setting in [Disabled, Enabled] {
            info!("{setting:?}");
            stage.insert_resource(setting).run_frames(2);
        }
    });
}

pub fn viewport_font() {
    on_stage(|stage| {
        for size in [FontSize::Px(20.0), FontSize::Vh(3.0)] {
            let label = |kind| {
                let name = Name::new(format!("{kind} at {size:?}"));
                (name, TextFont::from_font_size(size))
            };
            stage.spawn((label("Text"), Text::new("Knight")));
            stage.spawn((label("Text2d"), Text2d::new("Knight")));
        }
        stage.add_systems(Last, log_changed::<TextLayoutInfo>);
        stage.settle().run_frames(3);
    });
}

fn spawn_armed_knight(stage: &mut Stage) -> Entity {
    let sprite = |name| (Name::new(name), Sprite::sized(Vec2::splat(10.0)));
    stage.spawn((sprite("knight"), children![sprite("sword")]))
}

fn log_changed<T: Component>(changed: Query<&Name, Changed<T>>) {
    let names: Vec<_> = changed.iter().sort::<&Name>().map(Name::as_str).collect();
    if !names.is_empty() {
        info!("Changed<{}>: {}", ShortName::of::<T>(), names.join(", "));
    }
}
