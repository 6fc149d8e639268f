//! Ways to arrange a world before it is timed.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

#[derive(Component)]
struct Tag<const BIT: usize>;

/// Gives `unit` the tags that spell `table` in binary, so that otherwise equal
/// units share a table only if they share a number.
pub fn move_to_table(unit: &mut EntityWorldMut, table: usize) {
    assert!(table < 1 << 14, "there are too few tags for table {table}");
    macro_rules! tag {
        ($($bit:literal)*) => {
            $(if table >> $bit & 1 == 1 {
                unit.insert(Tag::<$bit>);
            })*
        };
    }
    tag!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);
}

/// Runs each schedule that `app` has so far on one thread, so that the time of a
/// frame is the work done in it.
pub fn use_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
