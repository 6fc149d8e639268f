//! Figures that a reader can operate: recorded data for the theme's scripts,
//! and a still for print and for browsers without scripts.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Workspace,
    figure::table,
    grid::Grid,
    listing,
    results::Results,
    text::{escape, with_code},
    timing::{duration, thousands},
    workspace::split_package,
};

/// One line of a recording. The scripts read its other fields too.
#[derive(Deserialize)]
struct Step {
    scenario: String,
    label: String,
    text: String,
    /// The step's numbers, for the still.
    #[serde(default)]
    cells: Vec<String>,
    /// On a scenario's first step: the headings of the cells.
    #[serde(default)]
    columns: Vec<String>,
    /// On a scenario's first step: a question and its answer for each part of the name.
    #[serde(default)]
    choices: Vec<(String, String)>,
}

/// `PACKAGE/NAME`: a snapshot with a JSON step on each line, shown by the script `NAME.js`.
pub fn recording(workspace: &Workspace, target: &str, scenario: &str) -> Result<String> {
    let (package, name) = split_package(target)?;
    let snapshot = listing::snapshot(workspace, package, name)?;
    let mut steps = Vec::new();
    for line in snapshot.lines() {
        let step: Step = serde_json::from_str(line).with_context(|| {
            format!("{target} is no recording; each line must be a step in JSON")
        })?;
        if step.scenario == scenario {
            steps.push(step);
        }
    }
    steps.first().with_context(|| {
        format!("{target} has no scenario `{scenario}`; correct the name")
    })?;
    let still = still(&steps);
    let (scenario, steps) = (json!(scenario), snapshot.replace('\n', ","));
    Ok(figure(
        name,
        &format!(r#"{{"scenario":{scenario},"steps":[{steps}]}}"#),
        &still,
    ))
}

/// One scenario as a table. `figures.js` refills it when the reader chooses another.
fn still(steps: &[Step]) -> String {
    let choices = steps[0].choices.iter();
    let case: Vec<_> = choices
        .map(|(question, answer)| format!("{question}: {answer}."))
        .collect();
    let columns = [&["What happens".to_owned()], &steps[0].columns[..]].concat();
    let rows = steps.iter().map(|step| {
        let cells = [&step.text].into_iter().chain(&step.cells);
        (
            escape(&step.label),
            cells.map(|cell| with_code(cell)).collect(),
        )
    });
    format!(
        "<figure class=\"still\"><p class=\"case\">{}</p>{}</figure>",
        escape(&case.join(" ")),
        table("Step", &columns, rows)
    )
}

/// Ranks the series of each group that is named by an entity count, at each x.
pub fn chooser(results: &Results) -> Result<String> {
    let groups = results
        .benchmarks
        .iter()
        .filter_map(|it| it.id.split('/').next()?.parse().ok());
    let counts = groups.collect::<BTreeSet<u64>>();
    let grids = counts
        .iter()
        .map(|count| Grid::new(results, &count.to_string()));
    let grids = grids.collect::<Result<Vec<_>>>()?;
    let fractions = &grids
        .first()
        .context("no group is named by an entity count; use `chart`")?
        .xs;
    let counts: Vec<_> = counts
        .iter()
        .map(|count| thousands(&count.to_string()))
        .collect();

    // By count, then by fraction.
    let rankings: Vec<Vec<_>> = grids
        .iter()
        .map(|grid| fractions.iter().map(|x| ranking(grid, x)).collect())
        .collect();

    let rows = fractions.iter().enumerate().map(|(row, x)| {
        let winners = rankings
            .iter()
            .map(|by_fraction| match by_fraction[row].first() {
                Some(Ranked { name, share, .. }) => {
                    format!("{}<br><b>{share}</b>", escape(name))
                }
                None => "not run".into(),
            });
        (escape(x), winners.collect())
    });
    let columns: Vec<_> = counts
        .iter()
        .map(|count| format!("{count} entities"))
        .collect();
    let winners = format!(
        "<figure class=\"measured\"><figcaption>The quickest technique, and its share of a \
         frame at 60 Hz</figcaption>{}</figure>",
        table("Changed", &columns, rows)
    );

    let data = json!({ "counts": counts, "fractions": fractions, "rankings": rankings });
    // The table of winners is worth keeping beside the live figure.
    Ok(winners + &figure("chooser", &data.to_string(), ""))
}

/// One technique at one measured point, as `chooser.js` reads it.
#[derive(Serialize)]
struct Ranked<'a> {
    name: &'a str,
    ns: f64,
    time: String,
    share: String,
}

fn ranking<'a>(grid: &Grid<'a>, x: &str) -> Vec<Ranked<'a>> {
    let ranked = |&name| {
        let timing = grid.get(name, x)?;
        Some(Ranked {
            name,
            ns: timing.ns,
            time: duration(timing.ns),
            share: timing.share(),
        })
    };
    let mut ranking: Vec<_> = grid.series.iter().filter_map(ranked).collect();
    ranking.sort_by(|a, b| a.ns.total_cmp(&b.ns));
    ranking
}

fn figure(name: &str, json: &str, still: &str) -> String {
    // No text in the data can then close the script element.
    let data = json.replace('<', "\\u003c");
    format!(
        "<div data-figure=\"{}\"><script type=\"application/json\">{data}</script>\
         {still}</div>\n",
        escape(name)
    )
}
