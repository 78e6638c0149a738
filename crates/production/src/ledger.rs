//! Carries out a given line of production, checking each step. Replays and production by hand go
//! through here, and so does every line that the search picks.

use omg_model::{
    Account, Blueprint, Goods, Idle, Input, Position, Producer, Recipe, Refusal, Resources, Spot,
    Spots, Staff, Step, Work, Workplace,
};

/// The account of `steps`, followed by each staffed building that they leave idle.
///
/// # Errors
/// The reason why the first illegal step is so.
pub fn account(position: &Position, steps: &[Step]) -> Result<Account, Refusal> {
    carry_out(position, &position.goods(), position.own_market(), steps)
}

/// As [`account`], for a caller who already has the position's `goods` and own `market`.
#[inline]
pub(crate) fn carry_out(
    position: &Position,
    goods: &Goods,
    market: Resources,
    steps: &[Step],
) -> Result<Account, Refusal> {
    let coins = goods.coins();
    let starts = steps.iter().filter(|step| matches!(step, Step::Start { .. })).count();
    let mut ledger = Ledger {
        position,
        market,
        hand: position.hand,
        spare_cards: usize::from(position.supply)
            .checked_sub(starts)
            .ok_or(Refusal::NoCardsLeft)?,
        started: Spots::NONE,
        chained: Spots::NONE,
        account: Account {
            coins_before: coins,
            coins_after: coins,
            goods: *goods,
            ..Account::default()
        },
    };
    for &step in steps {
        let work = match step {
            Step::Start { spot, hand } => ledger.start(spot, hand)?,
            Step::Chain { spot, runs } => ledger.chain(spot, runs)?,
        };
        ledger.account.goods[work.producer().good()] += work.made();
        ledger.account.coins_after += work.gain();
        ledger.account.work.push(work);
    }
    ledger.note_idle();
    ledger.account.hand_spent = position.hand - ledger.hand;
    Ok(ledger.account)
}

struct Ledger<'a> {
    position: &'a Position,
    market: Resources,
    hand: Resources,
    /// Cards left in the piles once every start has had one. When they run short, it is the
    /// efficient worker's second good that is not made, whatever the order of the steps.
    spare_cards: usize,
    started: Spots,
    chained: Spots,
    account: Account,
}

impl Ledger<'_> {
    fn start(&mut self, spot: Spot, hand: Resources) -> Result<Work, Refusal> {
        let (building, producer, recipe) = self.workplace(spot)?;
        let staff = building.staff.ok_or(Refusal::Unstaffed)?;
        if self.started.contains(spot)
            || self.position.chain_follows_start && self.chained.contains(spot)
        {
            return Err(Refusal::AlreadyWorked);
        }
        if !self.hand.covers(hand) {
            return Err(Refusal::NotInHand);
        }
        let shortfall = recipe.missing(self.market);
        let missing = shortfall.missing(hand);
        if missing.total() > staff.slack() {
            return Err(Refusal::CannotStart { missing });
        }
        if hand.total() != shortfall.total().saturating_sub(staff.slack()) {
            return Err(Refusal::NeedlessCards);
        }
        let extra = self.spare_cards.min(usize::from(staff.output() - 1));
        self.spare_cards -= extra;
        self.hand -= hand;
        self.started.set(spot, true);
        let market = recipe.served_by(self.market);
        Ok(Work::Started { spot, producer, staff, market, hand, made: 1 + extra as u8 })
    }

    fn chain(&mut self, spot: Spot, runs: u8) -> Result<Work, Refusal> {
        let (building, producer, _) = self.workplace(spot)?;
        let started = self.started.contains(spot);
        if producer.chain().is_empty() || runs == 0 {
            return Err(Refusal::NoChain);
        }
        if !building.chain {
            return Err(Refusal::ChainOff);
        }
        if !started && !self.position.final_round {
            return Err(Refusal::ChainBeforeStart);
        }
        if self.position.chain_follows_start {
            if self.chained.contains(spot) {
                return Err(Refusal::AlreadyWorked);
            }
            if started && self.account.work.last().map(Work::spot) != Some(spot) {
                return Err(Refusal::ChainTooLate);
            }
        }
        for &input in producer.chain() {
            let lacks = Refusal::ChainLacks { input };
            match input {
                Input::Hand(resource) => {
                    self.hand[resource] = self.hand[resource].checked_sub(runs).ok_or(lacks)?;
                }
                Input::Stock(good) => {
                    let held = &mut self.account.goods[good];
                    *held = held.checked_sub(runs.into()).ok_or(lacks)?;
                }
            }
        }
        self.chained.set(spot, true);
        Ok(Work::Chained { spot, producer, runs })
    }

    fn note_idle(&mut self) {
        for (spot, building) in self.position.iter() {
            if let (Some(staff), Blueprint::Producer(producer, recipe)) =
                (building.staff, building.blueprint)
                && !self.started.contains(spot)
            {
                let why = self.why_idle(recipe, staff);
                self.account.work.push(Work::Idle { spot, producer, staff, why });
            }
        }
    }

    fn why_idle(&self, recipe: Recipe, staff: Staff) -> Idle {
        let shortfall = recipe.missing(self.market);
        if shortfall.total() > staff.slack() {
            Idle::Short(shortfall)
        } else if self.spare_cards == 0 {
            Idle::NoCards
        } else {
            Idle::Passed
        }
    }

    fn workplace(&self, spot: Spot) -> Result<(Workplace, Producer, Recipe), Refusal> {
        let building = *self.position.buildings.get(spot.index()).ok_or(Refusal::NoSuchBuilding)?;
        match building.blueprint {
            Blueprint::Producer(producer, recipe) => Ok((building, producer, recipe)),
            Blueprint::Office(_) => Err(Refusal::OfficeHoldsNobody),
        }
    }
}
