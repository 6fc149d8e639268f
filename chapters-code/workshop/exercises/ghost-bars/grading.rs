mod solution;
mod starter;

use bevy::prelude::*;
use exercises::game::*;

use crate::Bars;

graded!(exercises::ghost_bars, "bars for 10 units");

fn erase(mut dead: RemovedComponents<Health>, mut bars: Bars) {
    dead.read().for_each(|unit| bars.erase(unit));
}

wrong!(a_shorter_fixed_step, "leave the clocks", app => app
    .add_systems(FixedUpdate, erase)
    .add_systems(Startup, |mut time: ResMut<Time<Fixed>>| time.set_timestep_hz(200.0)));
wrong!(a_faster_clock, "leave the clocks", app => app
    .add_systems(FixedUpdate, erase)
    .add_systems(Startup, |mut time: ResMut<Time<Virtual>>| time.set_relative_speed(4.0)));
wrong!(
    one_each_frame,
    "kept theirs",
    |mut dead: RemovedComponents<Health>, mut bars: Bars| {
        dead.read().take(1).for_each(|unit| bars.erase(unit));
    }
);
wrong!(
    only_while_someone_lives,
    "kept theirs",
    erase.run_if(any_with_component::<Health>)
);
wrong!(
    only_when_the_army_shrinks,
    "kept theirs",
    erase.run_if(|units: Query<&Health>, mut before: Local<usize>| {
        std::mem::replace(&mut *before, units.count()) > units.count()
    })
);

right!(a_hook, app => app.world_mut().register_component_hooks::<Health>().on_remove(
    |mut world, removal| world.resource_mut::<HealthBars>().erase(removal.entity)
));
right!(gathered_each_frame_and_erased_in_the_fixed_step, app => {
    #[derive(Resource, Default)]
    struct Dead(Vec<Entity>);
    app.init_resource::<Dead>()
        .add_systems(Update, |mut removed: RemovedComponents<Health>, mut dead: ResMut<Dead>| {
            dead.0.extend(removed.read());
        })
        .add_systems(FixedUpdate, |mut dead: ResMut<Dead>, mut bars: Bars| {
            dead.0.drain(..).for_each(|unit| bars.erase(unit));
        })
});
right!(
    a_roll_call,
    |units: Query<Entity, With<Health>>,
     mut bars: Bars,
     mut known: Local<Vec<Entity>>| {
        known
            .iter()
            .filter(|&&it| !units.contains(it))
            .for_each(|&it| bars.erase(it));
        *known = units.iter().collect();
    }
);

fn erase_the_living(units: Query<Entity, With<Health>>, mut bars: Bars) {
    units.iter().for_each(|unit| bars.erase(unit));
}

wrong!(erasing_every_bar, "has no bar", erase_the_living);
