//! Seeded games whose culprits keep their own count of their faults.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use bevy::{
    ecs::{
        change_detection::Tick,
        schedule::{
            MultiThreadedExecutor, ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor,
        },
        system::{ScheduleSystem, SystemChangeTick},
    },
    prelude::*,
};
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin, Fault, Writer};
use fastrand::Rng;
use harness::FRAME_TIME;

use crate::game::{Health, audit};

const ACTORS: usize = 12;
const FRAMES: u32 = 8;

#[derive(Component)]
struct Goblin;

#[derive(Component)]
#[component(storage = "SparseSet")]
struct Stunned;

#[derive(EntityEvent)]
struct Summons(Entity);

#[derive(Default)]
struct Diary {
    faults: BTreeMap<(Fault, Writer), u64>,
    /// All that the systems could observe, in the order that they ran.
    sights: Vec<(Writer, Tick, u32, Tick)>,
}

/// Writes to some of the values that it is shown.
#[derive(Clone)]
struct Actor {
    /// How the audit should refer to it.
    writer: Writer,
    fault: Option<Fault>,
    rng: Arc<Mutex<Rng>>,
    diary: Arc<Mutex<Diary>>,
}

impl Actor {
    fn act(&self, units: &mut dyn Iterator<Item = Mut<Health>>, now: Tick) {
        for mut health in units {
            let changed = health.last_changed();
            let sight = (self.writer.clone(), now, health.0, changed);
            self.diary.lock().unwrap().sights.push(sight);
            if self.rng.lock().unwrap().u8(..4) > 0 {
                continue;
            }
            // A fault on top of a change that no system can have seen yet does no
            // harm, and is not reported.
            let is_settled = now.get() - changed.get() > ACTORS as u32;
            match self.fault {
                // Two of these cancel out, which is no fault.
                None => health.0 ^= 1,
                Some(_) if !is_settled => continue,
                Some(Fault::Redundant) => health.set_changed(),
                Some(_) => health.bypass_change_detection().0 ^= 1,
            }
            if let Some(fault) = self.fault {
                let faults = &mut self.diary.lock().unwrap().faults;
                *faults.entry((fault, self.writer.clone())).or_default() += 1;
            }
        }
    }

    fn act_on_world(&self, world: &mut World) {
        let now = world.change_tick();
        self.act(&mut world.query::<&mut Health>().iter_mut(world), now);
    }
}

fn named<M>(
    name: &str,
    system: impl SystemParamFunction<M, In = (), Out = ()>,
) -> ScheduleConfigs<ScheduleSystem>
where
    M: 'static,
{
    IntoSystem::into_system(system)
        .with_name(name.to_owned())
        .into_configs()
}

/// A system that writes through `actor` in one of seven ways.
fn cast(
    way: u8,
    name: &str,
    mut actor: Actor,
    world: &mut World,
) -> ScheduleConfigs<ScheduleSystem> {
    let during = Some(name.to_owned());
    actor.writer = match way {
        0..=3 => Writer::System(name.to_owned()),
        4 => Writer::Commands(name.to_owned()),
        _ => Writer::Unknown { during },
    };
    match way {
        0 => named(
            name,
            move |mut units: Query<&mut Health>, tick: SystemChangeTick| {
                actor.act(&mut units.iter_mut(), tick.this_run());
            },
        ),
        // These two can run at the same time, on rows of the same table.
        1 => named(
            name,
            move |mut units: Query<&mut Health, With<Stunned>>,
                  tick: SystemChangeTick| {
                actor.act(&mut units.iter_mut(), tick.this_run());
            },
        ),
        2 => named(
            name,
            move |mut units: Query<&mut Health, Without<Stunned>>,
                  tick: SystemChangeTick| {
                actor.act(&mut units.iter_mut(), tick.this_run());
            },
        ),
        3 => IntoSystem::into_system(move |world: &mut World| actor.act_on_world(world))
            .with_name(name.to_owned())
            .into_configs(),
        4 => named(name, move |mut commands: Commands| {
            let actor = actor.clone();
            commands.queue(move |world: &mut World| actor.act_on_world(world));
        }),
        5 => {
            let one_shot =
                world.register_system(move |world: &mut World| actor.act_on_world(world));
            named(name, move |mut commands: Commands| {
                commands.run_system(one_shot)
            })
        }
        _ => {
            let observer = move |_: On<Summons>,
                                 mut units: Query<&mut Health>,
                                 tick: SystemChangeTick| {
                actor.act(&mut units.iter_mut(), tick.this_run());
            };
            let target = world.spawn_empty().observe(observer).id();
            named(name, move |mut commands: Commands| {
                commands.trigger(Summons(target))
            })
        }
    }
}

/// Spawns and despawns units, and moves them between archetypes.
fn churn(mut rng: Rng) -> impl FnMut(Query<Entity, With<Health>>, Commands) {
    move |units, mut commands| {
        commands.spawn(Health(0));
        for unit in &units {
            let mut unit = commands.entity(unit);
            match rng.u8(..16) {
                0 => unit.despawn(),
                1 => _ = unit.insert(Goblin),
                2 | 3 => _ = unit.insert(Stunned),
                4 => _ = unit.remove::<(Goblin, Stunned)>(),
                _ => {}
            }
        }
    }
}

/// Plays a game, and adds the audit before frame `audit_from`.
fn play(seed: u64, threaded: bool, audit_from: Option<u32>) -> (App, Diary) {
    let mut rng = Rng::with_seed(seed);
    let diary = Arc::new(Mutex::new(Diary::default()));
    let mut app = harness::app();
    // In every game, because any new resource shifts Bevy's archetype ids, and with
    // them the order in which a query visits archetypes.
    app.init_resource::<ChangeAudit>();
    app.insert_resource(Time::<Fixed>::from_duration(FRAME_TIME * 2 / 3));
    app.world_mut().spawn_batch(vec![Health(0); 12]);

    let schedules = [FixedUpdate.intern(), Update.intern(), Last.intern()];
    for schedule in schedules {
        let mut systems = Vec::new();
        for index in 0..ACTORS / schedules.len() {
            let faults = [None, None, Some(Fault::Redundant), Some(Fault::Silent)];
            let actor = Actor {
                writer: Writer::Unknown { during: None },
                fault: rng.choice(faults).unwrap(),
                rng: Arc::new(Mutex::new(rng.fork())),
                diary: diary.clone(),
            };
            let name = format!("{schedule:?}_{index}");
            let system = cast(rng.u8(..7), &name, actor, app.world_mut());
            let mut coin = rng.fork();
            systems.push(system.run_if(move || coin.u8(..4) > 0));
        }
        let mut next = || systems.pop().unwrap();
        let systems = (next(), next(), (next(), next()).chain(), churn(rng.fork()));
        app.add_systems(
            schedule,
            if rng.bool() {
                systems.chain()
            } else {
                systems.into_configs()
            },
        );
    }
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        if threaded && schedules.contains(&schedule.label()) {
            schedule.set_executor(MultiThreadedExecutor::new());
        } else {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }

    for frame in 0..FRAMES {
        if audit_from == Some(frame) {
            app.add_plugins(ChangeAuditPlugin::<Health>::default());
        }
        app.update();
    }
    let diary = std::mem::take(&mut *diary.lock().unwrap());
    (app, diary)
}

fn assert_every_fault_is_laid_at_the_right_door(threaded: bool) {
    let mut total = 0;
    for seed in 0..seeds() {
        let (app, diary) = play(seed, threaded, Some(0));
        let mut found = BTreeMap::new();
        for finding in audit(&app).findings() {
            *found.entry((finding.fault, finding.writer)).or_default() += finding.count;
        }
        assert_eq!(found, diary.faults, "seed {seed}");
        total += found.values().sum::<u64>();
    }
    assert!(total > 20 * seeds(), "only {total} faults were planted");
}

/// Set `AUDIT_SEEDS` for a longer search.
fn seeds() -> u64 {
    let seeds = std::env::var("AUDIT_SEEDS");
    seeds.map_or(12, |seeds| {
        seeds.parse().expect("AUDIT_SEEDS is a whole number")
    })
}

#[test]
fn the_findings_equal_the_planted_faults_on_one_thread() {
    assert_every_fault_is_laid_at_the_right_door(false);
}

#[test]
fn the_findings_equal_the_planted_faults_on_many_threads() {
    assert_every_fault_is_laid_at_the_right_door(true);
}

#[test]
fn systems_see_the_same_order_values_and_ticks_with_the_audit() {
    for seed in 0..seeds() / 2 {
        let [without, from_the_start, from_later] =
            [None, Some(0), Some(3)].map(|from| play(seed, false, from).1.sights);
        assert!(without.len() > 100);
        assert!(without == from_the_start, "seed {seed}");
        assert!(without == from_later, "seed {seed}, added late");
    }
}
