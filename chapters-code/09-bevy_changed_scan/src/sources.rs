//! The tables or archetypes that a query matches, each with its sieve.

use std::collections::BTreeSet;

use bevy_ecs::{
    archetype::{ArchetypeId, Archetypes},
    query::{QueryData, QueryState},
    storage::TableId,
};

use crate::{filter::ScanFilter, sieve::Sieve};

/// Some rows of one table. No row is in two of a query's sources.
pub(crate) struct Source {
    pub table: TableId,
    /// Whose rows they are, unless the query is dense and takes the whole table.
    pub archetype: ArchetypeId,
    pub sieve: Option<Sieve>,
}

pub(crate) struct Sources {
    pub list: Vec<Source>,
    /// Whether Bevy walks this query by table, as it does if no term is a sparse set.
    pub is_dense: bool,
    tables: BTreeSet<u32>,
    archetypes_seen: usize,
}

impl Sources {
    pub fn new(is_dense: bool) -> Self {
        Self {
            list: Vec::new(),
            is_dense,
            tables: BTreeSet::new(),
            archetypes_seen: 0,
        }
    }

    /// Adds what `query` has matched since the last call. It must be up to date.
    #[inline]
    pub fn update<D: QueryData, F: ScanFilter>(
        &mut self,
        query: &QueryState<D, F>,
        filter: &F::State,
        archetypes: &Archetypes,
    ) {
        let seen = std::mem::replace(&mut self.archetypes_seen, archetypes.len());
        if seen == archetypes.len() {
            return;
        }
        for id in query.matched_archetypes().filter(|id| id.index() >= seen) {
            let table = archetypes[id].table_id();
            if !self.is_dense || self.tables.insert(table.as_u32()) {
                self.list.push(Source {
                    table,
                    archetype: id,
                    sieve: F::sieve(filter, &archetypes[id]),
                });
            }
        }
    }
}
