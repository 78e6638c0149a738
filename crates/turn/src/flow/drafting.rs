//! Edits a draft production. Each edit either gives a new legal draft, or is refused.

use omg_model::{
    Account, Blueprint, Buy, CardId, Cards, Draft, Edit, Orders, Outlook, Position, Production,
    Purchase, Recipe, Refusal, Resources, Seat, Site, Spot, Step, Steps, View,
};
use omg_production::cards_to_spend;

use super::{Fallible, Flow};
use crate::collaborators::Collaborators;
use crate::legality::{self, ensure};

impl<C: Collaborators> Flow<C> {
    pub(super) async fn revise(
        &self,
        seat: Seat,
        before: &Production,
        edit: Edit,
        orders: &Orders,
    ) -> Fallible<Result<Draft, Refusal>, C> {
        let view = self.view(seat);
        let position = self.position(seat, &view.binding_orders());
        let mut production = match edit {
            Edit::Best => self.best_production(seat, orders).await?,
            Edit::Clear => Production::default(),
            _ => before.clone(),
        };
        if let Err(refusal) = edit_steps(&view, &position, &mut production, edit) {
            return Ok(Err(refusal));
        }
        let mut account = self.collaborators.account(&position, &production.steps).await?;
        // A later step may make the chain's input, so try again with this building's steps last.
        if let (Edit::ChainMore(spot), Err(Refusal::ChainLacks { .. })) = (edit, &account) {
            production.steps.sort_by_key(|step| step.spot() == spot);
            account = self.collaborators.account(&position, &production.steps).await?;
        }
        let account = match account {
            Ok(account) => account,
            Err(refusal) => return Ok(Err(refusal)),
        };
        production.cards = match_cards(&view, production.cards, orders.keep, account.hand_spent);

        match (edit, &mut production.purchase) {
            (Edit::Buy(None), purchase) => *purchase = None,
            (Edit::Buy(Some(buy)), purchase) => {
                match self.purchase(seat, buy, &account, orders).await? {
                    Ok(paid) => *purchase = Some(paid),
                    Err(refusal) => return Ok(Err(refusal)),
                }
            }
            (Edit::Pay(payment), Some(purchase)) if account.goods.covers(&payment) => {
                purchase.payment = payment
            }
            (Edit::Pay(_), _) => return Ok(Err(Refusal::GoodsNotHeld)),
            // The goods have changed, so the old payment may no longer be possible, or the best.
            (Edit::Start(_) | Edit::ChainMore(_) | Edit::ChainLess(_), Some(purchase)) => {
                production.purchase =
                    self.purchase(seat, purchase.buy, &account, orders).await?.ok();
            }
            _ => {}
        }

        let site = site_after(view.site(), &account);
        let outlooks = Outlook::of_site(&site, position.market, position.hand, &account);
        let cost =
            production.purchase.and_then(|purchase| legality::price(&view, purchase.buy).ok());
        Ok(Ok(Draft { production, account, site, outlooks, cost }))
    }

    /// The purchase of `buy`, with a payment that the resolver picks from the goods after
    /// production.
    async fn purchase(
        &self,
        seat: Seat,
        buy: Buy,
        account: &Account,
        orders: &Orders,
    ) -> Fallible<Result<Purchase, Refusal>, C> {
        let cost = match legality::price(&self.view(seat), buy) {
            Ok(cost) => cost,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let building = self.secrets[seat].slot.filter(|_| buy == Buy::Build);
        let payment = self.payment(seat, &account.goods, cost, orders, building).await?;
        let too_dear = Refusal::CannotAfford { cost, coins: account.coins_after };
        Ok(payment.map(|payment| Purchase { buy, payment }).ok_or(too_dear))
    }
}

fn edit_steps(
    view: &View,
    position: &Position,
    production: &mut Production,
    edit: Edit,
) -> Result<(), Refusal> {
    match edit {
        Edit::Start(spot) => {
            let spare = position.hand - view.cards.resources(production.cards);
            let hand = cards_to_start(position, spot, spare);
            // In the final round, the building's chain may already be in the draft. The start must
            // go before it.
            let steps = &mut production.steps;
            let place = steps.iter().position(|step| step.spot() == spot).unwrap_or(steps.len());
            steps.insert(place, Step::Start { spot, hand });
        }
        Edit::ChainMore(spot) => step_chain(&mut production.steps, spot, 1),
        Edit::ChainLess(spot) => step_chain(&mut production.steps, spot, -1),
        Edit::Exchange { keep, spend } => exchange(view, production, keep, spend)?,
        Edit::Best | Edit::Clear | Edit::Buy(_) | Edit::Pay(_) => {}
    }
    Ok(())
}

/// The cards of `spare` that go towards starting the building at `spot`. They may be too few, which
/// the resolver checks later.
fn cards_to_start(position: &Position, spot: Spot, spare: Resources) -> Resources {
    let Some(building) = position.buildings.get(spot.index()) else { return Resources::NONE };
    let Blueprint::Producer(_, recipe) = building.blueprint else { return Resources::NONE };
    let shortfall = recipe.missing(position.own_market());
    let needed = shortfall.total().saturating_sub(building.staff.map_or(0, |staff| staff.slack()));
    Recipe::Any(needed as u8).served_by(shortfall.served_by(spare))
}

fn step_chain(steps: &mut Steps, at: Spot, change: i8) {
    let last = steps.iter().rposition(|step| step.spot() == at);
    match last.map(|place| &mut steps[place]) {
        Some(Step::Chain { runs, .. }) => *runs = runs.saturating_add_signed(change),
        _ => {
            let place = last.map_or(steps.len(), |start| start + 1);
            steps.insert(place, Step::Chain { spot: at, runs: change.max(0).unsigned_abs() });
        }
    }
    steps.retain(|step| !matches!(step, Step::Chain { runs: 0, .. }));
}

/// Spends the card `spend` instead of `keep`. If the two are different resources, the exchange
/// works only in a start that has a choice: a sloppy worker's or a Glassmaker's.
fn exchange(
    view: &View,
    production: &mut Production,
    keep: CardId,
    spend: CardId,
) -> Result<(), Refusal> {
    ensure(view.own.hand.contains(keep) && view.own.hand.contains(spend), Refusal::NotInHand)?;
    ensure(
        production.cards.remove(keep) && !production.cards.contains(spend),
        Refusal::WrongCards,
    )?;
    production.cards.insert(spend);
    let [kept, spent] = [keep, spend].map(|card| Resources::from_iter(view.cards[card].resource()));
    if kept == spent {
        return Ok(());
    }
    let market = view.own_market();
    for step in &mut production.steps {
        if let Step::Start { spot, hand } = step
            && let Some(Blueprint::Producer(_, recipe)) =
                view.site().get(*spot).map(|b| b.card.blueprint)
            && hand.covers(kept)
        {
            let other = *hand - kept + spent;
            if recipe.missing(market).served_by(other) == other {
                *hand = other;
                return Ok(());
            }
        }
    }
    Err(Refusal::NeedlessCards)
}

/// Picks hand cards that supply `resources`. It prefers the cards already `chosen`, then the least
/// wanted cards, and takes `kept` cards only if there are no others.
fn match_cards(view: &View, chosen: Cards, kept: Cards, resources: Resources) -> Cards {
    let hand = view.own.hand;
    [chosen & hand, hand - kept, hand].into_iter().fold(Cards::NONE, |picked, choice| {
        let lacking = resources - view.cards.resources(picked);
        picked | cards_to_spend(view.cards, view.site(), choice - picked, lacking)
    })
}

fn site_after(site: &Site, account: &Account) -> Site {
    let mut site = site.clone();
    for work in &account.work {
        site.carry_out(work);
    }
    site
}
