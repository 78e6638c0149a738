//! The review of a finished game: luck first, then the biggest mistakes, then every round.

use omg_model::{BySeat, Seat};
use omg_record::GameId;
use omg_session_actor::Error;
use omg_strategy::{Review, RoundReview};
use omg_words::{coins, tr};

use crate::parts::{Item, Tone};
use crate::question::Question;
use crate::seating::Seating;
use crate::{App, Sheet, art};

shared_with_slint! {
    review;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub items: Vec<Item>,
    }
}

pub(crate) struct State {
    seating: Seating,
    /// `None` while it is being worked out.
    review: Option<Result<Box<Review>, Error>>,
}

impl App {
    /// With no `id`, it is of the game just played.
    pub(crate) fn open_review(&mut self, id: Option<GameId>, seating: Seating) {
        self.effects.ask(Question::Review(id));
        self.open(Sheet::Review(State { seating, review: None }));
    }

    pub(crate) fn take_review(&mut self, review: Result<Box<Review>, Error>) {
        if let Some(Sheet::Review(state)) =
            self.sheets.iter_mut().rfind(|sheet| matches!(sheet, Sheet::Review(_)))
        {
            state.review = Some(review);
        }
    }
}

pub(crate) fn view(app: &App) -> View {
    let Some(Sheet::Review(State { seating, review })) = app.sheets.last() else {
        return View::default();
    };
    match review {
        None => {
            View { text: tr!("Playing each round again, many times over…"), items: Vec::new() }
        }
        Some(Err(error)) => View { text: error.to_string(), items: Vec::new() },
        Some(Ok(review)) => View { text: String::new(), items: items(&seating.names, review) },
    }
}

fn items(names: &BySeat<String>, review: &Review) -> Vec<Item> {
    let totals = Seat::ALL.map(|seat| Item {
        art: art::crest(seat),
        title: names[seat].clone(),
        text: [luck(review.luck[seat]), judgement(review.lost[seat])].join("\n"),
        tone: Tone::Warn,
    });
    let biggest = review.biggest_mistakes().into_iter().map(|mistake| {
        let (name, loss) = (&names[mistake.seat], format!("{:.1}", mistake.loss));
        Item {
            art: "glyphs/warning".into(),
            title: tr!("Costly: {} gave up about {} VP in round {}", name, loss, mistake.round),
            text: tr!("Better: {}", mistake.best),
            tone: Tone::Bad,
        }
    });
    let rounds = review.rounds.iter().map(|round| item(&names[round.seat], round));
    totals.into_iter().chain(biggest).chain(rounds).collect()
}

fn luck(surplus: f64) -> String {
    let coins = coins(surplus.abs().round() as u32);
    match surplus {
        1.0.. => tr!("Good luck: the plans brought {} more than expected.", coins),
        ..-1.0 => tr!("Bad luck: the plans brought {} less than expected.", coins),
        _ => tr!("Average luck: the plans brought what was expected."),
    }
}

fn judgement(lost: f64) -> String {
    match lost {
        0.5.. => tr!("Judgement: better plans could have earned about {} more VP.", lost.round()),
        _ => tr!("Judgement: no clear mistakes."),
    }
}

fn item(name: &str, review: &RoundReview) -> Item {
    let RoundReview { round, chosen, best, reason, .. } = review;
    let (title, tone, advice) = match review.mistake {
        true => {
            let advice = [tr!("Better: {}", best), reason.clone()].join("\n");
            (tr!("Round {}, {}: a mistake", round, name), Tone::Bad, advice)
        }
        false if review.loss == 0.0 => {
            (tr!("Round {}, {}: the best plan", round, name), Tone::Good, reason.clone())
        }
        false => {
            let advice = tr!("Too close to call against: {}", best);
            (tr!("Round {}, {}: a sound plan", round, name), Tone::Good, advice)
        }
    };
    let expected = format!("{:.1}", review.expected_coins);
    let luck = tr!("Expected {} coins, and produced {}.", expected, review.produced_coins.round());
    let text = [tr!("Chosen: {}", chosen), advice, luck].join("\n");
    Item { art: art::crest(review.seat), title, text, tone }
}
