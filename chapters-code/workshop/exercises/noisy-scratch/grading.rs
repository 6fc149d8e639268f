mod solution;
mod starter;

use bevy::prelude::*;
use exercises::{
    game::Health,
    noisy_scratch::{Catapult, choose_target},
};

use crate::Systems;

graded!(exercises::noisy_scratch, "turned 60 times in 60 frames");

type Target = Option<Entity>;

/// Chooses quietly, and stores the choice if `is_news` says so of the old and the new.
fn aim(is_news: fn(Target, Target) -> bool) -> Systems {
    let aim = move |mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>| {
        let target = choose_target(&units, &mut Vec::new());
        if is_news(catapult.target, target) {
            catapult.target = target;
        }
    };
    aim.into_configs()
}

wrong!(
    keeping_a_lost_target,
    "should be nobody",
    aim(|old, new| new.is_some() && old != new)
);
wrong!(
    marking_an_empty_field,
    "target was the same",
    aim(|old, new| new.is_none() || old != new)
);
wrong!(
    marking_after_every_wound,
    "turned 3 times",
    (
        aim(|old, new| old != new),
        aim(|_, _| true).run_if(any_match_filter::<Changed<Health>>)
    )
);
wrong!(
    only_after_a_wound,
    "should be nobody",
    aim(|old, new| old != new).run_if(any_match_filter::<Changed<Health>>)
);
wrong!(
    only_while_someone_lives,
    "should be nobody",
    aim(|old, new| old != new).run_if(any_with_component::<Health>)
);

right!(a_new_buffer_each_frame, aim(|old, new| old != new));
right!(
    marking_afterwards,
    |mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>| {
        let quiet = catapult.bypass_change_detection();
        let target = choose_target(&units, &mut quiet.scratch);
        if std::mem::replace(&mut quiet.target, target) != target {
            catapult.set_changed();
        }
    }
);
right!(
    putting_the_tick_back,
    |mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>| {
        let (old, tick) = (catapult.target, catapult.last_changed());
        catapult.target = choose_target(&units, &mut catapult.scratch);
        if catapult.target == old {
            catapult.set_last_changed(tick);
        }
    }
);

fn aim_unseen(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    catapult.bypass_change_detection().target = choose_target(&units, &mut Vec::new());
}

fn always_assign(mut catapult: ResMut<Catapult>, units: Query<(Entity, &Health)>) {
    catapult.target = choose_target(&units, &mut Vec::new());
}

wrong!(always_bypassing, "did not turn", aim_unseen);
wrong!(quietening_only_the_buffer, "turned 60 times", always_assign);
