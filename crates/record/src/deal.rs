//! A deal of the standard cards, and its short code. Every release must read and write these alike.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use omg_deck::standard_setup;
use omg_model::{Level, RuleSet, Seat, Setup};
use omg_words::tr;

/// Douglas Crockford's base 32, which leaves out the letters that pass for digits.
const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code, as a number, leaves 1 when divided by this prime. So one wrong sign is always noticed,
/// and so are two neighbours that have changed places.
const PRIME: u128 = 1021;
const CHECK_BITS: u32 = 10;
/// The signs in a code, and in each of its groups. The longer is for a seed beyond [`Deal::SEEDS`].
const SHORT: [usize; 2] = [10, 5];
const LONG: [usize; 2] = [16, 4];
const DAYS_ROUNDS: u8 = 8;

/// All that it takes to meet the same cards. It foretells them, as a [`Setup`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// `None` under the tabletop rules.
    rounds: Option<u8>,
    seed: u64,
    /// Where the player sits.
    pub seat: Seat,
}

/// Why a text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{}", tr!("A code has 10 or 16 letters and digits, and this has {}.", .0))]
    Length(usize),
    #[error("{}", tr!("No code has the letter {} in it.", .0))]
    Letter(char),
    #[error("{}", tr!("There is a slip in this code. Check each letter and digit."))]
    Slip,
}

impl Deal {
    /// A new game's seed is less than this, so that its code is short and a spreadsheet keeps its digits.
    pub const SEEDS: u64 = 1 << 36;
    /// Whom the deal of the day is played against.
    pub const DAYS_RIVAL: Level = Level::Normal;

    /// `None` unless the cards are the standard ones.
    pub fn of(setup: &Setup, seat: Seat) -> Option<Self> {
        let rounds = (setup.rule_set == RuleSet::Digital).then_some(setup.rounds);
        let deal = Self { rounds, seed: setup.seed, seat };
        (deal.setup() == Setup { rounds: deal.setup_rounds(), ..setup.clone() }).then_some(deal)
    }

    /// Its seed is the date's digits.
    pub fn of_day(day: NaiveDate) -> Self {
        let seed = day.year_ce().1 * 10_000 + day.month() * 100 + day.day();
        Self { rounds: Some(DAYS_ROUNDS), seed: seed.into(), seat: Seat::A }
    }

    /// The date whose deal this is, if it is one's.
    pub fn day(self) -> Option<NaiveDate> {
        let digits =
            u32::try_from(self.seed).ok().filter(|it| (20_000_000..30_000_000).contains(it))?;
        NaiveDate::from_ymd_opt(digits as i32 / 10_000, digits / 100 % 100, digits % 100)
            .filter(|&day| Self::of_day(day) == self)
    }

    pub fn setup(self) -> Setup {
        standard_setup(self.rule_set(), self.setup_rounds(), self.seed)
    }

    /// `None` under the tabletop rules.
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
        if ![SHORT[0], LONG[0]].contains(&signs.len()) {
            return Err(CodeError::Length(signs.len()));
        }
        let number = signs.into_iter().try_fold(0, |sum, it| Ok(sum << 5 | digit(it)? as u128))?;
        let bits = number >> CHECK_BITS;
        let seed = u64::try_from(bits >> 4).ok().filter(|_| number % PRIME == 1);
        Ok(Self {
            seed: seed.ok_or(CodeError::Slip)?,
            rounds: Some(bits as u8 >> 1 & 7).filter(|&it| it > 0).map(|it| it + 3),
            seat: Seat::ALL[bits as usize & 1],
        })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rules = u128::from(self.rounds.map_or(0, |rounds| rounds - 3));
        let bits = u128::from(self.seed) << 4 | rules << 1 | self.seat.index() as u128;
        let number = (bits << CHECK_BITS) + (PRIME + 1 - (bits << CHECK_BITS) % PRIME) % PRIME;
        let [length, group] = if self.seed < Self::SEEDS { SHORT } else { LONG };
        (0..length).try_for_each(|place| {
            let digit = (number >> (5 * (length - 1 - place))) as usize % SIGNS.len();
            let dash = if place > 0 && place % group == 0 { "-" } else { "" };
            write!(out, "{dash}{}", &SIGNS[digit..=digit])
        })
    }
}

/// Letter case, spaces and dashes make no difference, and the code may stand in a pasted sentence.
impl FromStr for Deal {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let words = text.split_whitespace().filter(|word| word.contains('-'));
        let mut read = [text].into_iter().chain(words).map(Self::read);
        let telling = read.clone().find(|it| !matches!(it, Err(CodeError::Length(_))));
        read.find(Result::is_ok).or(telling).unwrap_or_else(|| Self::read(text))
    }
}
