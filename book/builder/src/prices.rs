//! What one write adds to a frame, for each type in a group of benchmarks.

use std::num::NonZeroU32;

use anyhow::{Context, Result};

use crate::{
    figure,
    grid::Grid,
    results::Results,
    text::escape,
    timing::{Timing, ratio, rough_duration},
};

const FRAMES: [&str; 3] = ["No writer", "Equal write", "Guarded"];

/// The group's ids are `GROUP/TYPE/FRAME`, with each of [`FRAMES`] for each type.
pub fn html(
    results: &Results,
    group: &str,
    caption: &str,
    per: NonZeroU32,
) -> Result<String> {
    let grid = Grid::new(results, group)?;
    let mut rows = Vec::new();
    for name in &grid.series {
        let [idle, written, guarded] = FRAMES.map(|frame| {
            grid.get(name, frame).with_context(|| {
                format!("`{group}/{name}` has no `{frame}`; add that benchmark")
            })
        });
        let (idle, written, guarded): (Timing, Timing, Timing) =
            (idle?, written?, guarded?);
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
    Ok(figure::measured(results, caption, &table, notes))
}
