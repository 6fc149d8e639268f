//! Tries one expression on a component and logs whether `Changed` then matches.

use bevy::prelude::*;

#[derive(Component, Reflect, Default, Clone, PartialEq, Deref, DerefMut)]
#[reflect(Component)]
pub struct Bag(pub Vec<u32>);

impl Bag {
    pub fn packed() -> Self {
        Self(vec![1, 2, 3])
    }
}

/// Runs `access` on a world with one packed bag, which it must leave as it was.
pub fn probe(code: &str, access: fn(&mut World, Entity)) {
    let mut world = World::new();
    let unit = world.spawn(Bag::packed()).id();
    world.clear_trackers();
    access(&mut world, unit);
    assert!(
        world.get(unit) == Some(&Bag::packed()),
        "`{code}` altered the bag"
    );

    let mut changed = world.query_filtered::<(), Changed<Bag>>();
    let marked = changed.iter(&world).next().is_some();
    info!("{}  {code}", if marked { "MARKS" } else { "quiet" });
}

/// Probes each expression, and labels it with its own source.
macro_rules! survey {
    (|$world:ident, $unit:ident| $($access:expr),+ $(,)?) => {
        $($crate::survey::probe(stringify!($access), |$world, unit| {
            #[allow(unused_variables, reason = "only some of the expressions need it")]
            let $unit = unit;
            let _ = $access;
        });)+
    };
    (|$bag:ident| $($access:expr),+ $(,)?) => {
        $($crate::survey::probe(stringify!($access), |world, unit| {
            #[allow(unused_mut, reason = "only some of the expressions need it")]
            let mut $bag = world.get_mut::<$crate::survey::Bag>(unit).unwrap();
            let _ = $access;
        });)+
    };
}

pub(crate) use survey;
