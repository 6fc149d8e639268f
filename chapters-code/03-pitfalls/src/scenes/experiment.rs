//! What counts as a change, and what does not.

use std::any::TypeId;

use bevy::{prelude::*, reflect::TypeRegistry};
use harness::{RunFrames, on_frames};

use super::{hit_goblin, lone, skirmish};
use crate::{
    experiment::cap_health,
    health::Health,
    survey::{Bag, survey},
};

fn hit_on_frame_3() -> App {
    let mut app = skirmish();
    let hit = hit_goblin.run_if(on_frames([3]));
    app.add_systems(Update, (hit, cap_health).chain());
    app
}

pub fn your_copy() {
    hit_on_frame_3().run_frames(5);
}

/// What `your_copy` logs once the line in `cap_health` is switched on.
pub fn same_value() {
    #[expect(clippy::self_assignment, reason = "the fault on show")]
    fn assign_to_itself(mut units: Query<&mut Health>) {
        for mut health in &mut units {
            *health = *health;
        }
    }
    hit_on_frame_3()
        .add_systems(Update, assign_to_itself.after(cap_health))
        .run_frames(5);
}

#[derive(Resource)]
struct Score(u32);

pub fn only_asking() {
    // ANCHOR: only_asking
    fn only_read(mut units: Query<&mut Health>, score: ResMut<Score>) {
        for health in &mut units {
            info!("read health {} and score {}", health.0, score.0);
        }
    }
    // ANCHOR_END: only_asking
    let redraw = (|| info!("score redrawn")).run_if(resource_changed::<Score>);
    let (mut app, _) = lone("knight", Health::FULL);
    app.insert_resource(Score(0))
        .add_systems(Update, only_read)
        .add_systems(Last, redraw)
        .run_frames(3);
}

pub fn checking_first() {
    // ANCHOR: checking_first
    fn check_then_write(mut units: Query<&mut Health>) {
        for mut health in &mut units {
            if !health.is_changed() {
                info!("is_changed() is false, so write");
                *health = Health::FULL;
            }
        }
    }
    // ANCHOR_END: checking_first
    let (mut app, _) = lone("knight", Health::FULL);
    app.add_systems(Update, check_then_write).run_frames(3);
}

pub fn through_mut() {
    survey! { |bag|
        bag.len(),
        bag.iter(),
        bag.is_sorted(),
        bag.sort(),
        bag.iter_mut(),
        bag.get_mut(99),
        bag.retain(|_| true),
        &mut *bag,
        &mut bag.0,
        &raw mut bag.0,
        bag.as_mut(),
        bag.into_inner(),
        bag.reborrow(),
        bag.as_deref_mut(),
        bag.filter_map_unchanged(|bag| bag.first_mut()),
        Some(bag).as_mut(),
        Some(bag).as_deref(),
        Some(bag).as_deref_mut(),
    }
}

pub fn through_world() {
    survey! { |world, unit|
        world.get_mut::<Bag>(unit),
        world.query::<&mut Bag>().iter_mut(world).sort::<Entity>().count(),
        world.entity_mut(unit).entry::<Bag>().or_default(),
        world.entity_mut(unit).entry::<Bag>().and_modify(|_| {}),
        world.modify_component(unit, |_: &mut Bag| {}),
        world.entity_mut(unit).insert(Bag::packed()),
        world.entity_mut(unit).insert_if_new(Bag::packed()),
        reflect_bag().reflect_mut(world.entity_mut(unit)),
        reflect_bag().apply(world.entity_mut(unit), &Bag::packed()),
    }
}

fn reflect_bag() -> ReflectComponent {
    let mut registry = TypeRegistry::empty();
    registry.register::<Bag>();
    let reflect = registry.get_type_data::<ReflectComponent>(TypeId::of::<Bag>());
    reflect.expect("`Bag` reflects `Component`").clone()
}
