//! Logs results side by side.

use std::fmt::Display;

use bevy::prelude::*;

/// The characters that a phone shows without scrolling.
const WIDTH: usize = 40;

pub struct Table {
    label_width: usize,
    headings: &'static [&'static str],
}

impl Table {
    /// Logs the headings, leaving `label_width` characters for each row's label.
    pub fn new(label_width: usize, headings: &'static [&'static str]) -> Self {
        let table = Self {
            label_width,
            headings,
        };
        table.row("", headings);
        table
    }

    pub fn row(&self, label: &str, cells: &[impl Display]) {
        let cells: String = (self.headings.iter().zip(cells))
            .map(|(heading, cell)| format!(" {cell:>0$}", heading.len()))
            .collect();
        let row = format!("{label:0$}{cells}", self.label_width);
        assert!(row.len() <= WIDTH, "too wide for a phone: {row}");
        info!("{row}");
    }
}
