//! The type that a finding is about.

use std::borrow::Cow;

use bevy_ecs::{component::ComponentId, resource::IS_RESOURCE};

use crate::engine::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    /// For an asset, the id of its `Assets`.
    pub component: ComponentId,
    pub name: &'static str,
    pub kind: Kind,
    pub sight: Sight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Component,
    Resource,
    Asset,
}

/// How much of a value the audit can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The type was named, so it has `PartialEq`.
    Equality,
    /// Its reflected fields, which may not be all of it.
    Reflection,
    /// Every asset of the type, but not which of them Bevy calls `Modified`.
    WholeStore,
    Nothing,
}

impl Subject {
    /// `component` must be registered in the world of `view`.
    pub fn new(component: ComponentId, sight: Sight, view: View) -> Self {
        let name = view.components().get_name(component).map(Cow::from);
        let mut columns = view.columns(component);
        let is_resource = columns.any(|it| it.archetype().contains(IS_RESOURCE));
        Self {
            component,
            name: match name {
                Some(Cow::Borrowed(name)) => name,
                _ => "a component with no Rust type",
            },
            kind: if is_resource {
                Kind::Resource
            } else {
                Kind::Component
            },
            sight,
        }
    }
}
