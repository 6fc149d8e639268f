use bevy::{ecs as bevy_ecs, prelude::*};
use harness::{RunFrames, capture, on_frames};

#[derive(Component)]
struct Health(u32);

#[derive(Message)]
struct Hurt;

fn hit(mut health: Single<&mut Health>, mut hurt: MessageWriter<Hurt>) {
    health.0 -= 1;
    hurt.write(Hurt);
}

fn read(changed: Query<(), Changed<Health>>, mut hurt: MessageReader<Hurt>) {
    info!("{} changed, {} sent", changed.count(), hurt.read().count());
}

#[test]
fn a_reader_that_sleeps_misses_the_message_but_not_the_tick() {
    let log = capture(|| {
        let hit = hit.run_if(on_frames([2, 3]));
        let read = read.run_if(on_frames([1, 2, 20]));
        let mut app = harness::app();
        app.world_mut().spawn(Health(100));
        app.add_message::<Hurt>()
            .add_systems(Update, (hit, read).chain())
            .run_frames(20);
    });
    let lines: Vec<_> = log.lines().skip(1).collect();
    assert_eq!(lines, ["1 changed, 1 sent", "1 changed, 0 sent"]);
}
