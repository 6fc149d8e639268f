//! Remedies for a reader that fires too often.

use std::time::Duration;

use bevy::{ecs::system::SystemState, prelude::*};
use harness::on_frames;

use super::game::*;

pub const TRIALS: &[Trial] = &[
    populated_skips_the_system,
    any_match_filter_settles_beside_a_guarded_write,
    set_if_neq_is_quiet,
    a_guard_holds_once_the_nan_is_gone,
    map_unchanged_guards_a_field_of_a_node,
    a_helper_edits_a_copy_or_takes_the_wrapper,
    asking_before_sorting_is_quiet,
    a_timer_ticks_through_a_bypass,
    insert_if_neq_does_not_feed_its_own_filter,
    a_contiguous_writer_stamps_one_row,
    a_writer_skips_what_is_added,
    a_cached_system_keeps_its_window,
    a_filtered_lens_keeps_the_filter,
    a_test_keeps_a_system_state,
    set_up_by_absence_survives_a_rollback,
];

fn populated_skips_the_system(game: &mut Game) {
    fn reader(mut units: Populated<&mut Health, Changed<Health>>, seen: ResMut<Seen>) {
        units.iter_mut().for_each(|mut health| health.0 -= 1);
        tally(seen);
    }
    assert_eq!(game.with_goblin(reader), FIRST_AND_THIRD);
}

fn any_match_filter_settles_beside_a_guarded_write(game: &mut Game) {
    let gated = (cap_with_guard, tally).run_if(any_match_filter::<Changed<Health>>);
    assert_eq!(game.with_goblin(gated), FIRST_AND_THIRD);
}

fn cap_with_guard(units: Query<&mut Health>) {
    for mut health in units {
        health.set_if_neq(Health(health.0.min(100)));
    }
}

fn set_if_neq_is_quiet(game: &mut Game) {
    let systems = (cap_with_guard, count::<Changed<Health>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn a_guard_holds_once_the_nan_is_gone(game: &mut Game) {
    fn lean(mut unit: Single<&mut Transform, With<Prop>>, width: Res<Width>) {
        let heading = (Vec3::X * width.0 as f32).normalize_or_zero();
        unit.set_if_neq(Transform::from_translation(heading));
    }
    game.spawn(Transform::IDENTITY);
    let systems = (lean, count::<Changed<Transform>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn map_unchanged_guards_a_field_of_a_node(game: &mut Game) {
    fn resize(bar: Single<&mut Node, With<Prop>>, health: Single<&Health>) {
        bar.into_inner()
            .map_unchanged(|node| &mut node.width)
            .set_if_neq(px(health.0));
    }
    game.spawn(Node::default());
    let systems = (resize, count::<Changed<Node>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn a_helper_edits_a_copy_or_takes_the_wrapper(game: &mut Game) {
    fn slider(health: &mut Health) {
        health.0 = health.0.min(100);
    }
    fn tracked_slider(mut health: Mut<Health>) {
        if health.0 > 100 {
            health.0 = 100;
        }
    }
    fn panel(mut health: Single<&mut Health>) {
        let mut copy = **health;
        slider(&mut copy);
        health.set_if_neq(copy);
        tracked_slider(health.reborrow());
    }
    let systems = (panel, count::<Changed<Health>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn asking_before_sorting_is_quiet(game: &mut Game) {
    #[derive(Component, Deref, DerefMut)]
    struct Bag(Vec<u32>);

    fn tidy(mut bag: Single<&mut Bag>) {
        if !bag.is_sorted() {
            bag.sort();
        }
    }
    game.spawn(Bag(vec![2, 1]));
    assert_eq!(
        game.with_goblin((tidy, count::<Changed<Bag>>)),
        [1, 0, 0, 0]
    );
}

fn a_timer_ticks_through_a_bypass(game: &mut Game) {
    #[derive(Component)]
    struct Cooldown(Timer);

    fn tick(mut cooldown: Single<&mut Cooldown>, time: Res<Time>) {
        let timer = &mut cooldown.bypass_change_detection().0;
        if timer.tick(time.delta()).just_finished() {
            cooldown.set_changed();
        }
    }
    game.spawn(Cooldown(Timer::new(
        Duration::from_millis(40),
        TimerMode::Once,
    )));
    let systems = (tick, count::<Changed<Cooldown>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn insert_if_neq_does_not_feed_its_own_filter(game: &mut Game) {
    fn cap_by_command(
        units: Query<(Entity, &Health), Changed<Health>>,
        mut commands: Commands,
        mut seen: ResMut<Seen>,
    ) {
        for (unit, health) in units {
            commands
                .entity(unit)
                .insert_if_neq(Health(health.0.min(100)));
            seen.0 += 1;
        }
    }
    assert_eq!(game.with_goblin(cap_by_command), FIRST_AND_THIRD);
}

fn a_contiguous_writer_stamps_one_row(game: &mut Game) {
    fn heal_last(mut units: Query<&mut Health, Without<Goblin>>) -> Result {
        for mut healths in units.contiguous_iter_mut()? {
            let now = healths.this_run_tick();
            healths.bypass_change_detection()[2].0 += 1;
            healths.changed_ticks_slice_mut()[2] = now;
        }
        Ok(())
    }
    (0..3).for_each(|_| _ = game.spawn(Health(50)));
    let systems = (heal_last, count::<Changed<Health>>).chain();
    assert_eq!(game.add(Update, systems).play(), [3, 1]);
}

fn a_writer_skips_what_is_added(game: &mut Game) {
    fn flinch(units: Query<&mut Health, Changed<Health>>, mut seen: ResMut<Seen>) {
        for mut health in units.into_iter().filter(|health| !health.is_added()) {
            health.0 -= 1;
            seen.0 += 1;
        }
    }
    assert_eq!(game.with_goblin(flinch), [0, 0, 1, 0]);
}

fn a_cached_system_keeps_its_window(game: &mut Game) {
    let caller =
        |mut commands: Commands| commands.run_system_cached(cap::<Changed<Health>>);
    assert_eq!(game.with_goblin(caller), FIRST_AND_THIRD);
}

fn a_filtered_lens_keeps_the_filter(game: &mut Game) {
    fn caller(
        mut units: Query<(Entity, &mut Health), Changed<Health>>,
        seen: ResMut<Seen>,
    ) {
        cap::<Changed<Health>>(units.transmute_lens_filtered().query(), seen);
    }
    assert_eq!(game.with_goblin(caller), FIRST_AND_THIRD);
}

fn a_test_keeps_a_system_state(game: &mut Game) {
    let mut witness = SystemState::<Query<(), Changed<Health>>>::new(game.world_mut());
    game.goblin();
    let matches = [(); 4].map(|()| {
        game.play::<1>();
        witness.get(game.world()).unwrap().count()
    });
    assert_eq!(matches, FIRST_AND_THIRD);
}

fn set_up_by_absence_survives_a_rollback(game: &mut Game) {
    #[derive(Component)]
    struct Bar;

    fn roll_back(unit: Single<Entity, With<Health>>, mut commands: Commands) {
        commands
            .entity(*unit)
            .remove::<Health>()
            .insert(Health(100));
    }
    fn add_bar(
        unit: Single<Entity, (With<Health>, Without<Bar>)>,
        mut commands: Commands,
        seen: ResMut<Seen>,
    ) {
        commands.entity(*unit).insert(Bar);
        tally(seen);
    }
    let systems = (roll_back.run_if(on_frames([2])), add_bar);
    assert_eq!(game.with_goblin(systems), [1, 0, 0, 0]);
}
