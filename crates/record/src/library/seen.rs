//! How far each person has seen each deal's cards.
//!
//! A game counts for a person unless they have already seen later cards of its deal. This one rule
//! covers a rematch, a shared code, a second window and a copied record. The rule keeps honest
//! players' figures fair, and does not try to stop a cheat.

use std::collections::BTreeMap;
use std::fs;

use omg_model::{BySeat, Player, Setup};
use serde::{Deserialize, Serialize};

use crate::disk::Lock;
use crate::study::Terms;
use crate::{DealId, DealProgress, Glance, JsonFile, Library, PersonId, Record};

const VERSION: u64 = 1;

/// How far people have seen one deal. It is kept after the deal's games are deleted, because the
/// players still know the cards.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Seen {
    people: BTreeMap<PersonId, DealProgress>,
    /// How far the deal was shown in games between two computers, which anybody may have watched.
    anybody: DealProgress,
}

/// Who is in front of the screen while a deal's cards are shown.
#[derive(Clone, Debug)]
enum Audience {
    People(BySeat<Option<PersonId>>),
    Anybody,
}

/// Follows one game in progress, and records how much of the deal its human players see.
#[derive(Debug)]
pub struct Witness {
    library: Library,
    deal: DealId,
    audience: Audience,
    /// How far the game has come, or `None` until it has been dealt.
    deal_progress: Option<DealProgress>,
}

impl Seen {
    fn by(&self, person: &PersonId) -> DealProgress {
        self.people.get(person).copied().unwrap_or_default().max(self.anybody)
    }

    fn add(&mut self, audience: &Audience, deal_progress: DealProgress) {
        match audience {
            Audience::Anybody => self.anybody = self.anybody.max(deal_progress),
            Audience::People(people) => {
                for person in people.0.iter().flatten() {
                    let known = self.people.entry(person.clone()).or_default();
                    *known = deal_progress.max(*known);
                }
            }
        }
    }
}

impl Audience {
    fn of(players: &BySeat<Player>, terms: Terms) -> Self {
        if players.0.iter().all(|player| player.computer.is_some()) {
            return Self::Anybody;
        }
        let identify = if terms.shared_seed { PersonId::among_strangers } else { PersonId::of };
        Self::People(BySeat::from_fn(|seat| identify(&players[seat])))
    }
}

impl Witness {
    /// Which players have seen more of the deal than this game has shown so far.
    pub fn who_knows_the_cards(&self) -> BySeat<bool> {
        let (Audience::People(people), Some(deal_progress)) = (&self.audience, self.deal_progress)
        else {
            return BySeat::default();
        };
        let seen = self.library.seen(self.deal);
        BySeat::from_fn(|seat| people[seat].as_ref().is_some_and(|it| seen.by(it) > deal_progress))
    }

    pub fn advance_to(&mut self, deal_progress: DealProgress) {
        if self.deal_progress.replace(deal_progress) != Some(deal_progress) {
            self.library.note_seen(self.deal, |seen| seen.add(&self.audience, deal_progress));
        }
    }
}

impl Library {
    pub fn witness(&self, setup: &Setup, players: &BySeat<Player>, terms: Terms) -> Witness {
        let library = Self::new(self.root());
        let audience = Audience::of(players, terms);
        Witness { library, deal: DealId::of(setup), audience, deal_progress: None }
    }

    pub fn seen_by(&self, person: &PersonId, deal: DealId) -> DealProgress {
        self.seen(deal).by(person)
    }

    /// Whether anybody is recorded as having seen any of this deal.
    pub fn has_witnessed(&self, deal: DealId) -> bool {
        self.seen(deal) != Seen::default()
    }

    /// Records what the players of the saved games have seen of a deal. This catches games that
    /// were copied in, or that are older than the `seen` folder. It reads the first line of every
    /// game.
    pub fn recall(&mut self, deal: DealId) {
        for file in self.files().unwrap_or_default() {
            if Glance::at(&self.path(&file.id)).is_some_and(|glance| glance.deal == deal)
                && let Ok(record) = self.load(&file.id)
            {
                self.note_players_of(&record);
            }
        }
    }

    /// Records that the `seated` players, who are those named on the start screen, have seen a
    /// finished game's analysis. If one of them played that game, that player is assumed to be the
    /// one who is looking, and nothing is recorded.
    pub fn note_analysis(&self, setup: &Setup, players: &BySeat<Player>, seated: &BySeat<Player>) {
        let has_played = |player: &Player| {
            let person = PersonId::of(player);
            person.is_some() && players.0.iter().any(|it| PersonId::of(it) == person)
        };
        if !seated.0.iter().any(has_played) {
            let audience = Audience::of(seated, Terms::default());
            self.note_seen(DealId::of(setup), |seen| seen.add(&audience, DealProgress::WHOLE));
        }
    }

    /// Copies what a person has seen to their new name.
    pub fn rename_in_seen(&self, from: &PersonId, to: &PersonId) {
        let _lock = self.lock_seen();
        for entry in fs::read_dir(self.root().join("seen")).into_iter().flatten().flatten() {
            let file = JsonFile::new(entry.path(), VERSION);
            let Some(mut seen): Option<Seen> = file.read_if_sound() else { continue };
            if let Some(deal_progress) = seen.people.get(from).copied() {
                seen.add(&Audience::People(BySeat([Some(to.clone()), None])), deal_progress);
                let _ = file.write_without_waiting(&seen);
            }
        }
    }

    /// Records what the human players of a saved game have seen. A game between two computers is
    /// skipped, because it may come from a simulation that nobody watched.
    pub(super) fn note_players_of(&self, record: &Record) {
        if let audience @ Audience::People(_) = Audience::of(record.players(), record.terms()) {
            let deal_progress = DealProgress::of(record.table());
            self.note_seen(DealId::of(record.setup()), |seen| seen.add(&audience, deal_progress));
        }
    }

    fn seen(&self, deal: DealId) -> Seen {
        self.seen_file(deal).read_if_sound().unwrap_or_default()
    }

    /// Updates what has been seen of a deal. A failed write is ignored, because saving the game
    /// then fails too, and that failure is reported.
    fn note_seen(&self, deal: DealId, change: impl FnOnce(&mut Seen)) {
        let _lock = self.lock_seen();
        let before = self.seen(deal);
        let mut seen = before.clone();
        change(&mut seen);
        if seen != before {
            let _ = self.seen_file(deal).write_without_waiting(&seen);
        }
    }

    fn seen_file(&self, deal: DealId) -> JsonFile<Seen> {
        JsonFile::new(self.root().join("seen").join(format!("{deal}.json")), VERSION)
    }

    fn lock_seen(&self) -> Lock {
        Lock::wait_for(&self.root().join("seen.lock"))
    }
}
