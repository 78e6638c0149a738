//! Works out the account of a given line of production. Every line goes through here. Lines from a
//! replay or from a player are also checked for legality, step by step.

use omg_model::{
    Account, Blueprint, Idle, Input, Position, Producer, Recipe, Refusal, Resources, Spot, Spots,
    Staff, Step, Survey, Work, Workplace,
};

/// The account of `steps`. The account ends with each staffed building that the steps leave idle.
///
/// # Errors
/// If a step is illegal. The refusal is that of the first illegal step.
pub fn account(position: &Position, steps: &[Step]) -> Result<Account, Refusal> {
    let mut account = Account::default();
    carry_out::<true>(position, &position.survey(), steps, &mut account)?;
    Ok(account)
}

/// Like [`account`], for a caller that already has the `survey` and an empty `account` to fill. If
/// `CHECKED` is false, the steps must be legal.
#[inline]
pub(crate) fn carry_out<const CHECKED: bool>(
    position: &Position,
    survey: &Survey,
    steps: &[Step],
    account: &mut Account,
) -> Result<(), Refusal> {
    account.coins_before = survey.coins;
    account.coins_after = survey.coins;
    account.goods = survey.goods;
    let starts = steps.iter().filter(|step| matches!(step, Step::Start { .. })).count();
    let mut ledger = Ledger {
        position,
        market: survey.market,
        hand: position.hand,
        spare_cards: usize::from(position.supply)
            .checked_sub(starts)
            .ok_or(Refusal::NoCardsLeft)?,
        started: Spots::NONE,
        chained: Spots::NONE,
        account,
    };
    for &step in steps {
        match step {
            Step::Start { spot, hand } => {
                if CHECKED {
                    ledger.may_start(spot, hand)?;
                }
                ledger.start(spot, hand)?;
            }
            Step::Chain { spot, runs } => {
                if CHECKED {
                    ledger.may_chain(spot, runs)?;
                }
                ledger.chain(spot, runs)?;
            }
        }
    }
    ledger.note_idle(survey.staffed - ledger.started);
    ledger.account.hand_spent = position.hand - ledger.hand;
    Ok(())
}

struct Ledger<'a> {
    position: &'a Position,
    market: Resources,
    hand: Resources,
    /// The cards left in the piles after one is reserved for each start. When cards run short, the
    /// good that is not made is therefore the efficient worker's second, whatever the order of the
    /// steps.
    spare_cards: usize,
    started: Spots,
    chained: Spots,
    account: &'a mut Account,
}

impl<'a> Ledger<'a> {
    fn may_start(&self, spot: Spot, hand: Resources) -> Result<(), Refusal> {
        let (building, _, recipe) = self.workplace(spot)?;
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
        Ok(())
    }

    #[inline(always)]
    fn start(&mut self, spot: Spot, hand: Resources) -> Result<(), Refusal> {
        let (building, producer, recipe) = self.workplace(spot)?;
        let staff = building.staff.ok_or(Refusal::Unstaffed)?;
        let extra = self.spare_cards.min(usize::from(staff.output() - 1));
        self.spare_cards -= extra;
        self.hand -= hand;
        self.started.set(spot, true);
        let market = recipe.served_by(self.market);
        self.enter(Work::Started { spot, producer, staff, market, hand, made: 1 + extra as u8 });
        Ok(())
    }

    fn may_chain(&self, spot: Spot, runs: u8) -> Result<(), Refusal> {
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
        Ok(())
    }

    /// Runs a chain, or refuses if the player lacks its inputs.
    #[inline(always)]
    fn chain(&mut self, spot: Spot, runs: u8) -> Result<(), Refusal> {
        let (_, producer, _) = self.workplace(spot)?;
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
        self.enter(Work::Chained { spot, producer, runs });
        Ok(())
    }

    #[inline(always)]
    fn enter(&mut self, work: Work) {
        self.account.goods[work.producer().good()] += work.made();
        self.account.coins_after += work.gain();
        self.account.work.push(work);
    }

    #[inline]
    fn note_idle(&mut self, spots: Spots) {
        for spot in spots.iter() {
            let building = &self.position.buildings[spot.index()];
            if let (Some(staff), Blueprint::Producer(producer, recipe)) =
                (building.staff, building.blueprint)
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

    fn workplace(&self, spot: Spot) -> Result<(&'a Workplace, Producer, Recipe), Refusal> {
        let building = self.position.buildings.get(spot.index()).ok_or(Refusal::NoSuchBuilding)?;
        match building.blueprint {
            Blueprint::Producer(producer, recipe) => Ok((building, producer, recipe)),
            Blueprint::Office(_) => Err(Refusal::OfficeHoldsNobody),
        }
    }
}
