//! A group of benchmarks, by series and by x.

use anyhow::{Result, ensure};

use crate::{results::Results, timing::Timing};

/// A group's timings, by series and by x.
pub struct Grid<'a> {
    pub series: Vec<&'a str>,
    /// A single empty label if the ids have no x.
    pub xs: Vec<&'a str>,
    pub cells: Vec<(&'a str, &'a str, Timing)>,
}

impl<'a> Grid<'a> {
    pub fn new(results: &'a Results, group: &str) -> Result<Self> {
        let mut grid = Self {
            series: Vec::new(),
            xs: Vec::new(),
            cells: Vec::new(),
        };
        for benchmark in &results.benchmarks {
            if let Some((_, rest)) = benchmark
                .id
                .split_once('/')
                .filter(|(name, _)| *name == group)
            {
                let (series, x) = rest.split_once('/').unwrap_or((rest, ""));
                for (labels, label) in [(&mut grid.series, series), (&mut grid.xs, x)] {
                    if !labels.contains(&label) {
                        labels.push(label);
                    }
                }
                grid.cells.push((series, x, benchmark.timing));
            }
        }
        ensure!(
            !grid.cells.is_empty(),
            "no group is named `{group}`; take one from benches/results/"
        );
        Ok(grid)
    }

    pub fn get(&self, series: &str, x: &str) -> Option<Timing> {
        let cell = self
            .cells
            .iter()
            .find(|cell| (cell.0, cell.1) == (series, x));
        cell.map(|cell| cell.2)
    }
}
