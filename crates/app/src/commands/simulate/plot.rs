//! Draws SVG charts with a row for each card: how often the card is bought on the left, and the
//! share of those purchases that winners made on the right.

use std::ops::Range;

use omg_simulation::Rate;
use omg_simulation::comparison::{Change, Measure, Verdict};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::changes::{self, Changes};
use super::report::{Report, share};

const NAMES: i32 = 340;
const PANEL: i32 = 450;
/// The width reserved at the right of a panel for each row's figures.
const FIGURES: u32 = 200;
const ROW: u32 = 20;
const HEADING: i32 = 64;
const AXIS: u32 = 30;
const CAPTION: i32 = 26;

const INK: RGBColor = RGBColor(0x2b, 0x1d, 0x12);
const FAINT: RGBColor = RGBColor(0x85, 0x85, 0x8f);
const STRONG: RGBColor = RGBColor(0xb8, 0x32, 0x1e);
const STRIPE: RGBColor = RGBColor(0xf5, 0xf1, 0xe8);

struct Panel {
    title: &'static str,
    /// The value at which a reference line is drawn.
    level: f64,
    marks: Vec<Mark>,
}

#[derive(Default)]
struct Mark {
    value: Option<f64>,
    interval: Option<[f64; 2]>,
    stands_out: bool,
    figures: String,
}

pub(super) fn balance(report: &Report) -> anyhow::Result<String> {
    let summary = &report.summary;
    let buildings = summary.buildings.iter().map(|it| (it.name.into(), it.bought, it.by_winners));
    let hires = summary.assistants.iter().map(|it| (it.title(), it.bought, it.by_winners));
    let mut names = Vec::new();
    let mut used = Vec::new();
    let mut won = Vec::new();
    // A tie has no winner, so an even share is a little under half.
    let even = 50.0 * (1.0 - summary.ties as f64 / summary.games as f64);
    for (name, bought, by_winners) in buildings.chain(hires) {
        let each = bought as f64 / summary.games as f64;
        let rate = Rate::of(by_winners, bought);
        let interval = rate.map(|it| [100.0 * it.low, 100.0 * it.high]);
        names.push(name);
        used.push(Mark {
            value: Some(each),
            interval: Some([0.0, each]),
            stands_out: false,
            figures: format!("{each:.2}"),
        });
        won.push(Mark {
            value: rate.map(|it| 100.0 * it.rate),
            interval,
            stands_out: interval.is_some_and(|[low, high]| !(low..=high).contains(&even)),
            figures: share(by_winners, bought),
        });
    }
    let [a, b] = report.players.map(|level| level.name());
    let lines = [
        format!(
            "{} games of {a} against {b}, under the {} rules",
            summary.games,
            report.rules.name()
        ),
        "The lines on the right are 95% intervals. Those in red leave out an even share.".into(),
    ];
    let panels = [
        Panel { title: "Bought a game", level: 0.0, marks: used },
        Panel { title: "Bought by the winner, %", level: even, marks: won },
    ];
    draw(&lines, &names, &panels)
}

pub(super) fn changes(report: &Changes) -> anyhow::Result<String> {
    let of = |measure| report.changes.iter().filter(move |it| it.measure == measure);
    let mark = |it: &Change, scale: f64| Mark {
        value: it.change.filter(|_| it.interval.is_some()).map(|change| scale * change),
        interval: it.interval.map(|ends| ends.map(|end| scale * end)),
        stands_out: it.verdict == Verdict::Real,
        figures: [it.before, it.after].map(|side| changes::figure(it.measure, side)).join(" → "),
    };
    // Two assistants can have the same name, so remove each share from the list once it is matched.
    let mut shares = Vec::from_iter(of(Measure::WinningShare));
    let won = of(Measure::Use).map(|used| {
        let is_its = |it: &&Change| {
            (&it.subject, it.before.of, it.after.of)
                == (&used.subject, used.before.total, used.after.total)
        };
        shares.iter().position(is_its).map(|at| mark(shares.remove(at), 100.0)).unwrap_or_default()
    });
    let panels = [
        Panel {
            title: "Change in purchases a game",
            level: 0.0,
            marks: of(Measure::Use).map(|it| mark(it, 1.0)).collect(),
        },
        Panel { title: "Change in the winner's share, points", level: 0.0, marks: won.collect() },
    ];
    let whole = |measure| of(measure).map(changes::change).collect::<String>();
    let lines = [
        format!("From {} to {}, in {} games with each", report.against, report.cards, report.games),
        format!(
            "Score {} VP. Length {} rounds. Lines are 95% intervals. Red is real, and grey may be chance.",
            whole(Measure::Score),
            whole(Measure::Rounds)
        ),
    ];
    draw(&lines, &Vec::from_iter(of(Measure::Use).map(|it| it.subject.clone())), &panels)
}

fn draw(
    [title, note]: &[String; 2],
    names: &[String],
    panels: &[Panel; 2],
) -> anyhow::Result<String> {
    let mut svg = String::new();
    let rows = names.len() as u32;
    let size = ((NAMES + 2 * PANEL) as u32, (HEADING + CAPTION) as u32 + rows * ROW + AXIS);
    {
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        page.draw_text(title, &lettering(22, INK), (10, 20))?;
        page.draw_text(note, &lettering(15, INK), (10, 44))?;
        for (row, name) in (0..).zip(names) {
            let top = HEADING + CAPTION + row * ROW as i32;
            if row % 2 == 0 {
                page.draw(&Rectangle::new(
                    [(0, top), (size.0 as i32, top + ROW as i32)],
                    STRIPE.filled(),
                ))?;
            }
            page.draw_text(name, &lettering(15, INK), (10, top + ROW as i32 / 2))?;
        }
        for (panel, left) in panels.iter().zip([NAMES, NAMES + PANEL]) {
            page.draw_text(panel.title, &lettering(17, INK), (left, HEADING + CAPTION / 2))?;
            panel.draw(
                &page.clone().shrink((left, HEADING + CAPTION), (PANEL as u32, rows * ROW + AXIS)),
            )?;
        }
        page.present()?;
    }
    Ok(svg)
}

fn lettering(size: u32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour).pos(Pos::new(HPos::Left, VPos::Center))
}

impl Panel {
    fn draw(&self, area: &DrawingArea<SVGBackend, Shift>) -> anyhow::Result<()> {
        let rows = self.marks.len() as f64;
        let mut chart = ChartBuilder::on(area)
            .margin_right(FIGURES + 10)
            .x_label_area_size(AXIS)
            .build_cartesian_2d(self.range(), rows..0.0)?;
        chart
            .configure_mesh()
            .disable_mesh()
            .disable_y_axis()
            .x_labels(6)
            .label_style(("sans-serif", 15))
            .draw()?;
        chart.draw_series([PathElement::new([(self.level, 0.0), (self.level, rows)], INK)])?;
        for (row, mark) in (0..).zip(&self.marks) {
            let y = f64::from(row) + 0.5;
            let ink = if mark.stands_out { STRONG } else { FAINT };
            chart.draw_series(
                mark.interval
                    .map(|ends| PathElement::new(ends.map(|x| (x, y)), ink.stroke_width(2))),
            )?;
            chart.draw_series(mark.value.map(|x| Circle::new((x, y), 4, ink.filled())))?;
            let at = (PANEL - FIGURES as i32, row * ROW as i32 + ROW as i32 / 2);
            area.draw_text(
                &mark.figures,
                &lettering(14, if mark.stands_out { STRONG } else { INK }),
                at,
            )?;
        }
        Ok(())
    }

    fn range(&self) -> Range<f64> {
        let ends = self.marks.iter().filter_map(|mark| mark.interval).flatten();
        let (low, high) =
            ends.fold((self.level, self.level), |(low, high), it| (low.min(it), high.max(it)));
        let margin = if high > low { 0.04 * (high - low) } else { 1.0 };
        low - margin..high + margin
    }
}
