//! Counts what a step stamped, from the ticks alone.

use bevy_ecs::{component::ComponentId, resource::IS_RESOURCE};

use crate::engine::view::{Column, Ticks, View};

/// The values of one type that have a stamp within some ticks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stamped {
    pub marked: usize,
    pub added: usize,
}

#[derive(Default)]
pub struct Census {
    /// Only the types with a stamp, which are few.
    types: Vec<(ComponentId, Stamped)>,
    pub columns: usize,
    pub rows: usize,
}

impl Census {
    /// Of `components`, or with `None` of all that is within view.
    pub fn take(view: View, components: Option<&[ComponentId]>, ticks: Ticks) -> Self {
        let mut census = Self::default();
        let count = |column| census.count(column, ticks);
        match components {
            Some(ids) => ids.iter().flat_map(|&id| view.columns(id)).for_each(count),
            // Every resource has this marker, and there are hundreds of them.
            None => view.all_columns_but(IS_RESOURCE).for_each(count),
        }
        census
    }

    fn count(&mut self, column: Column, ticks: Ticks) {
        self.columns += 1;
        self.rows += column.archetype().entities().len();
        let (component, stamped) = (column.component(), column.count_stamped(ticks));
        if stamped == 0 {
            return;
        }
        let added = column.count_added(ticks).min(stamped);
        let known = self.types.iter().position(|it| it.0 == component);
        let index = known.unwrap_or_else(|| {
            self.types.push((component, Stamped::default()));
            self.types.len() - 1
        });
        self.types[index].1.marked += stamped - added;
        self.types[index].1.added += added;
    }

    /// Leaves out the stamps that had the step's tick before it began.
    pub fn subtract(&mut self, before: &Self) {
        self.types.retain_mut(|(component, stamped)| {
            let before = before.of(*component);
            stamped.marked = stamped.marked.saturating_sub(before.marked);
            stamped.added = stamped.added.saturating_sub(before.added);
            *stamped != Stamped::default()
        });
    }

    pub fn types(&self) -> impl Iterator<Item = ComponentId> {
        self.types.iter().map(|it| it.0)
    }

    pub fn of(&self, component: ComponentId) -> Stamped {
        let found = self.types.iter().find(|it| it.0 == component);
        found.map(|it| it.1).unwrap_or_default()
    }
}
