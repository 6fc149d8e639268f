//! Which entities change in a round.

/// Draws a new random set each round. A pattern that repeats is learned by the
/// branch predictor, and then times something that no game will see.
pub struct Changes<Id> {
    entities: Vec<Id>,
    count: usize,
    rng: fastrand::Rng,
}

impl<Id> Changes<Id> {
    /// Changes to `percent` of `entities`, rounded to a whole number of them.
    pub fn new(entities: Vec<Id>, percent: f64) -> Self {
        let count = (entities.len() as f64 * percent / 100.0).round() as usize;
        Self::exactly(entities, count)
    }

    /// Changes to `count` of `entities`.
    pub fn exactly(entities: Vec<Id>, count: usize) -> Self {
        Self {
            entities,
            count,
            rng: fastrand::Rng::with_seed(1),
        }
    }

    /// How many entities each draw holds.
    pub fn count(&self) -> usize {
        self.count
    }

    // ANCHOR: draw
    /// The next set, in random order and without repeats.
    pub fn draw(&mut self) -> &[Id] {
        for next in 0..self.count {
            let pick = self.rng.usize(next..self.entities.len());
            self.entities.swap(next, pick);
        }
        &self.entities[..self.count]
    }
    // ANCHOR_END: draw
}
