//! A row that is stamped by hand while its table's summary is not. On `bevy_ecs` 0.20.

use anyhow::ensure;
use exercises::{Verdict, game::FULL_HEALTH};
use summary_ticks::{
    bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor},
    components::Health,
    readers::for_each_changed,
};

const ARMY: usize = 100;
const WOUNDED: u32 = 90;

fn count_redrawn_bars(units: Query<(Entity, Ref<Health>)>) -> usize {
    let mut redrawn = 0;
    for_each_changed(&units, |_, _| redrawn += 1);
    redrawn
}

pub fn check(add_systems: fn(&mut Schedule)) -> Verdict {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    add_systems(&mut schedule);
    let mut world = World::new();
    world.spawn_batch([Health(FULL_HEALTH); ARMY - 1]);
    let goblin = world.spawn(Health(WOUNDED)).id();
    for frame in 1..=15 {
        schedule.run(&mut world);
        let expected = FULL_HEALTH.min(WOUNDED + frame);
        let health = world.get(goblin).map_or(0, |health: &Health| health.0);
        ensure!(
            health == expected,
            "After frame {frame}, the goblin has {health} health and should have {expected}."
        );
        let redrawn = world
            .run_system_cached(count_redrawn_bars)
            .expect("a query is always valid");
        let changed = match frame {
            1 => ARMY,
            _ => usize::from(WOUNDED + frame <= FULL_HEALTH),
        };
        ensure!(
            redrawn >= changed,
            "On frame {frame} the goblin healed to {health}, but its bar was not redrawn."
        );
        ensure!(
            redrawn == changed,
            "On frame {frame}, {changed} of {ARMY} units healed, but {redrawn} were marked."
        );
    }
    Ok(())
}
