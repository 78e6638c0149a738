//! Players who try everything that the rules allow, and boxes of cards that make rare things common.

pub(crate) mod boxes;
pub(crate) mod nonsense;

use omg_model::{
    Action, Answer, Buy, Cards, Command, Dice, Draft, Edit, Hire, Mode, Move, Orders, Plan,
    Production, Query, Question, Refusal, Seat, Setup, Spot, Stream, View, Worker,
};
use omg_turn::{Game, may_commit, may_employ};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Builds, hires, moves and changes orders at random.
    Busy,
    /// Buys nothing and spends no card, so that the piles run out.
    Hoarder,
    /// Buys nothing and runs every chain, so that the cards end up as goods.
    Miser,
}

#[derive(Clone, Debug)]
pub(crate) struct Bot {
    pub(crate) dice: Dice,
    style: Style,
}

/// A game between two bots.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub(crate) game: Game,
    bots: [Bot; 2],
}

impl Match {
    /// A tabletop game in which nobody builds would never end.
    const LAST_ROUND: u16 = 20;

    pub(crate) fn new(setup: &Setup, styles: [Style; 2]) -> Self {
        let bots = Seat::ALL.map(|seat| Bot {
            dice: Dice::new(setup.seed, Stream::Player(seat)),
            style: styles[seat.index()],
        });
        Self { game: Game::logged(setup), bots }
    }

    pub(crate) fn busy(setup: &Setup) -> Self {
        Self::new(setup, [Style::Busy; 2])
    }

    /// A legal command, not yet played, or `None` once the match is over.
    pub(crate) fn choose(&mut self) -> Option<Command> {
        let prompt = self.game.prompt().filter(|_| self.game.table().round <= Self::LAST_ROUND)?;
        Some(prompt.answer(self.bots[prompt.seat.index()].act(&self.game)))
    }

    pub(crate) fn play(&mut self, command: &Command) {
        assert_eq!(self.game.play(command), Ok(()), "{command:?}");
    }

    pub(crate) fn step(&mut self) -> Option<Command> {
        self.choose().inspect(|command| self.play(command))
    }

    pub(crate) fn finish(mut self) -> Game {
        while self.step().is_some() {}
        self.game
    }
}

/// The first game, of those that `setup` deals from seeds 0 to 39, to reach a `wanted` state.
pub(crate) fn seek(
    setup: impl Fn(u64) -> Setup,
    style: Style,
    wanted: impl Fn(&Game) -> bool,
) -> Option<Game> {
    (0..40).find_map(|seed| {
        let mut bout = Match::new(&setup(seed), [style; 2]);
        while !wanted(&bout.game) {
            bout.game.take_report();
            bout.step()?;
        }
        Some(bout.game)
    })
}

/// The view of the player who must decide.
pub(crate) fn mover(game: &Game) -> View<'_> {
    game.view(game.prompt().map_or(Seat::A, |prompt| prompt.seat))
}

pub(crate) fn question(game: &Game) -> Option<Question> {
    game.prompt().map(|prompt| prompt.question)
}

/// What the game would be after `action`.
pub(crate) fn after(game: &Game, action: Action) -> Result<Game, Refusal> {
    let mut game = game.clone();
    game.take_report();
    game.play(&game.prompt().ok_or(Refusal::GameOver)?.answer(action))?;
    Ok(game)
}

pub(crate) fn ask(game: &Game, query: &Query) -> Result<Answer, Refusal> {
    game.consult(game.table().progress.decisions, query)
}

pub(crate) fn revise(game: &Game, production: &Production, edit: Edit) -> Result<Draft, Refusal> {
    match ask(game, &Query::Revise(production.clone(), edit, Orders::default()))? {
        Answer::Draft(draft) => Ok(*draft),
        other => panic!("{other:?} is not a draft"),
    }
}

pub(crate) fn pick<T>(dice: &mut Dice, from: impl IntoIterator<Item = T>) -> Option<T> {
    let mut from: Vec<_> = from.into_iter().collect();
    (!from.is_empty()).then(|| from.swap_remove(dice.below(from.len())))
}

impl Bot {
    fn act(&mut self, game: &Game) -> Action {
        let view = mover(game);
        match question(game) {
            Some(Question::SwapHand) => Action::SwapHand(self.sometimes(5)),
            Some(Question::Plan) => self.plan(&view),
            Some(Question::Produce) => Action::Produce(self.produce(game)),
            Some(Question::Discard { count }) => {
                let mut hand: Vec<_> = view.own.hand.iter().collect();
                self.dice.shuffle(&mut hand);
                Action::Discard(hand.into_iter().take(count.into()).collect())
            }
            _ => game.suggest().expect("the resolver can pay a fee"),
        }
    }

    /// One time in `times`, and only for a busy player.
    fn sometimes(&mut self, times: usize) -> bool {
        self.style == Style::Busy && self.dice.below(times) == 0
    }

    fn plan(&mut self, view: &View) -> Action {
        let site = view.site();
        let rules = view.table.rules();
        let cards = view.own.hand.iter().filter(|&card| may_commit(view, card).is_ok());
        if let Some(card) = pick(&mut self.dice, cards).filter(|_| self.sometimes(2)) {
            return Action::Commit(card);
        }

        let mut plan = Plan { orders: view.binding_orders(), ..Plan::default() };
        if self.sometimes(3) {
            let from = site.assistants().map(|(spot, _)| spot).take(site.coins() as usize / 2);
            let from: Vec<_> = from.collect();
            let mut to: Vec<_> = site.vacancies(&[]).iter().chain(from.clone()).collect();
            self.dice.shuffle(&mut to);
            let moves = from.into_iter().zip(to).map(|(from, to)| Move { from, to });
            plan.moves.extend(moves.filter(|step| step.from != step.to));
        }
        let mode = if self.dice.below(2) == 0 { Mode::Efficient } else { Mode::Sloppy };
        if !(rules.may_rest && self.sometimes(12)) {
            let spot = pick(&mut self.dice, site.vacancies(&plan.moves).iter());
            plan.worker = spot.map(|spot| Worker { spot, mode });
        }
        if rules.hire_is_planned && view.own.slot.is_none() {
            plan.hire = self.hire(view, &plan.moves);
        }
        if rules.automatic && self.style == Style::Hoarder {
            plan.orders.keep = view.own.hand;
        } else if self.style == Style::Miser {
            plan.orders = Orders::default();
        } else if rules.automatic && self.sometimes(3) {
            plan.orders.keep = view.own.hand.iter().filter(|_| self.sometimes(3)).collect();
            let spots = site.iter().map(|(spot, _)| spot);
            plan.orders.chains_off = spots.filter(|_| self.sometimes(4)).collect();
        }
        Action::Finalise(plan)
    }

    fn hire(&mut self, view: &View, moves: &[Move]) -> Option<Hire> {
        let offer = view.table.offer.iter().filter(|offered| may_employ(view, offered.id).is_ok());
        let assistant = pick(&mut self.dice, offer)?.id;
        let spot = pick(&mut self.dice, view.site().vacancies(moves).iter())?;
        self.sometimes(2).then_some(Hire { assistant, spot })
    }

    fn produce(&mut self, game: &Game) -> Production {
        let view = mover(game);
        let mut edits = vec![Edit::Best];
        edits.extend(self.hire(&view, &[]).map(|hire| Edit::Buy(Some(Buy::Hire(hire)))));
        if self.style == Style::Hoarder {
            edits = (0..view.site().buildings().len() as u8).map(Spot).map(Edit::Start).collect();
        }
        let suits =
            |draft: &Draft| self.style != Style::Hoarder || draft.production.cards == Cards::NONE;
        edits.into_iter().fold(Production::default(), |production, edit| {
            revise(game, &production, edit).ok().filter(suits).map_or(production, |d| d.production)
        })
    }
}
