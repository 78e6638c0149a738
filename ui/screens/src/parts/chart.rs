use omg_model::{BySeat, Seat};

use super::{Chart, Dot};

/// A line for each seat.
pub(crate) fn chart(names: &BySeat<String>, title: String, series: [Vec<u32>; 2]) -> Chart {
    let top = series.iter().flatten().max().map_or(1, |&most| most.max(1)).next_multiple_of(10);
    let span = series[0].len().max(2) as f32 - 1.0;
    let dots = Seat::ALL.map(|seat| {
        let dot = |(round, &value): (usize, &u32)| Dot {
            x: round as f32 / span,
            y: 1.0 - value as f32 / top as f32,
            seat: seat.index(),
        };
        series[seat.index()].iter().enumerate().map(dot).collect::<Vec<_>>()
    });
    let [first, second] = Seat::ALL.map(|seat| {
        let values: Vec<_> = series[seat.index()].iter().map(u32::to_string).collect();
        format!("{}: {}.", names[seat], values.join(", "))
    });
    Chart {
        label: format!("{title}. {first} {second}"),
        title,
        top,
        rounds: series[0].len(),
        paths: dots.iter().map(|dots| path(dots)).collect(),
        dots: dots.concat(),
    }
}

/// The points of a line through the `dots`, as the screens' `Line` takes them.
pub(crate) fn path(dots: &[Dot]) -> String {
    Vec::from_iter(dots.iter().map(|dot| format!("{} {}", dot.x, dot.y))).join(" ")
}
