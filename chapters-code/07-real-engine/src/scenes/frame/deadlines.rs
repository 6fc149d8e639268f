//! How late a write shows, by where in the frame it is made.

use bevy::{
    asset::AssetEventSystems,
    camera::visibility::VisibilitySystems,
    ecs::schedule::{InternedSystemSet, IntoSystemSet},
    prelude::*,
    render::{RenderApp, render_asset::ExtractedAssets},
    sprite_render::{ExtractedSprite, ExtractedSprites, PreparedMaterial2d},
    text::{TextLayoutInfo, detect_text_needs_rerender},
    ui::UiSystems,
};

use crate::scenes::stage::{Stage, on_stage};

/// A kind of write, and how to tell that Bevy has acted on it.
struct Case {
    written: &'static str,
    reader: (&'static str, InternedSystemSet),
    spawn: fn(&mut World) -> Entity,
    write: fn(EntityWorldMut),
    shows: fn(&App, Entity) -> bool,
}

/// Pairs a set or system with its name.
macro_rules! named {
    ($reader:path) => {
        (stringify!($reader), $reader.into_system_set().intern())
    };
}

/// The write that is due in this frame.
#[derive(Resource)]
struct Due {
    written: &'static str,
    place: Place,
    entity: Entity,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Before,
    After,
    Last,
}

pub fn deadlines() {
    on_stage(|stage| {
        for case in cases() {
            let (written, write, (_, reader)) = (case.written, case.write, case.reader);
            let writer = |place| {
                move |world: &mut World| {
                    if let Some(due) = world.get_resource::<Due>()
                        && (due.written, due.place) == (written, place)
                    {
                        write(world.entity_mut(due.entity));
                        world.remove_resource::<Due>();
                    }
                }
            };
            stage
                .add_systems(PostUpdate, writer(Place::Before).before(reader))
                .add_systems(PostUpdate, writer(Place::After).after(reader))
                .add_systems(Last, writer(Place::Last));
        }
        info!("{:15}{:40}before  after  Last", "Written", "Reader");
        for case in cases() {
            let [before, after, last] = [Place::Before, Place::After, Place::Last]
                .map(|place| frames_late(stage, &case, place));
            let (written, (reader, _)) = (case.written, case.reader);
            info!("{written:15}{reader:40}{before:<8}{after:<7}{last}");
        }
    });
}

fn frames_late(stage: &mut Stage, case: &Case, place: Place) -> usize {
    let entity = (case.spawn)(stage.world_mut());
    (0..2).for_each(|_| stage.update());
    assert!(!(case.shows)(stage, entity), "nothing is written yet");
    let written = case.written;
    stage.insert_resource(Due {
        written,
        place,
        entity,
    });
    let late = (0..4).position(|_| {
        stage.update();
        (case.shows)(stage, entity)
    });
    late.expect("no write is lost")
}

fn cases() -> [Case; 6] {
    let sprite = |world: &mut World| world.spawn(Sprite::sized(Vec2::ONE)).id();
    let has_two_glyphs =
        |app: &App, it| app.world().get::<TextLayoutInfo>(it).unwrap().glyphs.len() == 2;
    [
        Case {
            written: "TextSpan",
            reader: named!(detect_text_needs_rerender),
            spawn: |world| {
                world
                    .spawn((Text::new(""), children![TextSpan::new("1")]))
                    .id()
            },
            write: |root| {
                let span = root.get::<Children>().unwrap()[0];
                root.into_world_mut()
                    .entity_mut(span)
                    .insert(TextSpan::new("11"));
            },
            shows: has_two_glyphs,
        },
        Case {
            written: "Text",
            reader: named!(UiSystems::Content),
            spawn: |world| world.spawn(Text::new("1")).id(),
            write: |mut label| label.get_mut::<Text>().unwrap().push('1'),
            shows: has_two_glyphs,
        },
        Case {
            written: "Node",
            reader: named!(UiSystems::Layout),
            spawn: |world| world.spawn(Node::default()).id(),
            write: |mut bar| bar.get_mut::<Node>().unwrap().width = px(9),
            shows: |app, bar| app.world().get::<ComputedNode>(bar).unwrap().size.x == 9.0,
        },
        Case {
            written: "Transform",
            reader: named!(TransformSystems::Propagate),
            spawn: sprite,
            write: |mut unit| unit.get_mut::<Transform>().unwrap().translation.x = 9.0,
            shows: |app, unit| drawn(app, unit).unwrap().transform.translation().x == 9.0,
        },
        Case {
            written: "Visibility",
            reader: named!(VisibilitySystems::VisibilityPropagate),
            spawn: sprite,
            write: |mut unit| *unit.get_mut().unwrap() = Visibility::Hidden,
            shows: |app, unit| drawn(app, unit).is_none(),
        },
        Case {
            written: "ColorMaterial",
            reader: named!(AssetEventSystems),
            spawn: |world| {
                let material = world.add_asset::<ColorMaterial>(Color::WHITE);
                world
                    .spawn((Transform::IDENTITY, MeshMaterial2d(material)))
                    .id()
            },
            write: |mut unit| {
                let id = unit.get::<MeshMaterial2d<ColorMaterial>>().unwrap().id();
                let mut materials = unit.resource_mut::<Assets<ColorMaterial>>();
                materials.get_mut(id).unwrap().color = Color::BLACK;
            },
            shows: |app, _| {
                type Copied = ExtractedAssets<PreparedMaterial2d<ColorMaterial>>;
                let render_world = app.sub_app(RenderApp).world();
                !render_world.resource::<Copied>().modified.is_empty()
            },
        },
    ]
}

/// The sprite as the renderer got it on the last frame.
pub fn drawn(app: &App, entity: Entity) -> Option<&ExtractedSprite> {
    let render_world = app.sub_app(RenderApp).world();
    let mut sprites = render_world.resource::<ExtractedSprites>().sprites.iter();
    sprites.find(|sprite| sprite.main_entity == entity)
}
