//! Spots a field that `#[reflect(ignore)]` hides, of which Bevy keeps no record.

use bevy_reflect::{PartialReflect, ReflectCloneError, ReflectKind};

/// Whether there is more to a struct, or to an enum's variant, than `fields`.
pub fn hides_a_field(value: &dyn PartialReflect, fields: &[&dyn PartialReflect]) -> bool {
    let shown: usize = fields.iter().map(|&field| size_of_val(field)).sum();
    let spare = size_of_val(value).saturating_sub(shown);
    // An enum also has a tag, and room for its other variants.
    let is_more_than_padding =
        value.reflect_kind() != ReflectKind::Enum && spare >= align_of_val(value);
    spare > 0
        && (is_more_than_padding
            || cannot_clone(value)
            || debug_fields(value) > fields.len())
}

/// Cloning field by field stops at an ignored one.
fn cannot_clone(value: &dyn PartialReflect) -> bool {
    let clone = value.reflect_clone();
    matches!(clone, Err(ReflectCloneError::FieldNotCloneable { .. }))
}

/// A reflected `Debug` prints the ignored fields too, each indented by one level.
fn debug_fields(value: &dyn PartialReflect) -> usize {
    let text = format!("{value:#?}");
    let lines = text.lines().filter_map(|line| line.strip_prefix("    "));
    lines
        .filter(|line| !line.starts_with([' ', ')', ']', '}']))
        .count()
}
