//! Remedies for a reader that fires late, or not at all.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use harness::on_frames;

use super::game::*;

pub const TRIALS: &[Trial] = &[
    a_reader_after_its_writer_is_on_time,
    a_chain_puts_a_sync_point_before_added,
    set_changed_reports_an_atomic,
    a_mirror_follows_another_thread,
    a_gate_keeps_a_change_through_a_pause,
    populated_runs_for_two_matches,
    or_matches_either_change,
    allow_sees_a_disabled_unit,
    a_unit_is_matched_when_it_joins_the_query,
    a_check_inside_hears_of_changes_and_removals,
    a_remove_observer_outlasts_a_despawn_and_a_slow_fixed_step,
    any_component_removed_loses_nothing,
    changed_and_an_insert_observer_see_a_replacement,
];

/// A writer and a reader are also the two halves of a system that must see its writes.
fn a_reader_after_its_writer_is_on_time(game: &mut Game) {
    fn poison(mut health: Single<&mut Health>) {
        health.0 -= 1;
    }
    game.spawn(Health(100));
    game.add(Update, cap::<Changed<Health>>.after(poison))
        .add(Update, poison.run_if(on_frames([3])));
    assert_eq!(game.play(), FIRST_AND_THIRD);
}

fn a_chain_puts_a_sync_point_before_added(game: &mut Game) {
    let recruit = |mut commands: Commands| _ = commands.spawn((Health(100), Prop));
    let systems = (recruit.run_if(on_frames([3])), cap::<Added<Health>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn set_changed_reports_an_atomic(game: &mut Game) {
    #[derive(Component, Default)]
    struct Hits(AtomicU32);

    fn hit(mut hits: Single<&mut Hits>) {
        hits.0.fetch_add(1, Relaxed);
        hits.set_changed();
    }
    game.spawn(Hits::default());
    let systems = (hit.run_if(on_frames([3])), count::<Changed<Hits>>);
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn a_mirror_follows_another_thread(game: &mut Game) {
    #[derive(Component)]
    struct Remote(Arc<AtomicU32>);

    fn mirror(units: Query<(&Remote, &mut Health)>) {
        for (remote, mut health) in units {
            health.set_if_neq(Health(remote.0.load(Relaxed)));
        }
    }
    let shared = Arc::new(AtomicU32::new(100));
    game.spawn((Remote(shared.clone()), Health(100)));
    game.add(Update, (mirror, count::<Changed<Health>>).chain());
    assert_eq!(game.play(), [1, 0]);
    std::thread::spawn(move || shared.store(70, Relaxed))
        .join()
        .unwrap();
    assert_eq!(game.play(), [1, 0]);
}

fn a_gate_keeps_a_change_through_a_pause(game: &mut Game) {
    let reader = cap::<Changed<Health>>.run_if(not(on_frames([2, 3])));
    assert_eq!(game.with_goblin(reader), [1, 0, 0, 1]);
}

fn populated_runs_for_two_matches(game: &mut Game) {
    fn reader(units: Populated<&mut Health, Changed<Health>>, seen: ResMut<Seen>) {
        cap(units.into_inner(), seen);
    }
    game.goblin();
    assert_eq!(game.with_goblin(reader), [2, 0, 2, 0]);
}

fn or_matches_either_change(game: &mut Game) {
    let goblin = game.spawn((Health(100), Goblin, Transform::IDENTITY));
    game.add(Update, cap::<Or<(Changed<Health>, Changed<Transform>)>>);
    assert_eq!(game.play(), [1, 0, 1]);
    game.entity(goblin)
        .insert(Transform::from_xyz(1.0, 0.0, 0.0));
    assert_eq!(game.play(), [1, 0]);
}

fn allow_sees_a_disabled_unit(game: &mut Game) {
    let pooled = game.spawn((Health(0), Disabled));
    game.add(Update, cap::<(Changed<Health>, Allow<Disabled>)>);
    assert_eq!(game.play(), [1, 0]);
    game.entity(pooled).insert(Health(100));
    assert_eq!(game.play(), [1]);
    game.entity(pooled).despawn();
}

fn a_unit_is_matched_when_it_joins_the_query(game: &mut Game) {
    #[derive(Component)]
    struct Selected;

    let goblin = game.goblin();
    game.add(
        Update,
        cap::<(With<Selected>, Or<(Changed<Health>, Added<Selected>)>)>,
    );
    assert_eq!(game.play(), [0, 0, 0]);
    game.entity(goblin).insert(Selected);
    assert_eq!(game.play(), [1, 0]);
}

fn a_check_inside_hears_of_changes_and_removals(game: &mut Game) {
    #[derive(Component)]
    struct Morale;

    fn reader(
        units: Query<&mut Morale, Changed<Morale>>,
        mut fled: RemovedComponents<Morale>,
        mut seen: ResMut<Seen>,
    ) {
        let any_fled = fled.read().count() > 0;
        seen.0 += usize::from(any_fled || !units.is_empty());
    }
    let unit = game.spawn(Morale);
    assert_eq!(game.add(Update, reader).play(), [1, 0]);
    game.entity(unit).despawn();
    assert_eq!(game.play(), [1, 0]);
}

fn a_remove_observer_outlasts_a_despawn_and_a_slow_fixed_step(game: &mut Game) {
    #[derive(Resource, Default)]
    struct Fallen(Vec<Entity>);
    #[derive(Component)]
    struct Corpse;

    fn note(
        removed: On<Remove, Health>,
        mut fallen: ResMut<Fallen>,
        mut commands: Commands,
    ) {
        fallen.0.push(removed.entity);
        commands.entity(removed.entity).try_insert(Corpse);
    }
    fn drain(mut fallen: ResMut<Fallen>, mut seen: ResMut<Seen>) {
        seen.0 += fallen.0.drain(..).count();
    }
    let usual = *game.world().resource::<Time<Fixed>>();
    game.init_resource::<Fallen>()
        .insert_resource(Time::<Fixed>::from_duration(4 * harness::FRAME_TIME));
    let observer = game.spawn(Observer::new(note));
    let [slain, despawned] = [(); 2].map(|()| game.spawn(Health(0)));
    game.entity(slain).remove::<Health>();
    game.entity(despawned).despawn();
    assert_eq!(game.add(FixedUpdate, drain).play(), [0, 0, 0, 2]);
    assert!(game.entity(slain).contains::<Corpse>());
    game.entity(observer).despawn();
    game.insert_resource(usual);
}

fn any_component_removed_loses_nothing(game: &mut Game) {
    #[derive(Component)]
    struct Shield;

    fn break_one(units: Query<Entity, With<Shield>>, mut commands: Commands) {
        if let Some(unit) = units.iter().next() {
            commands.entity(unit).remove::<Shield>();
        }
    }
    fn reader(mut broken: RemovedComponents<Shield>, mut seen: ResMut<Seen>) {
        seen.0 += broken.read().count();
    }
    (0..3).for_each(|_| _ = game.spawn(Shield));
    let systems = (reader.run_if(any_component_removed::<Shield>), break_one);
    assert_eq!(game.with_goblin(systems), [0, 1, 1, 1]);
}

fn changed_and_an_insert_observer_see_a_replacement(game: &mut Game) {
    #[derive(Component)]
    #[component(immutable)]
    struct Level;

    game.spawn(Observer::new(|_: On<Insert, Level>, seen: ResMut<Seen>| {
        tally(seen)
    }));
    let unit = game.spawn(Level);
    assert_eq!(game.add(Update, count::<Changed<Level>>).play(), [2, 0]);
    game.entity(unit).insert(Level);
    assert_eq!(game.play(), [2]);
}
