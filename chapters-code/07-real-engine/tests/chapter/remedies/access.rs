//! Remedies for errors and panics.

use bevy::{ecs::resource::IsResource, prelude::*};

use super::game::*;

pub const TRIALS: &[Trial] = &[
    one_query_filters_by_hand_and_looks_up_any_unit,
    a_param_set_holds_a_filter_and_a_writer,
    without_separates_a_filter_from_a_writer,
    a_broad_query_leaves_out_resources,
    a_contiguous_writer_tests_its_own_stamps,
    a_query_that_is_not_dense_falls_back,
];

fn one_query_filters_by_hand_and_looks_up_any_unit(game: &mut Game) {
    fn avenge(
        mut units: Query<&mut Health>,
        knight: Single<Entity, (With<Health>, Without<Goblin>)>,
        mut seen: ResMut<Seen>,
    ) -> Result {
        seen.0 += units
            .iter_mut()
            .filter(|health| health.is_changed())
            .count();
        units.get_mut(*knight)?.0 += 1;
        Ok(())
    }
    let knight = game.spawn(Health(0));
    assert_eq!(game.with_goblin(avenge), [2, 0, 1, 0]);
    assert_eq!(game.get::<Health>(knight).0, 4);
}

fn a_param_set_holds_a_filter_and_a_writer(game: &mut Game) {
    fn reader(
        mut units: ParamSet<(Query<(), Changed<Health>>, Query<&mut Health>)>,
        seen: ResMut<Seen>,
    ) {
        if !units.p0().is_empty() {
            cap(units.p1(), seen);
        }
    }
    assert_eq!(game.with_goblin(reader), FIRST_AND_THIRD);
}

fn without_separates_a_filter_from_a_writer(game: &mut Game) {
    fn reader(
        hit: Query<(), (Changed<Health>, With<Goblin>)>,
        others: Query<&mut Health, Without<Goblin>>,
        seen: ResMut<Seen>,
    ) {
        if !hit.is_empty() {
            cap(others, seen);
        }
    }
    game.spawn(Health(100));
    assert_eq!(game.with_goblin(reader), FIRST_AND_THIRD);
}

fn a_broad_query_leaves_out_resources(game: &mut Game) {
    fn editor(
        mut all: Query<EntityMut, Without<IsResource>>,
        width: Res<Width>,
        mut seen: ResMut<Seen>,
    ) {
        for mut health in all.iter_mut().filter_map(|it| it.into_mut::<Health>()) {
            seen.0 += usize::from(health.set_if_neq(Health(100 + width.0)));
        }
    }
    assert_eq!(game.with_goblin(editor), [0, 0, 1, 0]);
}

fn a_contiguous_writer_tests_its_own_stamps(game: &mut Game) {
    fn reader(mut units: Query<&mut Health>, mut seen: ResMut<Seen>) -> Result {
        for healths in units.contiguous_iter_mut()? {
            let (_values, ticks) = ContiguousMut::bypass_change_detection_split(healths);
            seen.0 += ticks.is_changed_iter().filter(|&changed| changed).count();
        }
        Ok(())
    }
    assert_eq!(game.with_goblin(reader), FIRST_AND_THIRD);
}

fn a_query_that_is_not_dense_falls_back(game: &mut Game) {
    #[derive(Component)]
    #[component(storage = "SparseSet")]
    struct Stunned;

    fn heal(mut units: Query<&mut Health, Without<Stunned>>, seen: ResMut<Seen>) {
        if let Ok(tables) = units.contiguous_iter_mut() {
            tables.flatten().for_each(|health| health.0 += 1);
        } else {
            units.iter_mut().for_each(|mut health| health.0 += 1);
            tally(seen);
        }
    }
    let unit = game.spawn(Health(0));
    assert_eq!(game.add(Update, heal).play(), [1]);
    assert_eq!(game.get::<Health>(unit).0, 1);
}
