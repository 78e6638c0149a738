//! A deal of the standard cards, and the short code that players use to share it. Every release
//! must read and write the codes in the same way.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use omg_deck::standard_setup;
use omg_model::{BySeat, Level, Player, RuleSet, RulesVersion, Seat, Setup};
use omg_words::tr;

/// The digits of Douglas Crockford's base 32, which leaves out the letters that look like digits.
const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The modulus of a code's check: a valid code leaves a known remainder when divided by this prime.
/// The check always catches one wrong character, or two neighbouring characters that are swapped.
const PRIME: u128 = 1021;
const CHECK_BITS: u32 = 10;
/// The computer opponents. A code stores an opponent's position in this list, counting from 1.
const RIVALS: [Level; 6] =
    [Level::Easy, Level::Normal, Level::Hard, Level::Expert, Level::Greedy, Level::Random];
const DAYS_ROUNDS: u8 = 8;
/// From this day on, the deal of the day follows the second version of the rules.
const FIRST_DAY_BY_KEY: NaiveDate = NaiveDate::from_ymd_opt(2027, 2, 1).unwrap();

/// How a code is laid out.
struct Layout {
    /// The characters in a code, and in each group between dashes. `long` is the same for a seed of
    /// [`Deal::SEEDS`] or more.
    short: [usize; 2],
    long: [usize; 2],
    /// The remainder that a valid code leaves when divided by [`PRIME`]. The layouts have different
    /// remainders, so that a code which has lost its leading zeros is still refused.
    remainder: u128,
    /// How many bits hold the version of the rules and the opponent.
    extra_bits: u32,
}

/// The layout for the first version of the rules, with no computer opponent.
const PLAIN: Layout = Layout { short: [10, 5], long: [16, 4], remainder: 1, extra_bits: 0 };
const FULL: Layout = Layout { short: [12, 4], long: [18, 6], remainder: 2, extra_bits: 6 };

/// Everything needed to get the same cards again. Like a [`Setup`], a deal gives away every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The number of rounds, or `None` under the tabletop rules.
    rounds: Option<u8>,
    seed: u64,
    version: RulesVersion,
    /// Where the player sits.
    pub seat: Seat,
    /// The computer opponent in the other seat, if any. The opponent does not affect the deal.
    pub rival: Option<Level>,
}

/// Why a text is not a valid code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{}", tr!("A code has 10, 12, 16 or 18 letters and digits, and this has {}.", .0))]
    Length(usize),
    #[error("{}", tr!("No code has the letter {} in it.", .0))]
    Letter(char),
    #[error("{}", tr!("There is a typo in this code. Check each letter and digit."))]
    Slip,
    #[error("{}", tr!("This code is from a newer release of the game."))]
    Newer,
}

impl Deal {
    /// The limit below which a new game's seed is chosen. It keeps the code short, and lets a
    /// spreadsheet keep all the seed's digits.
    pub const SEEDS: u64 = 1 << 36;
    /// Whom the deal of the day is played against.
    pub const DAYS_RIVAL: Level = Level::Normal;

    /// The deal of a game between `players`, as played from `seat`. `None` unless the game has the
    /// standard cards.
    pub fn of(setup: &Setup, seat: Seat, players: &BySeat<Player>) -> Option<Self> {
        let rounds = (setup.rule_set == RuleSet::Digital).then_some(setup.rounds);
        let version = setup.rules_version;
        let rival = players[seat.other()].computer;
        let deal = Self { rounds, seed: setup.seed, version, seat, rival };
        (deal.setup() == Setup { rounds: deal.setup_rounds(), ..setup.clone() }).then_some(deal)
    }

    /// The deal of the day. Its seed is the date's digits, such as 20261230.
    pub fn of_day(day: NaiveDate) -> Self {
        let seed = day.year_ce().1 * 10_000 + day.month() * 100 + day.day();
        let version =
            if day < FIRST_DAY_BY_KEY { RulesVersion::First } else { RulesVersion::Second };
        let rounds = Some(DAYS_ROUNDS);
        let rival = Some(Self::DAYS_RIVAL);
        Self { rounds, seed: seed.into(), version, seat: Seat::A, rival }
    }

    /// Whether the two deals are the same, including the seat, apart from the opponent.
    pub fn has_cards_of(self, other: Self) -> bool {
        Self { rival: other.rival, ..self } == other
    }

    /// The date on which this is the deal of the day, if there is such a date.
    pub fn day(self) -> Option<NaiveDate> {
        let digits =
            u32::try_from(self.seed).ok().filter(|it| (20_000_000..30_000_000).contains(it))?;
        NaiveDate::from_ymd_opt(digits as i32 / 10_000, digits / 100 % 100, digits % 100)
            .filter(|&day| Self::of_day(day).has_cards_of(self))
    }

    pub fn setup(self) -> Setup {
        standard_setup(self.rule_set(), self.setup_rounds(), self.seed).in_version(self.version)
    }

    /// The number of rounds, or `None` under the tabletop rules.
    pub fn rounds(self) -> Option<u8> {
        self.rounds
    }

    fn rule_set(self) -> RuleSet {
        if self.rounds.is_some() { RuleSet::Digital } else { RuleSet::Tabletop }
    }

    fn setup_rounds(self) -> u8 {
        self.rounds.unwrap_or(Setup::DEFAULT_ROUNDS)
    }

    fn read(text: &str) -> Result<Self, CodeError> {
        let digit = |sign: char| match sign.to_ascii_uppercase() {
            'O' => Ok(0),
            'I' | 'L' => Ok(1),
            upper => SIGNS.find(upper).ok_or(CodeError::Letter(upper)),
        };
        let signs = Vec::from_iter(text.chars().filter(|sign| sign.is_alphanumeric()));
        let fits = |layout: &&Layout| [layout.short[0], layout.long[0]].contains(&signs.len());
        let layout =
            [&PLAIN, &FULL].into_iter().find(fits).ok_or(CodeError::Length(signs.len()))?;
        let number = signs.into_iter().try_fold(0, |sum, it| Ok(sum << 5 | digit(it)? as u128))?;
        let extra = (number >> CHECK_BITS) as usize % (1 << layout.extra_bits);
        let bits = number >> (CHECK_BITS + layout.extra_bits);
        let seed = u64::try_from(bits >> 4).ok().filter(|_| number % PRIME == layout.remainder);
        let seed = seed.ok_or(CodeError::Slip)?;
        let rounds = Some(bits as u8 >> 1 & 7).filter(|&it| it > 0).map(|it| it + 3);
        let rule_set = if rounds.is_some() { RuleSet::Digital } else { RuleSet::Tabletop };
        let rival = (extra & 7).checked_sub(1).map(|it| RIVALS.get(it).ok_or(CodeError::Newer));
        Ok(Self {
            seed,
            rounds,
            version: rule_set.version(1 + (extra >> 3) as u64).ok_or(CodeError::Newer)?,
            seat: Seat::ALL[bits as usize & 1],
            rival: rival.transpose()?.copied(),
        })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rival = RIVALS.iter().position(|&it| Some(it) == self.rival).map_or(0, |it| it + 1);
        let extra = (self.version as u128 - 1) << 3 | rival as u128;
        let layout = if extra == 0 { PLAIN } else { FULL };
        let rules = u128::from(self.rounds.map_or(0, |rounds| rounds - 3));
        let bits = u128::from(self.seed) << 4 | rules << 1 | self.seat.index() as u128;
        let bits = (bits << layout.extra_bits | extra) << CHECK_BITS;
        let number = bits + (PRIME + layout.remainder - bits % PRIME) % PRIME;
        let [length, group] = if self.seed < Self::SEEDS { layout.short } else { layout.long };
        (0..length).try_for_each(|place| {
            let digit = (number >> (5 * (length - 1 - place))) as usize % SIGNS.len();
            let dash = if place > 0 && place % group == 0 { "-" } else { "" };
            write!(out, "{dash}{}", &SIGNS[digit..=digit])
        })
    }
}

/// Reads a code. Letter case, spaces and dashes make no difference, and the code may be part of a
/// pasted sentence.
impl FromStr for Deal {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let words = text.split_whitespace().filter(|word| word.contains('-'));
        let mut read = [text].into_iter().chain(words).map(Self::read);
        let telling = read.clone().find(|it| !matches!(it, Err(CodeError::Length(_))));
        read.find(Result::is_ok).or(telling).unwrap_or_else(|| Self::read(text))
    }
}
