//! A hash of all that reflection shows of a value.
//!
//! Unlike a clone, it keeps no `Handle` or `Arc` alive, and it can judge a NaN.

use std::{
    any::TypeId,
    hash::{BuildHasher, Hasher},
};

use bevy_platform::{
    collections::HashMap,
    hash::{DefaultHasher, FixedHasher},
};
use bevy_reflect::{PartialReflect, ReflectRef};

use super::hidden::{are_all_of, hashes_all_of};

/// A value with more parts than this is not read to its end.
const MOST_PARTS: usize = 16_384;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Digest {
    hash: u64,
    /// If not, equal digests do not prove equal values.
    pub is_whole: bool,
}

impl Digest {
    /// Equal to itself, and proof of nothing.
    pub const UNREAD: Self = Self {
        hash: 0,
        is_whole: false,
    };
}

#[derive(Default)]
pub struct Digester {
    /// For each type and variant met so far, how to read it.
    readings: HashMap<(TypeId, usize), Reading>,
    /// The parts read so far, as a measure of work.
    pub parts: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    ByFields,
    /// There may be more to it than its fields show.
    InPart,
    /// Handles and names have opaque insides, and a `Hash` that stands for all of them.
    ByHash,
}

struct Walk {
    hasher: DefaultHasher<'static>,
    is_whole: bool,
    limit: usize,
}

impl Digester {
    pub fn digest(&mut self, value: &dyn PartialReflect) -> Digest {
        let mut walk = Walk {
            hasher: FixedHasher.build_hasher(),
            is_whole: true,
            limit: self.parts + MOST_PARTS,
        };
        self.visit(value, &mut walk);
        Digest {
            hash: walk.hasher.finish(),
            is_whole: walk.is_whole,
        }
    }

    fn visit(&mut self, value: &dyn PartialReflect, walk: &mut Walk) {
        self.parts += 1;
        match value.reflect_ref() {
            ReflectRef::Opaque(value) => match hash_opaque(value) {
                Some(hash) => {
                    walk.hasher.write_u64(hash);
                    walk.is_whole &= self.trusts_hash_of(value);
                }
                None => walk.is_whole = false,
            },
            ReflectRef::Struct(it) => {
                let fields =
                    || (0..it.field_len()).filter_map(|index| it.field_at(index));
                self.visit_fields(value, 0, fields, walk);
            }
            ReflectRef::TupleStruct(it) => {
                self.visit_fields(value, 0, || it.iter_fields(), walk);
            }
            ReflectRef::Enum(it) => {
                walk.hasher.write_usize(it.variant_index());
                let fields =
                    || (0..it.field_len()).filter_map(|index| it.field_at(index));
                self.visit_fields(value, it.variant_index(), fields, walk);
            }
            ReflectRef::Tuple(it) => self.visit_each(it.iter_fields(), walk),
            ReflectRef::Array(it) => self.visit_each(it.iter(), walk),
            ReflectRef::List(it) => self.visit_each(it.iter(), walk),
            ReflectRef::Set(it) => self.visit_each(it.iter(), walk),
            ReflectRef::Map(it) => {
                self.visit_each(it.iter().flat_map(|(key, value)| [key, value]), walk);
            }
            #[allow(unreachable_patterns, reason = "Bevy's `reflect_functions` adds one")]
            _ => walk.is_whole = false,
        }
    }

    fn trusts_hash_of(&mut self, opaque: &dyn PartialReflect) -> bool {
        let is_primitive = opaque.reflect_crate_name().is_none();
        is_primitive
            || opaque.try_as_reflect().is_some_and(|concrete| {
                let known = self.readings.entry((concrete.as_any().type_id(), 0));
                let reading = || match hashes_all_of(opaque) {
                    true => Reading::ByHash,
                    false => Reading::InPart,
                };
                *known.or_insert_with(reading) == Reading::ByHash
            })
    }

    fn visit_fields<'a, I: Iterator<Item = &'a dyn PartialReflect>>(
        &mut self,
        value: &dyn PartialReflect,
        variant: usize,
        fields: impl Fn() -> I,
        walk: &mut Walk,
    ) {
        let reading = value.try_as_reflect().map_or(Reading::InPart, |concrete| {
            let known = self.readings.entry((concrete.as_any().type_id(), variant));
            *known.or_insert_with(|| reading(value, &fields().collect::<Vec<_>>()))
        });
        if let Some(hash) = (reading == Reading::ByHash)
            .then(|| value.reflect_hash())
            .flatten()
        {
            return walk.hasher.write_u64(hash);
        }
        walk.is_whole &= reading == Reading::ByFields;
        self.visit_each(fields(), walk);
    }

    fn visit_each<'a>(
        &mut self,
        parts: impl Iterator<Item = &'a dyn PartialReflect>,
        walk: &mut Walk,
    ) {
        let mut count = 0;
        for part in parts {
            if self.parts >= walk.limit {
                walk.is_whole = false;
                break;
            }
            self.visit(part, walk);
            count += 1;
        }
        // Otherwise an item could move from one list to the next unseen.
        walk.hasher.write_usize(count);
    }
}

fn reading(value: &dyn PartialReflect, fields: &[&dyn PartialReflect]) -> Reading {
    const HASHED: [&str; 3] = [
        "bevy_asset::handle::",
        "bevy_asset::id::",
        "bevy_ecs::name::",
    ];
    let path = value.reflect_type_path();
    if HASHED.iter().any(|it| path.starts_with(it)) && value.reflect_hash().is_some() {
        Reading::ByHash
    } else if are_all_of(value, fields) {
        Reading::ByFields
    } else {
        Reading::InPart
    }
}

fn hash_opaque(value: &dyn PartialReflect) -> Option<u64> {
    let any = value.try_as_reflect()?.as_any();
    if let Some(number) = any.downcast_ref::<f32>() {
        Some(number.to_bits().into())
    } else if let Some(number) = any.downcast_ref::<f64>() {
        Some(number.to_bits())
    } else {
        value.reflect_hash()
    }
}
