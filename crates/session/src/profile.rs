//! How one person has fared, and what they have yet to learn.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;
use omg_model::{Player, Seat, Skill};
use omg_record::notebook::{Mistake, Note, Notebook, Progress, Standing};
use omg_record::{GameId, Overview};
use omg_strategy::coach::analyse;

use crate::disk::Page;
use crate::thinking::think;
use crate::{DaysTry, Error, Finished, SessionActor, SessionEvent};

/// The kinds of mistake are those of so many games, so that they are of how the person plays now.
const RECENT_GAMES: usize = 20;

/// A game with advice, a rematch and practice are counted apart, and are in none of the other figures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// The last played first.
    pub rivals: Vec<Meetings>,
    pub advised: u32,
    pub rematches: u32,
    pub practice: u32,
    /// With the standard cards, by the number of rounds. The tabletop rules have `None`.
    pub best_vp: BTreeMap<Option<u8>, u32>,
    /// The VP lost by mistakes in each whole game that has been reviewed, the last played first.
    pub lost: Vec<f32>,
    /// The VP lost in a recent game, the costliest kind first.
    pub costs: Vec<(Skill, f32)>,
    /// The mistakes to put right today, by game and place, and how many wait for a later day.
    pub due: Vec<(GameId, usize)>,
    pub waiting: usize,
    pub puzzles: BTreeMap<Skill, Progress>,
    pub days_try: Option<DaysTry>,
    /// The games that [`SessionActor::review`] has yet to go through, the last played first.
    pub unreviewed: Vec<GameId>,
    /// Games that the notebook named, and whose files are gone or damaged.
    pub gone: usize,
    /// It covers every saved game.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Meetings {
    pub rival: Player,
    pub won: u32,
    pub shared: u32,
    pub lost: u32,
}

impl SessionActor {
    /// From so many of the latest `games`. Games that are gone are forgotten once it has counted them.
    pub async fn profile(
        &self,
        name: &str,
        today: NaiveDate,
        games: usize,
    ) -> Result<Profile, Error> {
        let notebook = self.take_notes(Vec::new()).await?;
        let Page { games, total, .. } = self.saved_games(0..games).await?;
        let mut profile = Profile {
            puzzles: notebook.puzzles(name),
            days_try: DaysTry::of(name, today, &games),
            is_whole: games.len() == total,
            ..Profile::default()
        };
        let finished = Vec::from_iter(games.iter().filter_map(|saved| {
            Some((saved, saved.game.as_ref().ok().filter(|game| game.result.is_some())?))
        }));
        let own =
            finished.iter().filter_map(|&(it, game)| Some((&it.id, game, game.seat_of(name)?)));
        profile.count(own, &notebook, today);

        if profile.is_whole {
            let kept = HashSet::<_>::from_iter(finished.iter().map(|(it, _)| &*it.file_name));
            let gone = notebook.games().filter(|file| !kept.contains(file));
            let notes = Vec::from_iter(gone.map(|file| Note::Forgotten(file.into())));
            profile.gone = notes.len();
            self.take_notes(notes).await?;
        }
        Ok(profile)
    }

    /// Notes the mistakes of some finished games.
    pub async fn review(&self, games: Vec<GameId>) -> Result<(), Error> {
        let mut notes = Vec::new();
        for id in games {
            let game = Finished::recorded(Some(id.clone()), &self.finished(id).await?);
            let note = think("review", move |cancel| {
                game.note(&analyse(&game.setup, &game.decisions, cancel, |_| {})?)
            });
            notes.push(note.await.ok_or(Error::NoReview)?);
        }
        self.take_notes(notes).await.map(drop)
    }

    /// Gives the notebook as it then is. If the disk fails, subscribers are warned and training goes on.
    pub async fn take_notes(&self, notes: Vec<Note>) -> Result<Notebook, Error> {
        let (notebook, warnings) = self.disk.take_notes(notes).await.map_err(Error::Unlisted)?;
        warnings.into_iter().for_each(|it| SessionEvent::Warned(it).publish(&self.events));
        Ok(notebook)
    }
}

impl Profile {
    fn count<'a>(
        &mut self,
        games: impl Iterator<Item = (&'a GameId, &'a Overview, Seat)>,
        notebook: &Notebook,
        today: NaiveDate,
    ) {
        let (mut costs, mut missed) = (BTreeMap::<Skill, f32>::new(), Vec::new());
        for (id, game, seat) in games {
            // Practice goes on from another game, and so repeats its mistakes.
            if !notebook.has_reviewed(id) && !game.terms.practice {
                self.unreviewed.push(id.clone());
            }
            let all = notebook.mistakes(id);
            let own = || all.into_iter().flatten().filter(|it| it.seat == seat);
            for &Mistake { place, standing, .. } in own() {
                match standing {
                    Standing::New => self.due.push((id.clone(), place)),
                    Standing::Missed(day) if day == today => self.waiting += 1,
                    Standing::Missed(_) => missed.push((id.clone(), place)),
                    Standing::Solved => {}
                }
            }
            if self.count_result(game, seat) && all.is_some() && !game.was_resigned {
                let recent = own().filter(|_| self.lost.len() < RECENT_GAMES);
                for (skill, loss) in recent.filter_map(|it| Some((it.skill?, it.loss))) {
                    *costs.entry(skill).or_default() += loss;
                }
                self.lost.push(own().fold(0.0, |lost, it| lost + it.loss));
            }
        }
        self.due.splice(..0, missed);
        let recent = self.lost.len().min(RECENT_GAMES) as f32;
        self.costs = costs.into_iter().map(|(skill, lost)| (skill, lost / recent)).collect();
        self.costs.sort_by(|a, b| b.1.total_cmp(&a.1));
    }

    /// False if the game is counted apart.
    fn count_result(&mut self, game: &Overview, seat: Seat) -> bool {
        let Some((verdict, vp)) = game.result else { return false };
        let apart = [
            (game.terms.practice, &mut self.practice),
            (game.terms.rematch, &mut self.rematches),
            (game.advised[seat], &mut self.advised),
        ];
        if let Some((_, count)) = apart.into_iter().find(|(is_so, _)| *is_so) {
            *count += 1;
            return false;
        }
        let meetings = self.meetings(&game.players[seat.other()]);
        *match verdict.winner() {
            None => &mut meetings.shared,
            Some(winner) if winner == seat => &mut meetings.won,
            Some(_) => &mut meetings.lost,
        } += 1;
        if let Some(deal) = game.deal().filter(|_| !game.was_resigned) {
            let best = self.best_vp.entry(deal.rounds()).or_default();
            *best = vp[seat].max(*best);
        }
        true
    }

    /// A computer is known by its level, whatever it was called.
    fn meetings(&mut self, rival: &Player) -> &mut Meetings {
        let who = |it: &Player| it.computer.ok_or_else(|| omg_words::name_key(&it.name));
        let known = self.rivals.iter().position(|it| who(&it.rival) == who(rival));
        let place = known.unwrap_or_else(|| {
            let rival = rival.computer.map_or_else(|| rival.clone(), Player::rival);
            self.rivals.push(Meetings { rival, won: 0, shared: 0, lost: 0 });
            self.rivals.len() - 1
        });
        &mut self.rivals[place]
    }
}
