//! Computes the mean loss under each condition of a study.
//!
//! One person's plans are not independent of each other, so each person counts once, with the mean
//! of their own plans.

mod difference;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use omg_model::{Level, RuleSet, RulesVersion};
use omg_record::{DealId, GameId, PersonId, Record};
use serde::Serialize;

pub use self::difference::{Difference, Pairing};
use crate::export::ExportRow;
use crate::statistics::{Estimate, SIGNIFICANCE, Sample, holm};

/// The variable that divides a study's games into conditions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum By {
    Aids,
    Level,
    Rules,
    Rounds,
    Cards,
}

/// One independent observation of a study.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Who {
    Named(PersonId),
    /// A person with no name of their own is known only by their seat in one game.
    Seated {
        game: GameId,
        player: usize,
    },
    /// A computer that meets the same cards again repeats itself, which is no new observation.
    Computer {
        level: Level,
        deal: DealId,
        player: usize,
    },
}

/// One player's plans under one condition.
#[derive(Clone, Default)]
struct Plans {
    count: u32,
    total_loss: f64,
    deals: BTreeSet<DealId>,
    versions: HashSet<(RuleSet, RulesVersion)>,
    is_computer: bool,
}

type Players = BTreeMap<Who, Plans>;

pub struct Losses {
    by: By,
    /// The players under each condition. The key is the condition's sort order and name.
    conditions: BTreeMap<(usize, String), Players>,
    /// The games in which each named person played each deal.
    meetings: HashMap<(Who, DealId), HashSet<GameId>>,
    /// For each variable in `By::SET_UP`, the values seen so far.
    set_ups: [BTreeSet<Option<(usize, String)>>; 3],
    /// The pairs of rule set and rules version seen so far.
    versions: HashSet<(RuleSet, RulesVersion)>,
    /// The number of people's plans that were left out because they have no condition or no loss.
    pub unplaced: u64,
}

#[derive(Debug, Serialize)]
pub struct Condition {
    pub condition: String,
    pub players: usize,
    pub plans: u32,
    pub loss: Estimate,
    /// The difference from the first condition. `None` for the first condition itself.
    pub difference: Option<Difference>,
}

impl By {
    pub const ALL: [Self; 5] = [Self::Aids, Self::Level, Self::Rules, Self::Rounds, Self::Cards];

    const SET_UP: [Self; 3] = [Self::Rules, Self::Rounds, Self::Cards];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Aids => "aids",
            Self::Level => "level",
            Self::Rules => "rules",
            Self::Rounds => "rounds",
            Self::Cards => "cards",
        }
    }
}

impl Losses {
    pub fn new(by: By) -> Self {
        Self {
            by,
            conditions: BTreeMap::new(),
            meetings: HashMap::new(),
            set_ups: Default::default(),
            versions: HashSet::new(),
            unplaced: 0,
        }
    }

    pub fn add(&mut self, record: &Record, ExportRow(row, study, setting, quality, _): &ExportRow) {
        let player = &record.players().0[row.player - 1];
        let rules = record.setup().rule_set;
        let condition = |by| match by {
            By::Aids => study.aids.map(|aids| (aids as usize, aids.name().into())),
            By::Level => Some(match player.computer {
                Some(level) => (level as usize, level.name().into()),
                None => (usize::MAX, "person".into()),
            }),
            By::Rules => Some((rules as usize, rules.name().into())),
            By::Rounds => setting.rounds.map(|rounds| (rounds.into(), rounds.to_string())),
            By::Cards => Some((setting.cards.starts_with("set-").into(), setting.cards.clone())),
        };
        let Some((own, loss)) = condition(self.by).zip(quality.loss) else {
            return self.unplaced += u64::from(player.computer.is_none());
        };
        for (by, values) in By::SET_UP.into_iter().zip(&mut self.set_ups) {
            values.insert(condition(by));
        }
        let deal = DealId::of(record.setup());
        let who = match (player.computer, PersonId::among_strangers(player)) {
            (Some(level), _) => Who::Computer { level, deal, player: row.player },
            (None, Some(person)) => Who::Named(person),
            (None, None) => Who::Seated { game: record.game_id(), player: row.player },
        };
        let version = record.setup().rules_version;
        self.versions.insert((rules, version));
        if player.has_own_name() {
            self.meetings.entry((who.clone(), deal)).or_default().insert(record.game_id());
        }
        let plans = self.conditions.entry(own).or_default().entry(who).or_default();
        plans.count += 1;
        plans.total_loss += loss;
        plans.deals.insert(deal);
        plans.versions.insert((rules, version));
        plans.is_computer = player.computer.is_some();
    }

    /// The number of games in which a person replayed a deal, but whose records do not say which
    /// game came first.
    pub fn undated_repeats(&self) -> usize {
        self.meetings.values().map(|games| games.len() - 1).sum()
    }

    /// The other variables in which the games differ. Any of them could be the real cause of a
    /// difference between conditions.
    pub fn mixed(&self) -> Vec<&'static str> {
        let set_ups = By::SET_UP.into_iter().zip(&self.set_ups);
        let mixed = set_ups.filter(|(by, values)| *by != self.by && values.len() > 1);
        let rule_sets = HashSet::<_>::from_iter(self.versions.iter().map(|(rules, _)| rules));
        let versions = (self.versions.len() > rule_sets.len()).then_some("rules_version");
        mixed.map(|(by, _)| by.name()).chain(versions).collect()
    }

    pub fn conditions(&self) -> Vec<Condition> {
        let studied = self.studied();
        let Some((_, first)) = studied.first() else { return Vec::new() };
        let each = studied.iter().enumerate().map(|(place, (name, players))| Condition {
            condition: name.to_string(),
            players: players.len(),
            plans: players.values().map(|plans| plans.count).sum(),
            loss: Sample::of(&Vec::from_iter(players.values().map(Plans::mean))).estimate(),
            difference: (place > 0).then(|| Difference::between(first, players)),
        });
        let mut conditions = Vec::from_iter(each);
        let differences = conditions.iter_mut().filter_map(|it| it.difference.as_mut());
        let differences = Vec::from_iter(differences);
        let all = Vec::from_iter(differences.iter().filter_map(|difference| difference.p));
        for difference in differences {
            difference.p_corrected = difference.p.map(|p| holm(p, &all));
            difference.finding = difference.p_corrected.is_some_and(|p| p < SIGNIFICANCE);
        }
        conditions
    }

    /// The conditions and the players to compare. If any people played, the computers were only
    /// their opponents and are left out, unless the study compares levels.
    fn studied(&self) -> Vec<(&str, Players)> {
        let mut all = self.conditions.values().flat_map(Players::values);
        let has_computers = self.by == By::Level || all.all(|plans| plans.is_computer);
        let each = self.conditions.iter().map(|((_, name), players)| {
            let mut players = players.clone();
            players.retain(|_, plans| has_computers || !plans.is_computer);
            (name.as_str(), players)
        });
        each.filter(|(_, players)| !players.is_empty()).collect()
    }
}

impl Plans {
    fn mean(&self) -> f64 {
        self.total_loss / f64::from(self.count)
    }

    /// Whether the two were played under different versions of one rule set.
    fn differs_in_version(&self, other: &Self) -> bool {
        self.versions.iter().any(|(rules, version)| {
            other.versions.iter().any(|theirs| theirs.0 == *rules && theirs.1 != *version)
        })
    }
}
