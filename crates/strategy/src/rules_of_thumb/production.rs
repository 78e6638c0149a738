//! Production by hand: which of the resolver's lines to take, and what to buy after it.

use arrayvec::ArrayVec;
use omg_model::{Action, Buy, GoodKinds, Orders, Position, Production, Purchase, Resources, Spot};
use omg_model::{Rules, Spots, Step};
use omg_production::{Line, Spare, cards_to_spend, pay, resolve};

use super::purchases::Wish;
use super::{Judge, Shortlisted};
use crate::choice::Choice;

type Wishes = ArrayVec<Wish, { Rules::ASSISTANTS_ON_OFFER + 2 }>;

impl Judge<'_> {
    pub(super) fn best_production(&self) -> Choice {
        let lines = self.lines(self.position());
        let wishes = self.wishes_now(self.site.vacancies(&[]));
        let mut best = (f32::MIN, &lines[0], &wishes[0]);
        for line in &lines {
            for wish in &wishes {
                if let Some(worth) = self.rate_line(line, wish).filter(|&worth| worth > best.0) {
                    best = (worth, line, wish);
                }
            }
        }
        self.production(best.1, best.2)
    }

    /// Every pair of a line and a purchase that the line can pay for. The lines include one that
    /// spends no hand card.
    pub(super) fn productions(&self) -> Vec<Shortlisted> {
        let mut position = self.position();
        let mut lines = self.lines(position.clone()).to_vec();
        position.hand = Resources::NONE;
        lines.push(resolve(&position));
        lines.dedup_by(|a, b| a.steps == b.steps);

        let mut vacancies = self.site.vacancies(&[]);
        let mut wishes = self.wishes_now(vacancies).to_vec();
        self.best_post(vacancies).inspect(|&spot| vacancies.set(spot, false));
        wishes.extend(self.best_post(vacancies).into_iter().flat_map(|spot| self.hires(spot)));

        let pairs = lines.iter().flat_map(|line| wishes.iter().map(move |wish| (line, wish)));
        let rated = pairs.filter_map(|(line, wish)| {
            let worth = self.rate_line(line, wish)?;
            Some(Shortlisted { choice: self.production(line, wish), worth })
        });
        rated.collect()
    }

    fn position(&self) -> Position {
        let worker = self.view.table.areas[self.view.seat].worker;
        self.view.position(self.site, worker, &Orders::default())
    }

    /// The line that earns most. If that line runs the Charburner's chain, which burns wood cards,
    /// also the best line that does not.
    fn lines(&self, mut position: Position) -> ArrayVec<Line, 2> {
        let richest = resolve(&position);
        let burns = |step: &Step| matches!(step, Step::Chain { spot: Spot::CHARBURNER, .. });
        let burns_wood = richest.steps.iter().any(burns);
        let mut lines = ArrayVec::from_iter([richest]);
        if burns_wood {
            position.buildings[Spot::CHARBURNER.index()].chain = false;
            lines.push(resolve(&position));
        }
        lines
    }

    fn wishes_now(&self, vacancies: Spots) -> Wishes {
        let mut wishes = Wishes::from_iter([Wish::default()]);
        if let Some(card) = self.view.own.slot {
            wishes.push(self.building(&self.view.cards[card], &self.town_needs()));
        }
        wishes.extend(self.best_post(vacancies).into_iter().flat_map(|spot| self.hires(spot)));
        wishes
    }

    /// The value of a line and a purchase together, or `None` if the line cannot pay for the
    /// purchase.
    fn rate_line(&self, line: &Line, wish: &Wish) -> Option<f32> {
        let account = &line.account;
        let worth = account.coins_after as f32 - self.card * f32::from(account.hand_spent.total());
        (account.coins_after >= wish.cost.into()).then_some(worth + wish.worth)
    }

    fn production(&self, line: &Line, wish: &Wish) -> Choice {
        let view = &self.view;
        let purchase = wish.hire.map(Buy::Hire).or(wish.card.map(|_| Buy::Build)).and_then(|buy| {
            let to_come = wish.card.and_then(|card| view.cards[card].producer());
            let spare = Spare::new(GoodKinds::NONE, self.site.producers().chain(to_come));
            Some(Purchase { buy, payment: pay(&line.account.goods, wish.cost, spare)? })
        });
        let cards = cards_to_spend(view.cards, self.site, view.own.hand, line.account.hand_spent);
        Action::Produce(Production { steps: line.steps.clone(), cards, purchase }).into()
    }
}
