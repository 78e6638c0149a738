//! How far each person has seen each deal's cards.
//!
//! A game counts for a person unless they have seen its cards further than it has come. That is
//! the whole rule, for a rematch, a code, a second window and a copied record alike. It guards
//! honest players, and does not try to stop a cheat.

use std::collections::BTreeMap;
use std::fs;

use omg_model::{BySeat, Player, Setup};
use serde::{Deserialize, Serialize};

use crate::disk::Lock;
use crate::study::Terms;
use crate::{DealId, Glance, JsonFile, Library, PersonId, Reach, Record};

const VERSION: u64 = 1;

/// What is known of one deal. It outlasts the deal's games, since deleting one does not unsee it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Seen {
    people: BTreeMap<PersonId, Reach>,
    /// Shown while nobody was seated, as when two computers play.
    anybody: Reach,
}

/// Who is in front of the screen while a deal's cards are shown.
#[derive(Clone, Debug)]
enum Audience {
    People(BySeat<Option<PersonId>>),
    Anybody,
}

/// Follows one game in progress, and notes what its people see.
#[derive(Debug)]
pub struct Witness {
    library: Library,
    deal: DealId,
    audience: Audience,
    /// `None` until the game has been dealt.
    reach: Option<Reach>,
}

impl Seen {
    fn by(&self, person: &PersonId) -> Reach {
        self.people.get(person).copied().unwrap_or_default().max(self.anybody)
    }

    fn add(&mut self, audience: &Audience, reach: Reach) {
        match audience {
            Audience::Anybody => self.anybody = self.anybody.max(reach),
            Audience::People(people) => {
                for person in people.0.iter().flatten() {
                    let known = self.people.entry(person.clone()).or_default();
                    *known = reach.max(*known);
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
    /// Who has seen further than the game has come.
    pub fn who_knows_the_cards(&self) -> BySeat<bool> {
        let (Audience::People(people), Some(reach)) = (&self.audience, self.reach) else {
            return BySeat::default();
        };
        let seen = self.library.seen(self.deal);
        BySeat::from_fn(|seat| people[seat].as_ref().is_some_and(|it| seen.by(it) > reach))
    }

    pub fn advance_to(&mut self, reach: Reach) {
        if self.reach.replace(reach) != Some(reach) {
            self.library.note_seen(self.deal, |seen| seen.add(&self.audience, reach));
        }
    }
}

impl Library {
    pub fn witness(&self, setup: &Setup, players: &BySeat<Player>, terms: Terms) -> Witness {
        let library = Self::new(self.root());
        let audience = Audience::of(players, terms);
        Witness { library, deal: DealId::of(setup), audience, reach: None }
    }

    pub fn seen_by(&self, person: &PersonId, deal: DealId) -> Reach {
        self.seen(deal).by(person)
    }

    /// Whether anything has been noted of a deal.
    pub fn has_witnessed(&self, deal: DealId) -> bool {
        self.seen(deal) != Seen::default()
    }

    /// Notes what the saved games say of a deal, since they may have been copied in or be older
    /// than these notes. It looks into every file.
    pub fn recall(&mut self, deal: DealId) {
        for file in self.files().unwrap_or_default() {
            if Glance::at(&self.path(&file.id)).is_some_and(|glance| glance.deal == deal)
                && let Ok(record) = self.load(&file.id)
            {
                self.note_players_of(&record);
            }
        }
    }

    /// Notes that a finished game has been shown while these players were `seated` at the start
    /// screen. If one of them played it, they are taken to be the one who is looking.
    pub fn note_analysis(&self, setup: &Setup, players: &BySeat<Player>, seated: &BySeat<Player>) {
        let has_played = |player: &Player| {
            let person = PersonId::of(player);
            person.is_some() && players.0.iter().any(|it| PersonId::of(it) == person)
        };
        if !seated.0.iter().any(has_played) {
            let audience = Audience::of(seated, Terms::default());
            self.note_seen(DealId::of(setup), |seen| seen.add(&audience, Reach::WHOLE));
        }
    }

    /// What a person has seen goes with them to their new name.
    pub fn rename_in_seen(&self, from: &PersonId, to: &PersonId) {
        let _lock = self.lock_seen();
        for entry in fs::read_dir(self.root().join("seen")).into_iter().flatten().flatten() {
            let file = JsonFile::new(entry.path(), VERSION);
            let Some(mut seen): Option<Seen> = file.read_if_sound() else { continue };
            if let Some(reach) = seen.people.get(from).copied() {
                seen.add(&Audience::People(BySeat([Some(to.clone()), None])), reach);
                let _ = file.write_in_haste(&seen);
            }
        }
    }

    /// Nobody need have watched a record between two computers, which a simulation may have made.
    pub(super) fn note_players_of(&self, record: &Record) {
        if let audience @ Audience::People(_) = Audience::of(record.players(), record.terms()) {
            let reach = Reach::of(record.table());
            self.note_seen(DealId::of(record.setup()), |seen| seen.add(&audience, reach));
        }
    }

    fn seen(&self, deal: DealId) -> Seen {
        self.seen_file(deal).read_if_sound().unwrap_or_default()
    }

    /// A disk that refuses this refuses the game too, and that is told of.
    fn note_seen(&self, deal: DealId, change: impl FnOnce(&mut Seen)) {
        let _lock = self.lock_seen();
        let before = self.seen(deal);
        let mut seen = before.clone();
        change(&mut seen);
        if seen != before {
            let _ = self.seen_file(deal).write_in_haste(&seen);
        }
    }

    fn seen_file(&self, deal: DealId) -> JsonFile<Seen> {
        JsonFile::new(self.root().join("seen").join(format!("{deal}.json")), VERSION)
    }

    fn lock_seen(&self) -> Lock {
        Lock::wait_for(&self.root().join("seen.lock"))
    }
}
