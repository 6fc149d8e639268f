//! Bevy keeps no record of `#[reflect(ignore)]`, so a type must show that it has none.

use bevy_reflect::{PartialReflect, ReflectCloneError, ReflectRef, enums::VariantType};

use crate::report::names::is_bevys;

/// Like Bevy's, their types have no ignored field that the tests below would miss.
const KNOWN_CRATES: [&str; 4] = ["alloc::", "core::", "glam::", "std::"];

/// Bevy reflects some of their types as opaque, each with a `Hash` of the whole value.
const HASHED_CRATES: [&str; 4] =
    ["bevy_platform::", "smol_str::", "uuid::", "wgpu_types::"];

/// Whether an opaque value's `Hash` certainly covers it. A game's may take only an id.
pub fn hashes_all_of(opaque: &dyn PartialReflect) -> bool {
    let path = opaque.reflect_type_path();
    let mut crates = KNOWN_CRATES.iter().chain(&HASHED_CRATES);
    is_bevys(path) || crates.any(|it| path.starts_with(it))
}

/// Whether `fields` are certainly all of a struct, or of an enum's variant.
pub fn are_all_of(value: &dyn PartialReflect, fields: &[&dyn PartialReflect]) -> bool {
    let shown: usize = fields.iter().map(|&field| size_of_val(field)).sum();
    let spare = size_of_val(value).saturating_sub(shown);
    if spare == 0 {
        return true;
    }
    let path = value.reflect_type_path();
    let is_known = is_bevys(path) || KNOWN_CRATES.iter().any(|it| path.starts_with(it));
    // Cloning field by field stops at an ignored one.
    let clones = || {
        !matches!(
            value.reflect_clone(),
            Err(ReflectCloneError::FieldNotCloneable { .. })
        )
    };
    let debug = || format!("{value:#?}");
    match value.reflect_ref() {
        ReflectRef::Enum(it) if it.variant_type() == VariantType::Unit => true,
        // A field could lie in the room that is kept for other variants. And without a
        // reflected `Debug`, an enum prints just as a derived one would.
        ReflectRef::Enum(_) => {
            is_known && clones() && count_fields(&debug()) <= fields.len()
        }
        _ if spare >= align_of_val(value) => false,
        // It may be padding, or a small field in the padding.
        _ if is_known => clones() && count_fields(&debug()) <= fields.len(),
        _ => {
            // Without a reflected `Debug`, a struct prints under its full path.
            let debug = debug();
            !debug.starts_with(path) && count_fields(&debug) == fields.len()
        }
    }
}

/// A reflected `Debug` prints the ignored fields too, each indented by one level.
fn count_fields(debug: &str) -> usize {
    let lines = debug.lines().filter_map(|line| line.strip_prefix("    "));
    lines
        .filter(|line| !line.starts_with([' ', ')', ']', '}']))
        .count()
}
