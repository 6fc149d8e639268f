//! Which queries can be iterated contiguously.

use bevy::{
    ecs::query::{ArchetypeFilter, ContiguousQueryData, QueryFilter, ReadOnlyQueryData},
    prelude::*,
};

use crate::components::{Decay, Health, Stunned};

fn report<D, F>(label: &str, query: Query<D, F>)
where
    D: ContiguousQueryData + ReadOnlyQueryData,
    F: QueryFilter + ArchetypeFilter,
{
    let outcome = match query.contiguous_iter_inner() {
        Ok(_) => "Ok",
        Err(_) => "Err",
    };
    info!("{outcome:5}{label}");
}

/// Reports on a query under its own type's name, so that the two cannot differ.
macro_rules! report {
    ($world:ident, $query:ty) => {{
        let mut state = bevy::ecs::system::SystemState::<$query>::new(&mut $world);
        report(stringify!($query), state.get(&$world).unwrap());
    }};
}

/// Of a knight and a goblin, only the goblin is stunned.
pub fn sparse_terms() {
    let mut world = World::new();
    world.spawn((Health(100.0), Decay(0.5)));
    world.spawn((Health(60.0), Decay(0.5), Stunned));

    report!(world, Query<&Health>);
    report!(world, Query<&Health, With<Decay>>);
    report!(world, Query<&Stunned>);
    report!(world, Query<(&Health, Option<&Stunned>)>);
    report!(world, Query<(&Health, Has<Stunned>)>);
    report!(world, Query<&Health, With<Stunned>>);
    report!(world, Query<&Health, Without<Stunned>>);
    report!(world, Query<&Health, Or<(With<Decay>, With<Stunned>)>>);
}

/// Every query here has the type `Query<&Health>`.
pub fn same_type() {
    let mut world = World::new();
    report("Query<&Health>", world.query::<&Health>().query(&world));

    let mut built = QueryBuilder::<&Health>::new(&mut world)
        .without::<Stunned>()
        .build();
    report(
        "the same, built with .without::<Stunned>()",
        built.query(&world),
    );

    let mut wider = world.query::<(&Health, &Stunned)>();
    let mut wider = wider.query(&world);
    let mut lens = wider.transmute_lens::<&Health>();
    report("the same, as a lens of (&Health, &Stunned)", lens.query());

    world.register_disabling_component::<Stunned>();
    report(
        "the same, once Stunned is a disabling component",
        world.query::<&Health>().query(&world),
    );
}
