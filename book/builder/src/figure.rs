//! One group of benchmarks, as a table with or without its chart.

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::{
    chart,
    grid::Grid,
    results::Results,
    text::{escape, with_code},
    timing::{ratio, thousands},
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
    /// What the series are, where they go down the table
    #[arg(long, default_value = "Variant")]
    rows: String,
    /// Only these series, in this order
    #[arg(long, num_args = 1..)]
    series: Vec<String>,
    /// Only this x, drawn as bars
    #[arg(long)]
    at: Option<String>,
    /// Divide each time by its x
    #[arg(long)]
    per_row: bool,
    /// The times are savings, so lower is not better
    #[arg(long, conflicts_with = "per_row")]
    saved: bool,
    /// Add how many times faster than this series each cell is
    #[arg(long)]
    against: Option<String>,
    /// Add each cell's share of a 60 Hz frame
    #[arg(long)]
    share: bool,
    /// Order the series by their time at the last x
    #[arg(long)]
    dearest_first: bool,
}

impl Figure {
    pub fn html(
        &self,
        results: &Results,
        group: &str,
        with_chart: bool,
    ) -> Result<String> {
        let grid = self.select(Grid::new(results, group)?)?;
        let (y, better) = match (self.saved, self.per_row) {
            (true, _) => ("Time saved", "higher"),
            (_, true) => ("Time per row", "lower"),
            _ => ("Time", "lower"),
        };
        let chart = match with_chart {
            true => chart::html(&grid, &self.caption.replace('`', ""), &self.x, y)?,
            false => String::new(),
        };
        let mut notes = format!("{y}; {better} is better.");
        if let Some(series) = &self.against {
            notes += &format!(" Factors are speed relative to “{series}”.");
        }
        if self.share {
            notes += " Percentages are of a frame at 60 Hz.";
        }
        let body = chart + &self.table(&grid, y);
        Ok(measured(results, &self.caption, &body, &notes))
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
        if self.dearest_first {
            let last = grid.xs[grid.xs.len() - 1];
            let time = |series| grid.get(series, last).map_or(0.0, |timing| timing.ns);
            let mut series = grid.series.clone();
            series.sort_by(|a, b| time(b).total_cmp(&time(a)));
            grid.series = series;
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
        let (head, rows, columns) = match series_down {
            true if xs.len() == 1 => (head(&self.rows, &xs), &series, &xs),
            true => (spanned_head(&self.rows, &self.x, &xs), &series, &xs),
            false => (head(&self.x, &series), &xs, &series),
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
        table_under(&head, body)
    }

    fn cell(&self, grid: &Grid, series: &str, x: &str) -> String {
        let Some(timing) = grid.get(series, x) else {
            return "not run".into();
        };
        let against = self.against.as_deref().filter(|base| *base != series);
        let factor = against
            .and_then(|base| grid.get(base, x))
            .map(|base| ratio(base.ns / timing.ns));
        // Keeps the baseline's time in line with those above and below it.
        let factor =
            factor.or((grid.xs.len() == 1 && self.against.is_some()).then(String::new));
        let extras = factor.into_iter().chain(self.share.then(|| timing.share()));
        extras.fold(timing.html(), |cell, extra| {
            format!("{cell} <b>{extra}</b>")
        })
    }
}

/// Puts `body` between its caption and a line on how it was measured.
pub fn measured(results: &Results, caption: &str, body: &str, notes: &str) -> String {
    format!(
        "<figure class=\"measured\"><figcaption>{}</figcaption>{body}\
         <p class=\"method\">{} {}, Bevy {}.</p></figure>\n",
        with_code(caption),
        escape(notes),
        escape(&results.cpu),
        escape(&results.bevy),
    )
}

/// A table from plain-text headings and rows of HTML.
pub fn table(
    corner: &str,
    columns: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = (String, Vec<String>)>,
) -> String {
    table_under(&head(corner, columns), rows)
}

fn headings(columns: &[impl AsRef<str>]) -> String {
    let heading = |text: &str| format!("<th scope=\"col\">{}</th>", escape(text));
    columns.iter().map(|it| heading(it.as_ref())).collect()
}

fn head(corner: &str, columns: &[impl AsRef<str>]) -> String {
    format!("<tr>{}{}</tr>", headings(&[corner]), headings(columns))
}

/// A head whose columns are values of one quantity, which `over` names.
fn spanned_head(corner: &str, over: &str, columns: &[String]) -> String {
    format!(
        "<tr><th scope=\"col\" rowspan=\"2\">{}</th>\
         <th scope=\"colgroup\" colspan=\"{}\">{}</th></tr><tr>{}</tr>",
        escape(corner),
        columns.len(),
        escape(over),
        headings(columns)
    )
}

fn table_under(
    head: &str,
    rows: impl IntoIterator<Item = (String, Vec<String>)>,
) -> String {
    let mut html =
        format!("<div class=\"table-wrapper\"><table><thead>{head}</thead><tbody>");
    for (heading, cells) in rows {
        html += &format!(
            "<tr><th scope=\"row\">{heading}</th><td>{}</td></tr>",
            cells.join("</td><td>")
        );
    }
    html + "</tbody></table></div>"
}
