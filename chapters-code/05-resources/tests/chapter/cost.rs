use bevy::{
    ecs::schedule::{MultiThreadedExecutor, SingleThreadedExecutor},
    prelude::*,
};
use harness::{RunFrames, capture};
use resources::{
    bars::{Bar, BarWidth},
    cost::{Check, Layout, Reactions},
    scenes::skirmish,
    settings::{Settings, Volume},
};

#[test]
fn every_place_for_the_check_reacts_alike_on_both_executors() {
    for check in [Check::Inside, Check::OnEach, Check::Shared] {
        let [mut single, mut multi] = [check.schedule(3), check.schedule(3)];
        single.set_executor(SingleThreadedExecutor::new());
        multi.set_executor(MultiThreadedExecutor::new());
        for mut schedule in [single, multi] {
            let mut world = World::new();
            world.init_resource::<BarWidth>();
            world.init_resource::<Reactions>();
            let reactions = [false, false, true, false].map(|write| {
                if write {
                    world.resource_mut::<BarWidth>().0 += 1.0;
                }
                schedule.run(&mut world);
                world.resource::<Reactions>().take()
            });
            assert_eq!(reactions, [3, 0, 3, 0], "{check:?}");
        }
    }
}

#[test]
fn the_volume_resizes_bars_only_if_it_shares_their_resource() {
    for (layout, resizes) in [
        (Layout::Together, [1, 1, 1, 1]),
        (Layout::Split, [1, 0, 0, 1]),
        (Layout::Copied, [1, 0, 0, 1]),
    ] {
        let mut app = skirmish();
        app.init_resource::<Settings>()
            .init_resource::<Volume>()
            .add_systems(Update, layout.systems());
        let log = capture(|| {
            let world = app.run_frames(3).world_mut();
            match layout {
                Layout::Split => world.resource_mut::<BarWidth>().0 = 80.0,
                _ => world.resource_mut::<Settings>().bar_width.0 = 80.0,
            }
            app.run_frames(1);
        });
        assert_eq!(log.per_frame("bars resized"), resizes, "{layout:?}");
        let mut bars = app.world_mut().query::<&Bar>();
        let lengths: Vec<_> = bars.iter(app.world()).map(|bar| bar.0).collect();
        assert_eq!(lengths, [80.0, 80.0], "{layout:?}");
    }
}
