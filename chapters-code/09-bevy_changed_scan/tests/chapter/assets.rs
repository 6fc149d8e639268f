//! `AssetChanged`, which no tick column can answer.

use bevy::{
    asset::{AsAssetId, AssetEventSystems},
    ecs as bevy_ecs,
    prelude::*,
};
use bevy_changed_scan::Scan;
use harness::RunFrames;

use crate::components::Health;

#[derive(Component, Clone)]
struct Skin(Handle<()>);

impl AsAssetId for Skin {
    type Asset = ();

    fn as_asset_id(&self) -> AssetId<()> {
        self.0.id()
    }
}

type Either = Or<(Changed<Health>, AssetChanged<Skin>)>;
type Both = (Changed<Health>, AssetChanged<Skin>);

#[derive(Resource, Default)]
struct Matches(Vec<(usize, usize)>);

fn compare(
    either: (Query<Entity, Either>, Scan<Entity, Either>),
    both: (Query<Entity, Both>, Scan<Entity, Both>),
    mut matches: ResMut<Matches>,
) {
    assert_eq!(Vec::from_iter(either.1), Vec::from_iter(either.0));
    assert_eq!(Vec::from_iter(both.1), Vec::from_iter(both.0));
    matches.0.push((either.1.count(), both.1.count()));
}

#[test]
fn a_changed_asset_is_matched_in_a_tuple_and_in_an_or() {
    crate::seeded::start_threads();
    let mut app = harness::app();
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default()))
        .init_resource::<Matches>()
        .add_systems(PostUpdate, compare.after(AssetEventSystems));
    let world = app.world_mut();
    let skins = [(); 2].map(|()| world.resource_mut::<Assets<()>>().add(()));
    let unit = |row: usize| (Health(1), Skin(skins[row % 2].clone()));
    let units: Vec<_> = world.spawn_batch((0..100).map(unit)).collect();

    let world = app.run_frames(2).world_mut();
    let mut assets = world.resource_mut::<Assets<()>>();
    assets.insert(&skins[0], ()).unwrap();
    for &unit in &units[..10] {
        world.get_mut::<Health>(unit).unwrap().0 = 0;
    }
    let matches = &app.run_frames(1).world().resource::<Matches>().0;
    assert_eq!(matches, &[(100, 100), (0, 0), (55, 5)]);
}

/// `AssetChanged` adds a resource as it is set up, which lets an observer run.
#[test]
#[cfg(feature = "ecs_0_19")]
#[should_panic(expected = "`DefaultQueryFilters` changed")]
fn default_filters_that_change_during_set_up_are_refused() {
    use bevy::ecs::{
        entity_disabling::DefaultQueryFilters, query::NestedQuery, resource::IsResource,
        system::SystemState,
    };

    let world = &mut World::new();
    world.add_observer(
        |_: On<Add, IsResource>, mut filters: ResMut<DefaultQueryFilters>| {
            *filters = DefaultQueryFilters::empty();
        },
    );
    SystemState::<Scan<NestedQuery<&Name>, AssetChanged<Skin>>>::new(world);
}
