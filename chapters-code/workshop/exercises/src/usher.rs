//! Reads a schedule's constraints as Bevy builds it, and imposes one order on it.
//!
//! `stale-summary` compiles this file again, against its own `ecs` and `platform`.

use std::iter;

use indexmap::IndexSet;

use crate::{
    ecs::{
        schedule::{
            FlattenedDependencies, NodeId, Schedule, ScheduleBuildError,
            ScheduleBuildPass, ScheduleGraph, SystemKey, SystemSetKey, graph::DiGraph,
        },
        system::System,
        world::World,
    },
    orders::{Graph, Seating},
    platform::hash::FixedHasher,
};

/// Takes effect when `schedule` is next built.
pub fn seat(schedule: &mut Schedule, seating: &Seating) {
    schedule.add_build_pass(Usher {
        schedule: format!("{:?}", schedule.label()),
        seating: seating.clone(),
    });
}

#[derive(Debug)]
struct Usher {
    schedule: String,
    seating: Seating,
}

impl ScheduleBuildPass for Usher {
    type EdgeOptions = ();

    fn build(
        &mut self,
        _: &mut World,
        graph: &mut ScheduleGraph,
        mut constraints: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        let mut keys: IndexSet<_> = constraints.nodes().collect();
        keys.sort();
        let name = |&key| graph.systems[key].name().shortname().to_string();
        let place = |key| keys.get_index_of(&key).expect("an edge joins two nodes");
        let edges = constraints.all_edges().map(|(a, b)| (place(a), place(b)));
        let built = Graph {
            schedule: self.schedule.clone(),
            systems: keys.iter().map(name).collect(),
            edges: edges.collect(),
        };
        if let Some(order) = &self.seating.order
            && order.graph.schedule == built.schedule
            && order.graph.systems == built.systems
        {
            for pair in order.sequence.windows(2) {
                constraints.add_edge(keys[pair[0]], keys[pair[1]]);
            }
        }
        let mut graphs = self
            .seating
            .built
            .lock()
            .expect("nothing panics with the lock");
        graphs.retain(|earlier| earlier.schedule != built.schedule);
        graphs.push(built);
        Ok(())
    }

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        iter::empty()
    }
}
