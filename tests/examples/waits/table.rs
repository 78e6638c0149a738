//! The times that have been taken, printed as a Markdown table.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// The times of each wait, by its name and its input.
#[derive(Default)]
pub(crate) struct Table(BTreeMap<(String, String), Vec<Duration>>);

impl Table {
    pub(crate) fn add(&mut self, wait: &str, input: &str, time: Duration) {
        self.0.entry((wait.into(), input.into())).or_default().push(time);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = Vec::from_iter(self.0.iter().map(|(name, times)| {
            let mean = times.iter().sum::<Duration>() / times.len() as u32;
            (name, mean, times.iter().copied().fold(Duration::ZERO, Duration::max))
        }));
        rows.sort_by_key(|&(_, mean, _)| Reverse(mean));
        writeln!(f, "| Wait | Input | Mean, ms | Slowest, ms |\n|---|---|---:|---:|")?;
        for ((wait, input), mean, slowest) in rows {
            writeln!(f, "| {wait} | {input} | {} | {} |", millis(mean), millis(slowest))?;
        }
        Ok(())
    }
}

fn millis(time: Duration) -> String {
    let millis = time.as_secs_f64() * 1000.0;
    if millis < 10.0 { format!("{millis:.1}") } else { format!("{millis:.0}") }
}
