//! The `cards` command, which writes and checks card sets.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use omg_files::CardRow;
use omg_model::{Card, CardSet, CardSetError, Level, RuleSet, Rules, Setup};
use omg_simulation::Simulation;
use omg_strategy::{Computer, coach};
use serde::Serialize;

use crate::options::{self, Dealer};
use crate::output::Format;

/// How many trial games are played to check that games with a card set come to an end.
const TRIAL_GAMES: u64 = 40;

/// Write a card set as CSV, or check one
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:
  oh-my-goods cards export --rules tabletop > box.csv
  oh-my-goods cards check box.csv")]
pub(crate) struct CardsArgs {
    #[command(subcommand)]
    task: Task,
}

#[derive(Debug, clap::Subcommand)]
enum Task {
    /// Write a rule set's own cards as CSV, to standard output
    #[command(after_help = "Example:\n  oh-my-goods cards export --rules tabletop > box.csv")]
    Export {
        /// The rule set whose cards to write
        #[arg(long, value_parser = options::rule_set(), ignore_case = true, default_value = "digital")]
        rules: RuleSet,
        /// The seed that the digital deck is generated from
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        format: Format,
    },
    /// Check that a card set can be played
    #[command(after_help = "Example:\n  oh-my-goods cards check box.csv")]
    Check {
        /// A card set, in CSV
        file: PathBuf,
        /// Check it for these rules only; the digital rules need no half suns [default: both]
        #[arg(long, value_parser = options::rule_set(), ignore_case = true)]
        rules: Option<RuleSet>,
        #[command(flatten)]
        format: Format,
    },
}

pub(crate) fn run(args: &CardsArgs) -> anyhow::Result<()> {
    match args.task {
        Task::Export { rules, seed, format } => {
            let own = Dealer::new(rules, Setup::DEFAULT_ROUNDS, None)?.setup(seed).cards;
            let set =
                if rules.rules().printed_suns { CardSet::clone(&own) } else { with_suns(&own)? };
            format.print(&Export { rows: omg_files::card_rows(&set), set })
        }
        Task::Check { ref file, rules, format } => {
            // A set that suits the tabletop rules also suits the digital rules, which need no half
            // suns.
            let set = omg_files::read_card_set(file, rules.unwrap_or(RuleSet::Tabletop))?;
            format.print(&Contents::of(&set.into(), rules)?)
        }
    }
}

/// Spreads half suns evenly over a deck that has none, so that the deck suits both rule sets.
fn with_suns(set: &CardSet) -> Result<CardSet, CardSetError> {
    let (suns, out_of) = Rules::SUN_ODDS;
    let mut cards = set.cards().to_vec();
    let is_copy = |a: &Card, b: &Card| (a.blueprint, a.cost, a.vp) == (b.blueprint, b.cost, b.vp);
    let mut passed = 0;
    for copies in cards.chunk_by_mut(is_copy).filter(|copies| set.deck().contains(copies[0].id)) {
        let share = (passed + copies.len()) * suns / out_of - passed * suns / out_of;
        passed += copies.len();
        copies[..share].iter_mut().for_each(|card| card.sun = true);
    }
    CardSet::new(cards, set.assistants().to_vec())
}

#[derive(Serialize)]
struct Export {
    rows: Vec<CardRow>,
    #[serde(skip)]
    set: CardSet,
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&omg_files::write_card_set(&self.set))
    }
}

#[derive(Serialize)]
struct Contents {
    deck: usize,
    suns: usize,
    charburners: usize,
    assistants: usize,
    /// The rule sets that the card set suits.
    rules: Vec<&'static str>,
    /// Whether a trial game failed to end under the tabletop rules, where only building ends a
    /// game.
    may_never_end: bool,
    /// Whether the coach can judge games with this card set.
    has_coach: bool,
}

impl Contents {
    fn of(set: &Arc<CardSet>, only: Option<RuleSet>) -> anyhow::Result<Self> {
        let rule_sets = options::RULE_SETS.into_iter();
        let trial = Simulation::new([Computer::new(Level::Normal); 2], TRIAL_GAMES);
        let deal =
            |seed| Setup::new(RuleSet::Tabletop, Setup::DEFAULT_ROUNDS, seed, Arc::clone(set));
        Ok(Self {
            may_never_end: only != Some(RuleSet::Digital) && trial.run(deal, |_| {})?.stopped > 0,
            has_coach: coach::is_familiar(set),
            deck: set.deck().len(),
            suns: set.faces(set.deck()).filter(|card| card.sun).count(),
            charburners: set.charburners().len(),
            assistants: set.assistants().len(),
            rules: rule_sets
                .filter(|&rules| set.check_fits(rules).is_ok())
                .map(RuleSet::name)
                .collect(),
        })
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "This set can be played under the {} rules.", self.rules.join(" and "))?;
        writeln!(f, "Deck cards:  {}", self.deck)?;
        writeln!(f, "Half suns:   {}", self.suns)?;
        writeln!(f, "Charburners: {}", self.charburners)?;
        match self.assistants {
            0 => writeln!(f, "Assistants:  0, so nobody can be hired")?,
            count => writeln!(f, "Assistants:  {count}")?,
        }
        if self.may_never_end {
            writeln!(
                f,
                "Warning: a tabletop game may never end. In a trial, nobody had {} buildings after {} rounds.",
                Rules::BUILDINGS_TO_END,
                Simulation::MAX_ROUNDS
            )?;
        }
        if !self.has_coach {
            writeln!(
                f,
                "Warning: the deck is too unlike the standard ones for advice and the analysis."
            )?;
        }
        Ok(())
    }
}
