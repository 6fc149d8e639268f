//! The table in the log, and the notes under it.

use std::{fmt, time::Duration};

use super::{
    finding::{Fault, Finding},
    subject::Sight,
};

const ROWS: usize = 10;

pub struct Table<'a> {
    pub findings: &'a [Finding],
    pub left_to_bevy: usize,
    pub is_sampled: bool,
    pub is_priced: bool,
}

struct Column {
    heading: &'static str,
    is_number: bool,
    cell: fn(&Finding) -> String,
}

impl Table<'_> {
    fn columns(&self) -> Vec<Column> {
        let column = |heading, is_number, cell| Column {
            heading,
            is_number,
            cell,
        };
        let mut columns = Vec::new();
        if self.is_priced {
            columns.push(column("saves (ms)", true, saving));
        }
        if !self.is_sampled {
            columns.push(column("writes", true, |it| it.count.to_string()));
        }
        columns.extend([
            column("a frame", true, per_frame),
            column("fault", false, |it| it.fault.to_string()),
            column("type", false, |it| it.short_type.clone()),
            column("by", false, source),
        ]);
        columns
    }

    fn rows(&self, shown: &[Finding]) -> Vec<String> {
        let mut rows = vec![String::new(); shown.len() + 1];
        for column in self.columns() {
            let mut cells = vec![column.heading.to_owned()];
            cells.extend(shown.iter().map(column.cell));
            let width = cells.iter().map(|it| it.chars().count()).max().unwrap_or(0);
            for (row, cell) in rows.iter_mut().zip(cells) {
                *row += &if column.is_number {
                    format!("{cell:>width$}  ")
                } else {
                    format!("{cell:width$}  ")
                };
            }
        }
        rows.iter().map(|row| row.trim_end().to_owned()).collect()
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (shown, more) = self.findings.split_at(self.findings.len().min(ROWS));
        let mut lines = match shown {
            [] => vec!["no findings".to_owned()],
            _ => self.rows(shown),
        };
        if !more.is_empty() {
            lines.push(format!("and {} more", more.len()));
        }
        for finding in shown {
            let advice = format!("`{}`: {}.", finding.short_type, finding.fix());
            let spared = spared(finding);
            if !lines.contains(&advice) || !spared.is_empty() {
                lines.push(advice);
                lines.extend(spared);
            }
        }
        if shown.iter().any(|it| it.fault == Fault::Uncompared) {
            lines.push("Marked on every frame, not compared: these may be real.".into());
        }
        if shown
            .iter()
            .flat_map(|it| &it.price)
            .any(|it| it.lost_in_noise)
        {
            lines.push("noise: any saving was lost in the noise.".into());
        }
        if shown.iter().any(|it| it.sampled) {
            lines.push("~ is an estimate from samples.".into());
        }
        if self.left_to_bevy > 0 {
            lines.push(format!(
                "Left out: {} by Bevy's own systems (see `.include_bevy()`).",
                self.left_to_bevy
            ));
        }
        f.write_str(&lines.join("\n"))
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn saving(finding: &Finding) -> String {
    match &finding.price {
        Some(price) if price.lost_in_noise => {
            format!("noise ±{:.2}", milliseconds(price.spread))
        }
        Some(price) => {
            let [saving, spread] = [price.saving, price.spread].map(milliseconds);
            format!("{saving:.2} ±{spread:.2}")
        }
        None if finding.can_be_priced() => "to come".to_owned(),
        None => "not priced".to_owned(),
    }
}

fn spared(finding: &Finding) -> Vec<String> {
    let systems = finding.price.iter().flat_map(|price| &price.spared).take(3);
    let line = |(system, time): &(String, Duration)| {
        format!("  spares `{system}` {:.2} ms", milliseconds(*time))
    };
    systems.map(line).collect()
}

fn per_frame(finding: &Finding) -> String {
    let exact = finding.per_frame();
    if finding.subject.sight == Sight::WholeStore && exact >= 0.5 {
        "1+".to_owned()
    } else if exact < 0.1 {
        "<0.1".to_owned()
    } else if finding.sampled {
        format!("~{}", finding.rounded_per_frame())
    } else {
        format!("{exact:.1}").trim_end_matches(".0").to_owned()
    }
}

/// `Update` goes without saying, which keeps most rows narrow.
fn source(finding: &Finding) -> String {
    let [schedule, line] = finding.place();
    let schedule = if schedule == " in Update" {
        ""
    } else {
        &schedule
    };
    format!("{}{schedule}{line}", finding.who())
}
