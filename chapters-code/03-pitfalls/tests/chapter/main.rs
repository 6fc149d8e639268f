//! One test binary for the chapter, because each one links Bevy again.

mod assets;
mod derived;
mod experiment;
mod guards;
mod hierarchy;
mod input;
mod regeneration;
mod states;
mod transforms;
mod unseen;

use bevy::{ecs::component::Mutable, prelude::*};

/// The entities whose `T` matches `Changed` because of `edit`, by index.
fn marked_by<T: Component>(
    world: &mut World,
    edit: impl FnOnce(&mut World),
) -> Vec<Entity> {
    world.clear_trackers();
    edit(world);
    let mut changed = world.query_filtered::<Entity, Changed<T>>();
    let mut marked: Vec<_> = changed.iter(world).collect();
    marked.sort_by_key(|entity| entity.index_u32());
    marked
}

/// The number of `Changed` matches after `edit`, and the value that it leaves.
fn after_edit<T>(value: T, edit: fn(Mut<T>)) -> (usize, T)
where
    T: Component<Mutability = Mutable>,
{
    let mut world = World::new();
    let unit = world.spawn(value).id();
    let marked = marked_by::<T>(&mut world, |world| edit(world.get_mut(unit).unwrap()));
    (marked.len(), world.entity_mut(unit).take().unwrap())
}
