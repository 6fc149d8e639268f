//! The likely remedy for each kind of fault and type.

use super::{
    names::is_bevys,
    subject::{Kind, Sight, Subject},
};

pub const SILENT: &str = "call `set_changed` after the write";

/// Bevy's much-written types that have `PartialEq`. Reflection does not tell.
const EQUATABLE: [&str; 7] = [
    "BackgroundColor",
    "BorderColor",
    "Node",
    "TextColor",
    "Transform",
    "UiTransform",
    "Visibility",
];

const TEXTS: [&str; 3] = ["Text", "Text2d", "TextSpan"];

fn is_one_of(subject: Subject, names: &[&str]) -> bool {
    let name = subject.name.rsplit("::").next().unwrap_or_default();
    is_bevys(subject.name) && names.contains(&name)
}

pub fn for_redundant(subject: Subject, by_commands: bool) -> &'static str {
    let has_equality = subject.sight == Sight::Equality || is_one_of(subject, &EQUATABLE);
    let can_gain_it = !is_bevys(subject.name);
    match (subject.kind, by_commands) {
        (Kind::Asset, _) => "read it with `get`, and write only if it differs",
        _ if is_one_of(subject, &TEXTS) => "assign the string only if it differs",
        (Kind::Resource, true) if has_equality => "use `insert_resource_if_neq`",
        (_, true) if has_equality => "compare first, or use `insert_if_neq`",
        (_, true) => "compare first, and insert only if it differs",
        (_, false) if has_equality => "compare first, or use `set_if_neq`",
        (_, false) if can_gain_it => "compare first, or use `PartialEq` and `set_if_neq`",
        (_, false) => "compare the field first, and write only if it differs",
    }
}

pub fn for_reinserted(subject: Subject) -> &'static str {
    match subject.kind {
        Kind::Resource => "borrow it where it is; `resource_scope` takes it out",
        _ => "remove it only from the entities that should lose it",
    }
}

/// How to get a verdict.
pub fn for_uncompared(subject: Subject) -> &'static str {
    match (subject.kind, subject.sight) {
        (Kind::Asset, Sight::WholeStore) => "for a verdict, add `.asset::<A>()`",
        (Kind::Asset, Sight::Nothing) => "for a verdict, call `register_asset_reflect`",
        (Kind::Asset, _) => "reflection hides part of it, so guard the write and see",
        (_, Sight::Nothing) if !is_bevys(subject.name) => {
            "for a verdict, derive `Reflect` and register it"
        }
        _ if !is_bevys(subject.name) => {
            "for a verdict, add `#[reflect(Debug)]`, or audit it by name"
        }
        _ => "for a verdict, audit it by name, if it has `PartialEq`",
    }
}
