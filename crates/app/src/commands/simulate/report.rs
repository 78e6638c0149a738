//! The report of a simulation, as text or as JSON.

use std::fmt;

use omg_model::{Level, RuleSet};
use omg_simulation::{Rate, Simulation, Summary};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report {
    pub(super) players: [Level; 2],
    pub(super) rules: RuleSet,
    pub(super) seed: u64,
    #[serde(flatten)]
    pub(super) summary: Summary,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Games: {}, {} rules, seed {}\n",
            self.summary.games,
            self.rules.name(),
            self.seed
        )?;
        self.write_players(f)?;
        writeln!(f)?;
        self.write_course(f)?;
        writeln!(f)?;
        self.write_purchases(f)
    }
}

impl Report {
    fn write_players(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let summary = &self.summary;
        writeln!(f, "{:<8}{:>9}{:>9}  win rate (95% interval)", "player", "mean VP", "wins")?;
        for (player, level) in self.players.into_iter().enumerate() {
            let vp = summary.mean_vp[player];
            let wins = summary.wins[player];
            writeln!(
                f,
                "{:<8}{vp:>9.2}{wins:>9}  {}",
                level.name(),
                rate(summary.win_rates[player])
            )?;
        }
        writeln!(f, "{:<17}{:>9}", "ties", summary.ties)
    }

    fn write_course(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let summary = &self.summary;
        match summary.games - summary.ties {
            0 => {}
            won => writeln!(
                f,
                "Of the {won} games with a winner, the first player won {}.",
                rate(summary.first_player_share)
            )?,
        }
        let rounds = summary.mean_rounds;
        let market = summary.mean_market_size;
        writeln!(
            f,
            "The mean game had {rounds:.2} rounds, and the mean market {market:.2} cards."
        )?;
        if summary.stopped > 0 {
            let limit = Simulation::MAX_ROUNDS;
            let stopped = summary.stopped;
            writeln!(f, "Stopped after {limit} rounds, and scored as they stood: {stopped}.")?;
        }
        let Summary { builds, hires, moves, chains, .. } = summary;
        writeln!(f, "Builds: {builds}. Hires: {hires}. Moves: {moves}. Chains: {chains}.")
    }

    fn write_purchases(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<26}{:>8}{:>22}", "building", "a game", "by winners")?;
        for building in &self.summary.buildings {
            let each = building.bought as f64 / self.summary.games as f64;
            let won = share(building.by_winners, building.bought);
            writeln!(f, "{:<26}{each:>8.2}{won:>22}", building.name)?;
        }
        if !self.summary.assistants.is_empty() {
            writeln!(
                f,
                "\ncost  VP{:>22}{:>22}  assistant needs",
                "hired if offered", "by winners"
            )?;
        }
        for used in &self.summary.assistants {
            let cost = used.assistant.cost;
            let vp = used.assistant.vp;
            let hired = share(used.bought, used.offered);
            let won = share(used.by_winners, used.bought);
            let needs = omg_words::resources(used.assistant.requires);
            writeln!(f, "{cost:>4}{vp:>4}{hired:>22}{won:>22}  {needs}")?;
        }
        Ok(())
    }
}

fn rate(Rate { rate, low, high, .. }: Rate) -> String {
    format!("{:.1}% ({:.1}% to {:.1}%)", 100.0 * rate, 100.0 * low, 100.0 * high)
}

/// A share as a percentage, always with the count that it is based on, such as "52% of 130".
pub(super) fn share(part: u64, whole: u64) -> String {
    Rate::of(part, whole).map_or("-".into(), |it| format!("{:.0}% of {whole}", 100.0 * it.rate))
}
