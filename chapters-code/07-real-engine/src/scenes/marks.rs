//! Finds what one frame marked, and which system marked it last.

use std::collections::{BTreeMap, HashMap, HashSet};

use bevy::{
    ecs::{change_detection::Tick, component::ComponentId, resource::IsResource},
    prelude::*,
};

#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Debug)]
pub struct Mark {
    pub is_resource: bool,
    pub system: String,
    pub type_name: String,
}

/// The types that were inserted in this frame. A command shares its tick with the next
/// system to run, which would otherwise get the blame.
#[derive(Resource, Default)]
struct Inserted(HashSet<ComponentId>);

pub(super) fn note_insertions(world: &mut World) {
    let note = |insert: On<Insert>, mut inserted: ResMut<Inserted>| {
        let inserted = inserted.bypass_change_detection();
        inserted.0.extend(insert.trigger().components);
    };
    world.init_resource::<Inserted>();
    let types = world.components().iter_registered().map(|info| info.id());
    let observer = Observer::new(note).with_components(types);
    world.spawn(observer);
}

/// Runs `input` and then a frame, and counts the values that they marked.
pub fn marks_in_frame(
    app: &mut App,
    input: impl FnOnce(&mut World),
) -> BTreeMap<Mark, usize> {
    app.world_mut().resource_mut::<Inserted>().0.clear();
    let before = app.world_mut().increment_change_tick();
    input(app.world_mut());
    // Or the frame's first system would share the tick of the input.
    let input_tick = app.world_mut().increment_change_tick();
    app.update();
    let world = app.world();
    let (now, systems) = (world.read_change_tick(), systems_by_tick(world));
    let inserted = &world.resource::<Inserted>().0;

    let mut marks = BTreeMap::new();
    for entity in world
        .iter_entities()
        .filter(|it| !it.contains::<Observer>())
    {
        for &id in entity.archetype().components() {
            let ticks = entity.get_change_ticks_by_id(id).expect("it has this type");
            if ticks.is_changed(before, now) {
                let system = match systems.get(&ticks.changed) {
                    _ if inserted.contains(&id) => "(a command)",
                    _ if ticks.changed == input_tick => "(the window system)",
                    Some(system) => system,
                    None => "(outside the schedules)",
                };
                let type_name = world.components().get_name(id).expect("it is in use");
                let mark = Mark {
                    is_resource: entity.contains::<IsResource>(),
                    system: system.to_owned(),
                    type_name: type_name.shortname().to_string(),
                };
                *marks.entry(mark).or_default() += 1;
            }
        }
    }
    marks
}

fn systems_by_tick(world: &World) -> HashMap<Tick, String> {
    let schedules = world.resource::<Schedules>().iter();
    schedules
        .flat_map(|(_, schedule)| schedule.systems().into_iter().flatten())
        .map(|(_, it)| (it.get_last_run(), it.name().shortname().to_string()))
        .collect()
}
