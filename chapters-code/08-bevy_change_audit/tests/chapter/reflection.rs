//! What reflection shows of a value, and what it hides.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use bevy::{
    asset::uuid::Uuid, ecs::component::Mutable, platform::time::Instant, prelude::*,
    reflect::GetTypeRegistration,
};
use bevy_change_audit::{ChangeAuditPlugin, Fault};
use harness::RunFrames;

use crate::game::audit;

/// What `write` is found guilty of, if it is made on every frame.
fn verdict<T>(value: T, write: fn(&mut T)) -> Option<Fault>
where
    T: Component<Mutability = Mutable> + GetTypeRegistration,
{
    let mut app = harness::app();
    app.world_mut().spawn(value);
    app.add_plugins(ChangeAuditPlugin::all())
        .register_type::<T>()
        .add_systems(Update, move |mut it: Single<&mut T>| write(&mut it))
        .run_frames(12);
    audit(&app).findings().map(|finding| finding.fault).min()
}

const REDUNDANT: Option<Fault> = Some(Fault::Redundant);
const UNCOMPARED: Option<Fault> = Some(Fault::Uncompared);

#[derive(Component, Reflect, Debug, Default)]
#[reflect(Debug)]
struct Unit {
    is_alive: bool,
    speed: f32,
    name: String,
    target: Option<Entity>,
    bags: (Vec<u8>, Vec<u8>),
    prices: HashMap<u8, f64>,
}

#[test]
fn a_change_to_any_part_is_real() {
    let writes: [fn(&mut Unit); 6] = [
        |unit| unit.is_alive ^= true,
        |unit| unit.speed += 1.0,
        |unit| unit.name.push('!'),
        |unit| unit.target = unit.target.xor(Some(Entity::PLACEHOLDER)),
        |unit| unit.bags = (unit.bags.1.clone(), vec![7; 1 - unit.bags.1.len()]),
        |unit| *unit.prices.entry(0).or_default() += 1.0,
    ];
    for write in writes {
        assert_eq!(verdict(Unit::default(), write), None);
    }
}

#[test]
fn an_equal_write_is_redundant_even_of_a_nan_or_a_new_string() {
    assert_eq!(
        verdict(Unit::default(), |it| it.speed = f32::NAN),
        REDUNDANT
    );
    assert_eq!(
        verdict(Unit::default(), |it| it.name = "Bo".into()),
        REDUNDANT
    );
    assert_eq!(
        verdict(Transform::IDENTITY, |it| it.scale.x = 1.0),
        REDUNDANT
    );
    assert_eq!(verdict(Name::new("Bo"), |it| it.set("Bo")), REDUNDANT);
    assert_eq!(
        verdict(Name::new("Bo"), |it| it.mutate(|it| it.push('o'))),
        None
    );
}

#[test]
fn a_change_to_an_ignored_field_is_never_called_redundant() {
    #[derive(Component, Reflect, Clone, Default)]
    #[reflect(Clone)]
    struct Large(u32, #[reflect(ignore)] u32);

    #[derive(Component, Reflect, Default)]
    struct InPadding(u32, u8, #[reflect(ignore)] u8);

    #[derive(Component, Reflect, Clone, Debug, Default)]
    #[reflect(Clone, Debug)]
    struct Cloneable(u32, u8, #[reflect(ignore)] u8);

    #[derive(Component, Reflect)]
    enum InVariant {
        Only(u32, #[reflect(ignore)] u32),
    }

    #[derive(Component, Reflect)]
    struct Nested(Vec<Large>);

    assert_eq!(verdict(Large::default(), |it| it.1 += 1), UNCOMPARED);
    assert_eq!(verdict(InPadding::default(), |it| it.2 += 1), UNCOMPARED);
    assert_eq!(verdict(Cloneable::default(), |it| it.2 += 1), UNCOMPARED);
    assert_eq!(
        verdict(InVariant::Only(0, 0), |InVariant::Only(_, it)| *it += 1),
        UNCOMPARED
    );
    assert_eq!(
        verdict(Nested(vec![default()]), |it| it.0[0].1 += 1),
        UNCOMPARED
    );
    assert_eq!(verdict(Large::default(), |it| it.0 += 1), None);
}

#[test]
fn room_for_a_hidden_field_is_enough_to_withhold_the_verdict() {
    #[derive(Component, Reflect, Clone, Default)]
    #[reflect(Clone)]
    struct InPadding(u32, u8, #[reflect(ignore)] u8);

    #[derive(Component, Reflect, Default)]
    struct ClonedField(u32, u8, #[reflect(ignore, clone)] u8);

    #[derive(Component, Reflect, Clone)]
    #[reflect(Clone)]
    enum State {
        Idle,
        Chasing(u32, #[reflect(ignore)] u32),
    }
    let chase: fn(&mut State) = |state| {
        if let State::Chasing(_, steps) = state {
            *steps += 1;
        }
    };
    assert_eq!(verdict(InPadding::default(), |it| it.2 += 1), UNCOMPARED);
    assert_eq!(verdict(ClonedField::default(), |it| it.2 += 1), UNCOMPARED);
    assert_eq!(verdict(State::Chasing(0, 0), chase), UNCOMPARED);
    assert_eq!(verdict(State::Idle, chase), REDUNDANT);
}

#[test]
fn a_reflected_debug_shows_that_padding_is_only_padding() {
    #[derive(Component, Reflect, Default)]
    struct Padded(u32, bool);

    #[derive(Component, Reflect, Debug, Default)]
    #[reflect(Debug)]
    struct Shown(u32, bool);

    assert_eq!(verdict(Padded::default(), |it| it.0 = 0), UNCOMPARED);
    assert_eq!(verdict(Shown::default(), |it| it.0 = 0), REDUNDANT);
}

#[test]
fn an_opaque_part_is_not_compared_and_no_clone_of_it_is_kept() {
    #[derive(Component, Reflect)]
    struct Shared(Arc<u32>);

    let write: fn(&mut Shared) = |it| *Arc::get_mut(&mut it.0).unwrap() += 1;
    assert_eq!(verdict(Shared(Arc::new(0)), write), UNCOMPARED);
}

#[test]
fn a_value_too_large_to_read_is_not_compared() {
    #[derive(Component, Reflect)]
    struct Map(Vec<u8>);

    assert_eq!(
        verdict(Map(vec![0; 20_000]), |it| it.0[19_999] += 1),
        UNCOMPARED
    );
}

#[test]
fn an_opaque_type_is_not_trusted_to_hash_all_of_itself() {
    #[derive(Component, Reflect, Clone, Default)]
    #[reflect(opaque, Hash)]
    struct Item {
        id: u32,
        wear: u32,
    }
    impl Hash for Item {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            self.id.hash(hasher);
        }
    }
    assert_eq!(verdict(Item::default(), |it| it.wear += 1), UNCOMPARED);
    assert_eq!(verdict(Item::default(), |it| it.id += 1), None);
}

#[test]
fn the_opaque_types_that_bevy_reflects_are_compared() {
    #[derive(Component, Reflect)]
    struct Sighting((Instant, Duration, Entity, Uuid, &'static str));

    let parts = (
        Instant::now(),
        default(),
        Entity::PLACEHOLDER,
        default(),
        "",
    );
    assert_eq!(verdict(Sighting(parts), |_| {}), REDUNDANT);
}
