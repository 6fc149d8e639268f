//! Remedies for a reader that sleeps while the counter goes round.

use bevy::{
    ecs::{
        change_detection::{CheckChangeTicks, Tick},
        schedule::ScheduleLabel,
    },
    prelude::*,
};
use harness::fast_forward;

use super::game::*;

pub const TRIALS: &[Trial] =
    &[a_schedule_of_its_own_and_a_clamped_tick_see_a_fresh_change];

fn a_schedule_of_its_own_and_a_clamped_tick_see_a_fresh_change(game: &mut Game) {
    #[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
    struct Roster;
    #[derive(Resource)]
    struct LastSave(Tick);

    fn clamp(check: On<CheckChangeTicks>, mut last_save: ResMut<LastSave>) {
        last_save.0.check_tick(*check);
    }
    let goblin = game.goblin();
    game.spawn(Observer::new(clamp));
    let world = game.add(Roster, cap::<Changed<Health>>).world_mut();
    world.run_schedule(Roster);
    let now = world.change_tick();
    world.insert_resource(LastSave(now));

    // Unclamped, both would seem to be from after the hit.
    fast_forward(world, (1 << 32) - 5_000);
    world.entity_mut(goblin).insert(Health(70));
    fast_forward(world, 6_000);

    let health = world.entity(goblin).get_ref::<Health>().unwrap();
    assert!(!health.is_changed_after(now));
    assert!(health.is_changed_after(world.resource::<LastSave>().0));
    world.insert_resource(Seen(0));
    world.run_schedule(Roster);
    assert_eq!(world.resource::<Seen>().0, 1);
}
