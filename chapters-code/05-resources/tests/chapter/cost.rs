use bevy::{
    ecs::schedule::{MultiThreadedExecutor, SingleThreadedExecutor},
    prelude::*,
};
use harness::{capture, snapshot};
use resources::{
    bars::BarWidth,
    cost::{Check, Layout, Reactions},
    scenes::split_settings,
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
fn the_volume_resizes_bars_that_share_its_resource() {
    let log = snapshot!(split_settings::one_resource);
    assert_eq!(log.per_frame("bars resized"), [1, 1, 1, 1]);
}

#[test]
fn splitting_or_copying_out_leaves_only_changes_of_width() {
    let copied = snapshot!(split_settings::copied_out);
    let split = capture(|| split_settings::fade_in(Layout::Split));
    for log in [copied, split] {
        assert_eq!(log.per_frame("bars resized"), [1, 0, 0, 1]);
        assert_eq!(log.count("bars resized to 80"), 1);
    }
}
