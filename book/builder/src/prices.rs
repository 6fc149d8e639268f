//! What one write adds to a frame, for each type in a group of benchmarks.

use anyhow::{Context, Result};
use clap::Args;

use crate::{
    figure,
    grid::Grid,
    results::Results,
    text::escape,
    timing::{Rows, ratio, rough_duration},
};

const FRAMES: [&str; 3] = ["No writer", "Equal write", "Guarded"];

/// What `{{#prices}}` takes.
#[derive(Args)]
pub struct Prices {
    /// PACKAGE/GROUP, whose ids go on with a type and one of [`FRAMES`]
    pub group: String,
    caption: String,
    #[command(flatten)]
    rows: Rows,
    /// Only these types
    #[arg(long, num_args = 1..)]
    series: Vec<String>,
}

impl Prices {
    pub fn html(&self, results: &Results, group: &str) -> Result<String> {
        let grid = Grid::new(results, group)?;
        let names = match self.series.is_empty() {
            true => grid.series.clone(),
            false => self.series.iter().map(String::as_str).collect(),
        };
        let per = self.rows.per;
        let mut rows = Vec::new();
        for name in names {
            let [idle, written, guarded] = FRAMES.map(|frame| {
                grid.get(name, frame).with_context(|| {
                    format!(
                        "no benchmark is named `{group}/{name}/{frame}`; correct the name"
                    )
                })
            });
            let (idle, written, guarded) = (idle?, written?, guarded?);
            let extra = written.per(per).excess_over(idle.per(per)).ok();
            let cells = vec![
                extra.map_or("<small>in the noise</small>".into(), rough_duration),
                ratio(written.ns / idle.ns),
                ratio(guarded.ns / idle.ns),
                idle.html(),
            ];
            rows.push((extra.unwrap_or(0.0), escape(name), cells));
        }
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));

        let extra = if per.get() == 1 {
            "Extra"
        } else {
            "Extra for each"
        };
        let table = figure::table(
            "Written",
            &[
                extra,
                "Frame, written",
                "Frame, guarded",
                "Frame, no writer",
            ],
            rows.into_iter().map(|(_, name, cells)| (name, cells)),
        );
        let notes = "Factors are of the frame with no writer; lower is better.";
        Ok(figure::measured(results, &self.caption, &table, notes))
    }
}
