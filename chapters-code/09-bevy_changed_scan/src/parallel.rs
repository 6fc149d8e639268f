//! Shares a scan's rows between threads.

use bevy_ecs::{batching::BatchingStrategy, query::IterQueryData};
use bevy_tasks::ComputeTaskPool;

use crate::{
    fetch::{Claim, ScanIter},
    filter::ScanFilter,
};

/// A parallel iterator over the matches of a [`Scan`](crate::Scan), which stands in
/// for Bevy's `QueryParIter`.
#[must_use = "this does nothing until `for_each` or `for_each_init` is called"]
pub struct ScanParIter<'w, 's, D: IterQueryData, F: ScanFilter> {
    claim: Claim<'w, 's, D, F>,
    strategy: BatchingStrategy,
}

impl<'w, 's, D: IterQueryData, F: ScanFilter> ScanParIter<'w, 's, D, F> {
    pub(crate) fn new(claim: Claim<'w, 's, D, F>) -> Self {
        let strategy = BatchingStrategy::new();
        Self { claim, strategy }
    }

    /// Sets how many rows each task is given, counted before they are filtered.
    pub fn batching_strategy(self, strategy: BatchingStrategy) -> Self {
        Self { strategy, ..self }
    }

    /// Calls `visit` for each match, on the `ComputeTaskPool`.
    #[inline]
    pub fn for_each<Visit>(self, visit: Visit)
    where
        Visit: Fn(D::Item<'w, 's>) + Send + Sync + Clone,
    {
        self.for_each_init(|| (), |(), item| visit(item));
    }

    /// As [`Self::for_each`], with a value that `init` makes for each task.
    #[inline]
    pub fn for_each_init<Visit, Init, T>(mut self, init: Init, visit: Visit)
    where
        Visit: Fn(&mut T, D::Item<'w, 's>) + Send + Sync + Clone,
        Init: Fn() -> T + Send + Sync + Clone,
    {
        let run = &|claim: Claim<'w, 's, D, F>| {
            let mut local = init();
            ScanIter::new(claim).for_each(|item| visit(&mut local, item));
        };
        let pool = ComputeTaskPool::try_get().filter(|pool| pool.thread_num() > 1);
        let Some(pool) = pool else {
            return run(self.claim);
        };
        let most_rows = || self.claim.most_rows();
        let rows = self.strategy.calc_batch_size(most_rows, pool.thread_num());
        let rows = u32::try_from(rows).unwrap_or(u32::MAX).max(1);
        pool.scope(|scope| {
            while let Some(part) = self.claim.split_off(rows) {
                scope.spawn(async move { run(part) });
            }
        });
    }
}
