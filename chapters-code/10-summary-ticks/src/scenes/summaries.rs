//! What the summary tick says after each kind of event.

use bevy_ecs::{prelude::*, system::RunSystemOnce};
use tracing::info;

use crate::{
    components::{Health, InCombat, PlainHealth},
    readers::{by_filter, by_summary},
    writers::{stamp_by_hand, write_row},
};

/// Each table's length and summary.
fn summaries<T: Component>(units: Query<Ref<T>>) -> Result<String> {
    let tables = units.contiguous_iter()?.map(|column| {
        let (values, ticks) = ContiguousRef::split(column);
        format!(
            "{} rows: {:?}",
            values.len(),
            ticks.summary_tick_is_changed()
        )
    });
    Ok(tables.collect::<Vec<_>>().join(", "))
}

/// 1,000 units, which every reader has already seen.
struct Army {
    world: World,
    units: Vec<Entity>,
    report: fn(&mut World) -> String,
}

impl Army {
    fn of<T: Component + Copy>(health: T) -> Self {
        let mut world = World::new();
        let units = world.spawn_batch([health; 1_000]).collect();
        let report = |world: &mut World| {
            let tables: String = world.run_system_cached(summaries::<T>).unwrap();
            let changed = world.run_system_cached(by_filter::<T>).unwrap();
            let visited = world.run_system_cached(by_summary::<T>).unwrap();
            format!("{changed:7}{visited:9}  {tables}")
        };
        report(&mut world);
        Self {
            world,
            units,
            report,
        }
    }

    /// Logs what the readers find after `event`.
    fn after<R>(&mut self, label: &str, event: impl FnOnce(&mut World, &[Entity]) -> R) {
        event(&mut self.world, &self.units);
        info!("{label:22}{}", (self.report)(&mut self.world));
    }
}

fn army() -> Army {
    info!("{:22}Changed  Visited  Summaries", "");
    Army::of(Health(100))
}

fn hit(world: &mut World, unit: Entity) {
    world.get_mut::<Health>(unit).unwrap().0 -= 30;
}

fn join_combat(world: &mut World, units: &[Entity]) {
    world.insert_batch(units.iter().map(|&unit| (unit, InCombat)));
}

fn on_column(world: &mut World, write: fn(&mut ContiguousMut<Health>)) {
    let writer = move |mut units: Query<&mut Health>| -> Result {
        units
            .contiguous_iter_mut()?
            .for_each(|mut healths| write(&mut healths));
        Ok(())
    };
    let () = world.run_system_once(writer).unwrap();
}

pub fn one_hit() {
    let mut army = army();
    army.after("nothing", |_, _| ());
    army.after("one goblin is hit", |world, units| hit(world, units[7]));
    army.after("nothing", |_, _| ());
    Army::of(PlainHealth(100)).after("without the attribute", |_, _| ());
}

pub fn other_events() {
    let mut army = army();
    army.after("spawn", |world, _| world.spawn(Health(100)).id());
    army.after("insert over the value", |world, units| {
        world.entity_mut(units[0]).insert(Health(100));
    });
    army.after("set_if_neq, same value", |world, units| {
        world
            .get_mut::<Health>(units[0])
            .unwrap()
            .set_if_neq(Health(100))
    });
    army.after("despawn", |world, units| world.despawn(units[1]));
    army.after("change table", |world, units| {
        join_combat(world, &units[2..3])
    });
    army.after("hit, then change table", |world, units| {
        hit(world, units[3]);
        join_combat(world, &units[3..4]);
    });
}

pub fn hot_and_cold() {
    let mut army = army();
    army.after("ten join combat", |world, units| {
        join_combat(world, &units[..10])
    });
    army.after("a fighter is hit", |world, units| hit(world, units[7]));
    army.after("a bystander is hit", |world, units| hit(world, units[500]));
}

pub fn stale_summary() {
    let mut army = army();
    army.after("stamp_by_hand", |world, _| {
        on_column(world, |healths| stamp_by_hand(healths, 7, Health(70)));
    });
    army.after("write_row", |world, _| {
        on_column(world, |healths| write_row(healths, 8, Health(70)));
    });
}
