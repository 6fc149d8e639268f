//! One group of benchmarks, as a table with or without its chart.

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::{
    chart,
    results::Results,
    text::{escape, with_code},
    timing::{Timing, ratio, thousands},
};

/// What `{{#chart}}` and `{{#table}}` take.
#[derive(Args)]
pub struct Figure {
    /// PACKAGE/GROUP
    pub group: String,
    caption: String,
    /// What the last part of each id counts
    #[arg(long, default_value = "")]
    x: String,
    /// Only these series, in this order
    #[arg(long, num_args = 1..)]
    series: Vec<String>,
    /// Only this x, drawn as bars
    #[arg(long)]
    at: Option<String>,
    /// Divide each time by its x
    #[arg(long)]
    per_row: bool,
    /// Add how many times faster than this series each cell is
    #[arg(long)]
    against: Option<String>,
    /// Add each cell's share of a 60 Hz frame
    #[arg(long)]
    share: bool,
}

/// A group's timings, by series and by x.
pub struct Grid<'a> {
    pub series: Vec<&'a str>,
    /// A single empty label if the ids have no x.
    pub xs: Vec<&'a str>,
    cells: Vec<(&'a str, &'a str, Timing)>,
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

impl Figure {
    pub fn html(
        &self,
        results: &Results,
        group: &str,
        with_chart: bool,
    ) -> Result<String> {
        let grid = self.select(Grid::new(results, group)?)?;
        let y = if self.per_row { "Time per row" } else { "Time" };
        let chart = match with_chart {
            true => chart::html(&grid, &self.caption.replace('`', ""), &self.x, y)?,
            false => String::new(),
        };
        let mut notes = format!("{y}; lower is better.");
        if let Some(series) = &self.against {
            notes += &format!(" Factors are speed relative to “{series}”.");
        }
        if self.share {
            notes += " Percentages are of a frame at 60 Hz.";
        }
        Ok(format!(
            "<figure class=\"measured\"><figcaption>{}</figcaption>{chart}{}\
             <p class=\"method\">{} {}, Bevy {}.</p></figure>\n",
            with_code(&self.caption),
            self.table(&grid, y),
            escape(&notes),
            escape(&results.cpu),
            escape(&results.bevy),
        ))
    }

    fn select<'a>(&'a self, mut grid: Grid<'a>) -> Result<Grid<'a>> {
        let known = |labels: &[&str], label: &str| {
            ensure!(
                labels.contains(&label),
                "this group has no `{label}`; use one of {}",
                labels.join(", ")
            );
            Ok(())
        };
        for series in self.series.iter().chain(&self.against) {
            known(&grid.series, series)?;
        }
        if !self.series.is_empty() {
            grid.series = self.series.iter().map(String::as_str).collect();
        }
        if let Some(x) = &self.at {
            known(&grid.xs, x)?;
            grid.xs = vec![x];
        }
        ensure!(
            grid.xs.len() == 1 || !self.x.is_empty(),
            "name the axis with `--x`"
        );
        if self.per_row {
            for (_, x, timing) in &mut grid.cells {
                let rows = x
                    .parse()
                    .ok()
                    .context("`--per-row` needs ids that end in a row count")?;
                *timing = timing.per(rows);
            }
        }
        Ok(grid)
    }

    fn table(&self, grid: &Grid, y: &str) -> String {
        let x_label = |x: &&str| {
            if grid.xs.len() == 1 {
                y.to_owned()
            } else {
                thousands(x)
            }
        };
        let xs: Vec<_> = grid.xs.iter().map(x_label).collect();
        let series: Vec<_> = grid.series.iter().map(|name| name.to_string()).collect();
        // The longer list goes down the page, where there is room for it.
        let series_down = xs.len() == 1 || series.len() > xs.len();
        let (corner, rows, columns) = match series_down {
            true if xs.len() == 1 => ("Variant", &series, &xs),
            true => (self.x.as_str(), &series, &xs),
            false => (self.x.as_str(), &xs, &series),
        };
        let cell = |row: usize, column: usize| {
            let (series, x) = if series_down {
                (row, column)
            } else {
                (column, row)
            };
            self.cell(grid, grid.series[series], grid.xs[x])
        };
        let body = rows.iter().enumerate().map(|(row, name)| {
            (
                escape(name),
                (0..columns.len()).map(|column| cell(row, column)).collect(),
            )
        });
        table(corner, columns, body)
    }

    fn cell(&self, grid: &Grid, series: &str, x: &str) -> String {
        let Some(timing) = grid.get(series, x) else {
            return "not run".into();
        };
        let against = self.against.as_deref().filter(|base| *base != series);
        let factor = against
            .and_then(|base| grid.get(base, x))
            .map(|base| ratio(base.ns / timing.ns));
        let extras = factor.into_iter().chain(self.share.then(|| timing.share()));
        extras.fold(timing.html(), |cell, extra| {
            format!("{cell} <b>{extra}</b>")
        })
    }
}

/// A table from plain-text headings and rows of HTML.
pub fn table(
    corner: &str,
    columns: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = (String, Vec<String>)>,
) -> String {
    let mut html = String::from("<div class=\"table-wrapper\"><table><thead><tr>");
    for heading in [corner]
        .into_iter()
        .chain(columns.iter().map(AsRef::as_ref))
    {
        html += &format!("<th scope=\"col\">{}</th>", escape(heading));
    }
    html += "</tr></thead><tbody>";
    for (heading, cells) in rows {
        html += &format!(
            "<tr><th scope=\"row\">{heading}</th><td>{}</td></tr>",
            cells.join("</td><td>")
        );
    }
    html + "</tbody></table></div>"
}
