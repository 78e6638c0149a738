//! The default command, which opens the game's window.

use std::path::PathBuf;

use omg_model::{BySeat, Level, RuleSet};
use omg_record::Deal;
use omg_record::study::{Aids, FixedAids};
use omg_words::Language;

use crate::options;

const RIVALS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert];

#[derive(Debug, clap::Args)]
pub(crate) struct WindowArgs {
    /// A saved game to analyse or continue
    #[arg(value_name = "GAME.jsonl", conflicts_with = "kiosk")]
    pub(crate) game: Option<PathBuf>,
    /// Deal every new game from this seed
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Begin with the deal that has this code
    #[arg(long, value_name = "CODE", conflicts_with_all = ["seed", "rounds", "rules", "cards"])]
    pub(crate) deal: Option<Deal>,
    /// Play up to this many rounds, from 4 to 10
    #[arg(long, value_name = "N", value_parser = options::rounds)]
    pub(crate) rounds: Option<u8>,
    /// The rule set
    #[arg(long, value_parser = options::rule_set(), ignore_case = true)]
    pub(crate) rules: Option<RuleSet>,
    /// Play with the card set in this CSV file
    #[arg(long, value_name = "FILE")]
    pub(crate) cards: Option<PathBuf>,
    /// Play against this computer player
    #[arg(long, value_name = "LEVEL", value_parser = options::one_of(RIVALS, Level::name), ignore_case = true)]
    pub(crate) rival: Option<Level>,
    /// Give the first person this name, such as P01
    #[arg(long, value_name = "ID", value_parser = participant)]
    pub(crate) participant: Option<String>,
    /// Fix what players are shown while planning: none, forecast, odds or advice, or one for each seat, as in none,odds
    #[arg(long, value_name = "A[,B]", value_parser = aids)]
    pub(crate) aids: Option<FixedAids>,
    /// The language, in place of the one in Settings or the system's
    #[arg(long, value_parser = options::language(), ignore_case = true)]
    pub(crate) lang: Option<Language>,
    /// Fill the screen
    #[arg(long)]
    pub(crate) fullscreen: bool,
    /// Run as an appliance: full screen, no way out by touch, and the last game resumed
    #[arg(long)]
    pub(crate) kiosk: bool,
    /// Keep saved games and settings here
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
}

fn participant(text: &str) -> Result<String, &'static str> {
    let name = omg_words::plain_name(text);
    if name.trim().is_empty() { Err("an id needs at least one letter or digit") } else { Ok(name) }
}

fn aids(text: &str) -> Result<FixedAids, String> {
    let one = |name: &str| options::named(name, "an aid", Aids::ALL, Aids::name);
    let (a, b) = text.split_once(',').unwrap_or((text, text));
    Ok(BySeat([one(a)?, one(b)?]).into())
}

#[cfg(any(feature = "desktop", feature = "embedded"))]
pub(crate) fn run(args: &WindowArgs) -> anyhow::Result<()> {
    let rule_set = args.rules.unwrap_or_default();
    let dealer =
        options::Dealer::new(rule_set, omg_model::Setup::DEFAULT_ROUNDS, args.cards.as_deref())?;
    let options = omg_ui::Options {
        seed: args.seed,
        deal: args.deal,
        calendar: omg_ui::Calendar::default(),
        rounds: args.rounds,
        rule_set: args.rules,
        cards: dealer.cards,
        rival: args.rival,
        participant: args.participant.clone(),
        rules_version: None,
        file: args.game.clone(),
        aids: args.aids,
        language: args.lang,
        system_language: Language::best_of(crate::locale::preferred()),
        fullscreen: args.fullscreen,
        panel: false,
        kiosk: args.kiosk,
        data_dir: args.data_dir.clone(),
    };
    Ok(omg_ui::run(options)?)
}

#[cfg(not(any(feature = "desktop", feature = "embedded")))]
pub(crate) fn run(_: &WindowArgs) -> anyhow::Result<()> {
    anyhow::bail!("this build has only the subcommands, and no window")
}
