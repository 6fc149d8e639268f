//! Line and bar charts as inline SVG that takes its colours from the theme.

use std::{f64::consts::TAU, ops::Range};

use anyhow::Result;
use plotters::{
    coord::{
        Shift,
        ranged1d::{AsRangedCoord, ValueFormatter},
    },
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use crate::{
    grid::Grid,
    text::escape,
    timing::{duration, round_duration, thousands},
};

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const WIDTH: u32 = 480;
/// Plotters draws in fixed colours. Each of these stands for the theme's `--chart-N`.
const INK: RGBColor = RGBColor(0, 0, 8);
const GRID: RGBColor = RGBColor(0, 0, 9);
/// The corners and the turn of each series' marker, so that hue is never the only cue.
const MARKERS: [(u32, f64); 8] = [
    (12, 0.0),
    (4, 0.125),
    (3, 0.75),
    (4, 0.0),
    (3, 0.25),
    (5, 0.75),
    (3, 0.0),
    (3, 0.5),
];

fn colour(series: usize) -> RGBColor {
    RGBColor(0, 0, (series % MARKERS.len()) as u8)
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 17).into_font().color(&INK)
}

pub fn html(grid: &Grid, description: &str, x: &str, y: &str) -> Result<String> {
    let label = format!(
        "class=\"chart\" role=\"img\" aria-label=\"Chart: {}\"",
        escape(description)
    );
    if let [x] = grid.xs[..] {
        let height = 44 * grid.series.len() as u32;
        return svg((WIDTH, height), &label, |canvas| bars(canvas, grid, x));
    }

    let cells = grid
        .series
        .iter()
        .flat_map(|series| grid.xs.iter().filter_map(|x| grid.get(series, x)));
    let (least, most) = cells.fold((f64::MAX, 0.0_f64), |(least, most), timing| {
        (least.min(timing.ns), most.max(timing.ns))
    });
    let chart = svg((WIDTH, 290), &label, |canvas| {
        if most / least > 30.0 {
            let range = (least / 1.5..most * 1.5).log_scale();
            lines(canvas, grid, range, x, &format!("{y} (log scale)"))
        } else {
            lines(canvas, grid, 0.0..most * 1.08, x, y)
        }
    })?;

    let mut legend = String::new();
    for (series, name) in grid.series.iter().enumerate() {
        let key = svg((16, 16), "aria-hidden=\"true\"", |canvas| {
            Ok(canvas.draw(&(EmptyElement::at((8, 8)) + marker(series)))?)
        })?;
        legend += &format!("<li>{key}{}</li>", escape(name));
    }
    Ok(format!("<ul class=\"legend\">{legend}</ul>{chart}"))
}

fn svg(
    size: (u32, u32),
    attributes: &str,
    draw: impl FnOnce(&Canvas) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    draw(&SVGBackend::with_string(&mut svg, size).into_drawing_area())?;
    // One line, because a blank one would end the HTML block in Markdown.
    let svg = svg
        .replacen("<svg", &format!("<svg {attributes}"), 1)
        .replace('\n', "");
    Ok((0..=GRID.2).fold(svg, |svg, n| {
        svg.replace(&format!("\"#00000{n}\""), &format!("\"var(--chart-{n})\""))
    }))
}

fn marker(series: usize) -> Polygon<(i32, i32)> {
    let (corners, turn) = MARKERS[series % MARKERS.len()];
    let radius = 4.0 + 9.0 / f64::from(corners);
    let corner = |n| {
        let angle = TAU * (turn + f64::from(n) / f64::from(corners));
        (
            (radius * angle.cos()).round() as i32,
            (radius * angle.sin()).round() as i32,
        )
    };
    Polygon::new((0..corners).map(corner).collect::<Vec<_>>(), colour(series))
}

/// The measured points stand evenly spaced along x, whatever their values.
fn lines<Y>(canvas: &Canvas, grid: &Grid, range: Y, x: &str, y: &str) -> Result<()>
where
    Y: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
{
    let columns: Range<i32> = 0..grid.xs.len() as i32 - 1;
    let mut chart = ChartBuilder::on(canvas)
        .margin_top(12)
        .margin_left(6)
        .margin_right(40)
        .x_label_area_size(48)
        .y_label_area_size(82)
        .build_cartesian_2d(columns, range)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .y_max_light_lines(0)
        .bold_line_style(GRID)
        .axis_style(INK)
        .label_style(font())
        .x_desc(x)
        .y_desc(y)
        .x_labels(grid.xs.len())
        .y_labels(6)
        .x_label_formatter(&|column| thousands(grid.xs[*column as usize]))
        .y_label_formatter(&|ns| round_duration(*ns))
        .draw()?;
    for (series, name) in grid.series.iter().enumerate() {
        let points = (0..)
            .zip(&grid.xs)
            .filter_map(|(column, x)| Some((column, grid.get(name, x)?.ns)));
        chart.draw_series(LineSeries::new(
            points.clone(),
            colour(series).stroke_width(2),
        ))?;
        chart
            .draw_series(points.map(|point| EmptyElement::at(point) + marker(series)))?;
    }
    Ok(())
}

fn bars(canvas: &Canvas, grid: &Grid, x: &str) -> Result<()> {
    let bars: Vec<_> = grid
        .series
        .iter()
        .filter_map(|name| Some((*name, grid.get(name, x)?.ns)))
        .collect();
    let most = bars.iter().fold(0.0, |most, bar| bar.1.max(most));
    let rows = canvas.split_evenly((grid.series.len(), 1));
    for (row, (name, ns)) in rows.iter().zip(bars) {
        let length = (ns / most * f64::from(WIDTH - 70)).ceil() as i32;
        let label = font().pos(Pos::new(HPos::Left, VPos::Center));
        row.draw_text(name, &label, (0, 11))?;
        row.draw(&Rectangle::new([(0, 22), (length, 37)], colour(0).filled()))?;
        row.draw_text(&duration(ns), &label, (length + 6, 30))?;
    }
    Ok(())
}
