use bevy::{
    ecs::{entity_disabling::Disabled, system::RunSystemOnce},
    prelude::*,
};
use contiguous_simd::{
    components::{Decay, Health, Stunned},
    fallback::for_each_slice,
    health::decay_tables,
    scenes::density,
};
use harness::{Log, RunFrames, snapshot};

fn dense(log: &Log) -> Vec<bool> {
    log.lines().map(|line| line.starts_with("Ok")).collect()
}

#[test]
fn any_mention_of_a_sparse_set_component_gives_err() {
    let log = snapshot!(density::sparse_terms);
    assert_eq!(
        dense(&log),
        [true, true, false, false, false, false, false, false]
    );
}

#[test]
fn the_type_of_a_query_does_not_decide_whether_it_is_dense() {
    assert_eq!(
        dense(&snapshot!(density::same_type)),
        [true, false, false, false]
    );
}

#[test]
fn a_query_made_before_a_disabling_component_is_registered_stays_dense() {
    let mut world = World::new();
    let mut earlier = world.query::<&Health>();
    world.register_disabling_component::<Stunned>();
    assert!(earlier.contiguous_iter(&world).is_ok());
}

#[test]
fn disabling_components_in_tables_keep_a_query_dense() {
    #[derive(Component)]
    struct Asleep;

    let mut world = World::new();
    world.register_disabling_component::<Asleep>();
    world.spawn(Health(1.0));
    world.spawn((Health(2.0), Asleep));
    world.spawn((Health(3.0), Disabled));
    let mut units = world.query::<&Health>();
    let tables: Vec<_> = units.contiguous_iter(&world).unwrap().collect();
    assert_eq!(tables, [[Health(1.0)]]);

    let mut with_disabled = world.query::<(&Health, Has<Disabled>)>();
    let mut tables: Vec<_> = with_disabled.contiguous_iter(&world).unwrap().collect();
    tables.sort_by_key(|&(_, disabled)| disabled);
    assert_eq!(
        tables,
        [(&[Health(1.0)][..], false), (&[Health(3.0)], true)]
    );
}

#[test]
#[should_panic(expected = "Cannot contiguously iterate non-dense query")]
fn an_err_returned_from_a_system_panics_by_default() {
    let mut app = harness::app();
    app.world_mut().register_disabling_component::<Stunned>();
    app.world_mut().spawn((Health(100.0), Decay(0.5)));
    app.add_systems(Update, decay_tables).run_frames(1);
}

#[test]
fn for_each_slice_updates_and_marks_the_same_rows_in_any_storage() {
    fn halve(mut units: Query<&mut Health>) -> Vec<usize> {
        let mut lengths = Vec::new();
        for_each_slice(&mut units, |healths| {
            lengths.push(healths.len());
            healths.iter_mut().for_each(|health| health.0 /= 2.0);
        });
        lengths
    }

    let mut world = World::new();
    world.spawn_batch([Health(100.0); 3]);
    assert_eq!(world.run_system_once(halve).unwrap(), [3]);

    world.register_disabling_component::<Stunned>();
    world.clear_trackers();
    assert_eq!(world.run_system_once(halve).unwrap(), [1, 1, 1]);
    let mut changed = world.query_filtered::<&Health, Changed<Health>>();
    assert_eq!(Vec::from_iter(changed.iter(&world)), [&Health(25.0); 3]);
}
