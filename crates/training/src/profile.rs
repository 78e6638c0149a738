//! A person's profile: their results, their costliest mistakes and the exercises that are due.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;
use omg_model::{Level, Player, Seat};
use omg_reasons::Skill;
use omg_record::{FileId, Overview, PersonId};
use omg_session_actor::Error;

use crate::notebook::{Notebook, Progress, Standing};
use crate::review::{Mistake, MistakeId, Review};
use crate::{DayPlayed, DaysTry, Trainer};

/// How many recent games are used for the costliest kinds of mistake, so that the figures reflect
/// how the person plays now.
const RECENT_GAMES: usize = 20;

/// One person's figures. Practice games, games whose cards were known and games with advice have
/// their own counts, and are left out of the results, best scores and VP lost.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// The results against each opponent, starting with the one played most recently.
    pub rivals: Vec<Meetings>,
    pub advised: u32,
    pub rematches: u32,
    pub practice: u32,
    /// The best score with the standard cards, by number of rounds. `None` is the tabletop rules.
    pub best_vp: BTreeMap<Option<u8>, u32>,
    /// The VP lost by mistakes in each whole game that has been reviewed, the last played first.
    pub lost: Vec<f32>,
    /// The average VP lost in a recent game by each kind of mistake, with the costliest kind first.
    pub costs: Vec<(Skill, f32)>,
    /// The mistakes to retry today. Those that were missed before come first.
    pub due: Vec<Due>,
    /// How many mistakes wait for a later day.
    pub waiting: usize,
    pub puzzles: BTreeMap<Skill, Progress>,
    pub days_try: Option<DaysTry>,
    /// The deals of the day that count, the latest first.
    pub days: Vec<DayPlayed>,
    /// The games that [`Trainer::review`] has yet to go through, the last played first.
    pub unreviewed: Vec<FileId>,
    /// Whether the profile covers every saved game, and not only the latest ones.
    pub covers_all_games: bool,
}

/// A person's results against one rival.
#[derive(Clone, Debug, PartialEq)]
pub struct Meetings {
    pub rival: Player,
    pub won: u32,
    pub shared: u32,
    pub lost: u32,
    identity: Rival,
}

/// The identity of an opponent. A computer is identified by its level, whatever its name was.
#[derive(Clone, Debug, PartialEq)]
enum Rival {
    Computer(Option<Level>),
    Person(PersonId),
}

/// A mistake that is due to be retried, and where to find it.
#[derive(Clone, Debug, PartialEq)]
pub struct Due {
    pub(crate) file: FileId,
    pub(crate) place: usize,
    pub(crate) mistake: MistakeId,
    pub(crate) today: NaiveDate,
}

/// One finished game of the person's.
struct Played<'a> {
    file: &'a FileId,
    game: &'a Overview,
    seat: Seat,
    review: Option<&'a Review>,
}

impl Trainer {
    /// The profile of the person called `name`, from the `most` latest saved games.
    pub async fn profile(
        &self,
        name: &str,
        today: NaiveDate,
        most: usize,
    ) -> Result<Profile, Error> {
        let person = PersonId::named(name);
        let shelf = self.shelf(most).await?;
        let notebook = &shelf.notebook;
        let finished = shelf.games.iter().filter(|(_, game)| game.result.is_some());
        let own = finished
            .filter_map(|(file, game)| Some((file, game, notebook.seat_of(&person, game)?)));
        let own = Vec::from_iter(own);
        let reviews = self.keeper.reviews(own.iter().map(|(_, game, _)| game.id).collect()).await?;
        let played = own.iter().map(|&(file, game, seat)| Played {
            file,
            game,
            seat,
            review: reviews.get(&game.id),
        });
        let played = Vec::from_iter(played);

        let mut profile = Profile {
            puzzles: notebook.puzzles(&person),
            days_try: self.days_try(&person, today, &shelf).await?,
            days: played.iter().filter_map(|it| DayPlayed::of(it.game)).collect(),
            covers_all_games: shelf.covers_all_games,
            ..Profile::default()
        };
        profile.days.sort_by_key(|played| Reverse(played.day));
        profile.find_due(&played, |mistake| notebook.standing(&person, mistake), today);
        let counted = Vec::from_iter(played.iter().filter(|it| profile.count_result(it, notebook)));
        profile.count_losses(&counted);
        Ok(profile)
    }
}

impl Played<'_> {
    fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.review.into_iter().flat_map(Review::all).filter(|mistake| mistake.seat == self.seat)
    }
}

impl Profile {
    fn find_due(
        &mut self,
        played: &[Played],
        standing: impl Fn(MistakeId) -> Standing,
        today: NaiveDate,
    ) {
        let mut known = HashSet::new();
        let mut missed = Vec::new();
        for played in played {
            // A practice game is not reviewed, because it mostly repeats the game that it came
            // from.
            if played.review.is_none() && !played.game.terms.practice {
                self.unreviewed.push(played.file.clone());
            }
            for &Mistake { id, place, .. } in played.mistakes().filter(|it| known.insert(it.id)) {
                let due = || Due { file: played.file.clone(), place, mistake: id, today };
                match standing(id) {
                    Standing::New => self.due.push(due()),
                    Standing::Solved => {}
                    standing if standing.is_back(today) => missed.push(due()),
                    Standing::Missed(_) => self.waiting += 1,
                }
            }
        }
        self.due.splice(..0, missed);
    }

    /// Adds a game's result to the profile. Returns `false` for a game that is only counted
    /// separately: practice, known cards or advice.
    fn count_result(&mut self, &Played { game, seat, .. }: &Played, notebook: &Notebook) -> bool {
        let Some((verdict, vp)) = game.result else { return false };
        let apart = [
            (game.terms.practice, &mut self.practice),
            (game.knew_cards[seat], &mut self.rematches),
            (game.advised[seat], &mut self.advised),
        ];
        if let Some((_, count)) = apart.into_iter().find(|(is_so, _)| *is_so) {
            *count += 1;
            return false;
        }
        let rival = &game.players[seat.other()];
        let identity = notebook
            .person_at(game, seat.other())
            .map_or(Rival::Computer(rival.computer), Rival::Person);
        let meetings = self.meetings(rival, identity);
        match verdict.winner() {
            None => meetings.shared += 1,
            Some(winner) if winner == seat => meetings.won += 1,
            Some(_) => meetings.lost += 1,
        }
        if let Some(deal) = game.deal().filter(|_| !game.was_resigned) {
            let best = self.best_vp.entry(deal.rounds()).or_default();
            *best = vp[seat].max(*best);
        }
        true
    }

    fn meetings(&mut self, rival: &Player, identity: Rival) -> &mut Meetings {
        let known = self.rivals.iter().position(|meetings| meetings.identity == identity);
        let place = known.unwrap_or_else(|| {
            let rival = rival.computer.map_or_else(|| rival.clone(), Player::rival);
            self.rivals.push(Meetings { rival, won: 0, shared: 0, lost: 0, identity });
            self.rivals.len() - 1
        });
        &mut self.rivals[place]
    }

    fn count_losses(&mut self, counted: &[&Played]) {
        let is_judged = |it: &&&Played| it.review.is_some_and(|review| review.mistakes.is_some());
        let whole =
            Vec::from_iter(counted.iter().filter(is_judged).filter(|it| !it.game.was_resigned));
        self.lost =
            whole.iter().map(|it| it.mistakes().fold(0.0, |sum, it| sum + it.loss)).collect();

        let recent = &whole[..whole.len().min(RECENT_GAMES)];
        let mut costs = BTreeMap::<Skill, f32>::new();
        for mistake in recent.iter().flat_map(|played| played.mistakes()) {
            if let Some(skill) = mistake.skill {
                *costs.entry(skill).or_default() += mistake.loss / recent.len() as f32;
            }
        }
        self.costs = costs.into_iter().collect();
        self.costs.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
}
