//! Builds line charts.

use super::{Chart, Dot};

/// A chart with one line for each of the `series`. `names` names the lines for screen readers.
pub(crate) fn chart(names: &[String], title: String, series: &[Vec<u32>]) -> Chart {
    let top = series.iter().flatten().max().map_or(1, |&most| most.max(1)).next_multiple_of(10);
    let rounds = series.first().map_or(0, Vec::len);
    let span = rounds.max(2) as f32 - 1.0;
    let dots = Vec::from_iter(series.iter().enumerate().map(|(seat, values)| {
        let dot = |(round, &value): (usize, &u32)| Dot {
            x: round as f32 / span,
            y: 1.0 - value as f32 / top as f32,
            seat,
        };
        Vec::from_iter(values.iter().enumerate().map(dot))
    }));
    let spoken = names.iter().zip(series).map(|(name, values)| {
        format!(" {name}: {}.", Vec::from_iter(values.iter().map(u32::to_string)).join(", "))
    });
    Chart {
        label: format!("{title}.{}", String::from_iter(spoken)),
        title,
        top,
        rounds,
        paths: dots.iter().map(|dots| path(dots)).collect(),
        dots: dots.concat(),
    }
}

/// The points of a line through `dots`, in the format that the Slint component `Line` takes.
pub(crate) fn path(dots: &[Dot]) -> String {
    Vec::from_iter(dots.iter().map(|dot| format!("{} {}", dot.x, dot.y))).join(" ")
}
