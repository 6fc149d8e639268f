//! The orders in which a schedule's constraints allow its systems to run.

use std::{
    fmt,
    sync::{Arc, Mutex},
};

use fastrand::Rng;

/// A schedule that allows more orders than this is played in a random sample of them.
const MOST: usize = 60;

/// A schedule as Bevy built it, with its sets flattened and its sync points added.
#[derive(Clone, Debug)]
pub struct Graph {
    pub schedule: String,
    pub systems: Vec<String>,
    /// Pairs of places in `systems`, of which the first must run first.
    pub edges: Vec<(usize, usize)>,
}

#[derive(Clone, Debug)]
pub struct Order {
    pub graph: Graph,
    pub sequence: Vec<usize>,
}

/// What a game and the judge tell each other about order.
#[derive(Clone, Default, Debug)]
pub struct Seating {
    /// The order to impose. With none, Bevy chooses.
    pub order: Option<Order>,
    pub built: Arc<Mutex<Vec<Graph>>>,
}

impl Seating {
    pub fn imposing(order: Option<&Order>) -> Self {
        Self {
            order: order.cloned(),
            ..Self::default()
        }
    }

    /// The orders of each schedule that was built and leaves Bevy a choice.
    pub fn choices(&self) -> Vec<Order> {
        let built = self.built.lock().expect("nothing panics with the lock");
        let choices = built.iter().map(Graph::orders);
        choices
            .filter(|orders| orders.len() > 1)
            .flatten()
            .collect()
    }
}

impl Graph {
    pub fn orders(&self) -> Vec<Order> {
        let mut sequences = Vec::new();
        self.extend(&mut Vec::new(), &mut sequences);
        if sequences.len() > MOST {
            sequences = (0..MOST as u64).map(|seed| self.sample(seed)).collect();
        }
        let order = |sequence| Order {
            graph: self.clone(),
            sequence,
        };
        sequences.into_iter().map(order).collect()
    }

    fn extend(&self, begun: &mut Vec<usize>, sequences: &mut Vec<Vec<usize>>) {
        if begun.len() == self.systems.len() {
            sequences.push(begun.clone());
        }
        for system in self.ready(begun) {
            if sequences.len() <= MOST {
                begun.push(system);
                self.extend(begun, sequences);
                begun.pop();
            }
        }
    }

    /// Ranks the systems once. A new draw at each step would seldom put a free one last.
    fn sample(&self, seed: u64) -> Vec<usize> {
        let mut rng = Rng::with_seed(seed);
        let ranks: Vec<_> = self.systems.iter().map(|_| rng.u32(..)).collect();
        let mut sequence = Vec::new();
        while let Some(next) = self
            .ready(&sequence)
            .into_iter()
            .min_by_key(|&it| ranks[it])
        {
            sequence.push(next);
        }
        sequence
    }

    fn ready(&self, done: &[usize]) -> Vec<usize> {
        let waits = |it| {
            self.edges
                .iter()
                .any(|(a, b)| *b == it && !done.contains(a))
        };
        let systems = 0..self.systems.len();
        systems
            .filter(|&it| !done.contains(&it) && !waits(it))
            .collect()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Graph {
            schedule, systems, ..
        } = &self.graph;
        let names: Vec<_> = self.sequence.iter().map(|&it| &*systems[it]).collect();
        write!(f, "{schedule} ran {}", names.join(", then "))
    }
}
