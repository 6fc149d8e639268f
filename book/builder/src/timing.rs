//! Times and ratios as the pages show them, and the claims that they support.

use std::num::NonZeroU32;

use anyhow::{Result, ensure};
use clap::Args;
use serde::{Deserialize, Serialize};

const FRAME_NS: f64 = 1e9 / 60.0;

/// Of the median. A wider interval usually means that the samples had two speeds.
const WIDEST_MARGIN: f64 = 0.25;

/// A median and its 95% confidence interval, in nanoseconds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Timing {
    pub ns: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Args)]
pub struct Rows {
    /// Divide by this many rows
    #[arg(long, default_value = "1", allow_hyphen_values = true, value_parser = row_count)]
    pub per: NonZeroU32,
}

fn row_count(text: &str) -> Result<NonZeroU32, &'static str> {
    text.parse().or(Err("give a whole number of rows, from 1"))
}

impl Timing {
    /// The interval comes from the samples' ranks, so it assumes no shape for the noise.
    pub fn of_samples(samples: &[f64]) -> Option<Self> {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let count = sorted.len() as f64;
        let outside = ((count - 1.96 * count.sqrt() - 1.0) / 2.0).round() as usize;
        let round = |ns: f64| (ns * 100.0).round() / 100.0;
        Some(Self {
            ns: round(sorted[last / 2].midpoint(sorted[last.div_ceil(2)])),
            low: round(sorted[outside]),
            high: round(sorted[last - outside]),
        })
    }

    /// From a picosecond to a day, with the median inside its interval.
    pub fn is_possible(self) -> bool {
        [1e-3, self.low, self.ns, self.high, 86_400e9].is_sorted()
    }

    /// Whether a sentence can rest on this.
    pub fn is_steady(self) -> bool {
        self.margin() <= self.ns * WIDEST_MARGIN
    }

    /// The wider side of the interval.
    pub fn margin(self) -> f64 {
        (self.high - self.ns).max(self.ns - self.low)
    }

    pub fn per(self, rows: NonZeroU32) -> Self {
        let rows = f64::from(rows.get());
        Self {
            ns: self.ns / rows,
            low: self.low / rows,
            high: self.high / rows,
        }
    }

    /// The time and the wider side of its interval.
    pub fn html(self) -> String {
        let (size, _) = unit(self.ns);
        let decimals = decimals(self.ns / size);
        // Rounded up, so that an interval never shows as zero.
        let step = 0.1_f64.powi(decimals as i32);
        let margin = (self.margin() / size / step).ceil().max(1.0) * step;
        format!(
            "<span class=\"time\">{} <small>±{margin:.decimals$}</small></span>",
            duration(self.ns)
        )
    }

    /// How much of a frame at 60 Hz this takes.
    pub fn share(self) -> String {
        match self.ns / FRAME_NS * 100.0 {
            ..0.01 => "under 0.01%".into(),
            percent => format!("{}%", two_figures(percent)),
        }
    }

    /// How many times faster this is than `other`, if the data says that it is.
    pub fn lead_over(self, other: Self) -> Result<String> {
        other.excess_over(self)?;
        Ok(ratio(other.ns / self.ns))
    }

    /// How many nanoseconds longer this is than `other`, if the data says that it is.
    pub fn excess_over(self, other: Self) -> Result<f64> {
        ensure!(
            other.high < self.low,
            "the data disagrees with this sentence: {} is not clearly less than {}; \
             measure again on a quiet machine, or reword it",
            duration(other.ns),
            duration(self.ns)
        );
        Ok(self.ns - other.ns)
    }

    /// How close this is to `other`, if that is within `limit` percent.
    pub fn closeness(self, other: Self, limit: f64) -> Result<String> {
        let percent = ((self.ns / other.ns - 1.0).abs() * 100.0).ceil().max(1.0);
        ensure!(
            percent <= limit,
            "the data disagrees with this sentence: {} is not within {limit}% of {}; \
             measure again on a quiet machine, or reword it",
            duration(self.ns),
            duration(other.ns)
        );
        Ok(format!("within {percent}%"))
    }
}

pub fn duration(ns: f64) -> String {
    let (size, name) = unit(ns);
    format!("{:.*}\u{a0}{name}", decimals(ns / size), ns / size)
}

/// A difference of two times, which is known less well than either.
pub fn rough_duration(ns: f64) -> String {
    let (size, name) = unit(ns);
    format!("{}\u{a0}{name}", two_figures(ns / size))
}

/// A round time, for an axis.
pub fn round_duration(ns: f64) -> String {
    let (size, name) = unit(ns);
    format!("{}\u{a0}{name}", (ns / size * 1e3).round() / 1e3)
}

pub fn ratio(value: f64) -> String {
    match value {
        0.9..1.1 => format!("{value:.2}×"),
        _ => format!("{}×", two_figures(value)),
    }
}

/// `1000000` as `1,000,000`; anything but a whole number as it is.
pub fn thousands(number: &str) -> String {
    if number.len() > 3 && number.bytes().all(|byte| byte.is_ascii_digit()) {
        let (head, tail) = number.split_at(number.len() - 3);
        format!("{},{tail}", thousands(head))
    } else {
        number.to_owned()
    }
}

fn two_figures(value: f64) -> String {
    // The nudge makes 9.96 read "10" and not "10.0".
    let last_place = (value * 1.005).log10().floor() - 1.0;
    let step = 10_f64.powf(last_place);
    let (value, decimals) = ((value / step).round() * step, -last_place as usize);
    thousands(&format!("{value:.decimals$}"))
}

fn unit(ns: f64) -> (f64, &'static str) {
    match ns {
        ..999.5 => (1.0, "ns"),
        ..999.5e3 => (1e3, "µs"),
        ..999.5e6 => (1e6, "ms"),
        _ => (1e9, "s"),
    }
}

/// Decimals for three significant figures.
fn decimals(value: f64) -> usize {
    match value {
        ..0.0995 => 3,
        ..9.995 => 2,
        ..99.95 => 1,
        _ => 0,
    }
}
