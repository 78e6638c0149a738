//! The picture of the player's own town, which shows what the plan or the draft does there.

use omg_model::{
    Blueprint, Card, Input, Mode, Outlook, Producer, Recipe, Site, Spot, Staff, Work, Worker,
};
use omg_strategy::Forecast;
use omg_words::{Line, coins, name, tr};

use super::Open;
use crate::game::lesson::Hint;
use crate::parts::tiles::{self, Piece};
use crate::parts::{Art, Band, Lot, Remark, Run, Tile, Tone, Town, chips, town};

impl Open<'_> {
    /// The town with all its links. The card that is to be built comes after the buildings.
    pub(crate) fn town(&self) -> Town {
        let ghost = self.ghost().map(|card| Lot {
            ghost: true,
            is_idle: self.tab.build().is_none(),
            ..town::lot(Piece::Card(card).tile(self.view.table.rules()), &card, None, None)
        });
        Town::new(self.lots().chain(ghost).collect(), self.links())
    }

    /// The town as the Work step shows it, with only the links of the chosen building and the
    /// chosen card. A small panel has no room for any links.
    pub(super) fn town_on_show(&self) -> Town {
        let chosen = self.tab.chosen().map(Spot::index);
        let mut links = if self.compact { Vec::new() } else { self.links() };
        links.retain(|link| link.ghost || [Some(link.from), Some(link.to)].contains(&chosen));
        Town::new(self.lots().collect(), links)
    }

    /// A sentence for each link along which goods will or may move.
    pub(super) fn supplies(&self) -> Vec<Remark> {
        let lit = self.links().into_iter().filter(|link| link.run != Run::Idle);
        let remarks = lit.map(|link| {
            let [from, to] =
                [link.from, link.to].map(|place| name::card(&self.site().buildings()[place].card));
            let text = match link.run {
                Run::Sure => tr!("The {} feeds the {}.", from, to),
                _ => tr!("The {} may feed the {}.", from, to),
            };
            Remark { art: link.art, text, tone: Tone::Plain }
        });
        remarks.collect()
    }

    pub(super) fn site(&self) -> &Site {
        self.tab.site().unwrap_or(self.view.site())
    }

    pub(super) fn forecast(&self) -> Option<&Forecast> {
        self.tab.planning()?.forecast.as_ref().filter(|_| self.help.forecast)
    }

    /// The card that is to be built, or that is in the construction slot.
    pub(crate) fn ghost(&self) -> Option<Card> {
        self.tab.build().or(self.view.own.slot).map(|card| self.view.cards[card])
    }

    /// The work that the draft does at the building at `spot`.
    pub(super) fn work_at(&self, spot: Spot) -> impl Iterator<Item = &Work> + Clone {
        let work = self.tab.draft().into_iter().flat_map(|draft| &draft.account.work);
        work.filter(move |work| work.spot() == spot)
    }

    pub(super) fn work_in_words(&self, spot: Spot) -> Vec<String> {
        self.work_at(spot).map(|work| Line::of_work(work).to_string()).collect()
    }

    pub(super) fn worker(&self) -> Option<Worker> {
        let planned = self.tab.planning().map(|planning| planning.plan_draft.plan.worker);
        planned.unwrap_or(self.view.table.areas[self.view.seat].worker)
    }

    pub(super) fn staff(&self, spot: Spot) -> Option<Staff> {
        town::staff(spot, &self.site()[spot], self.worker())
    }

    /// Whether somebody works at `spot`, or its chain may run unstaffed, as in the final round.
    /// Until the worker is placed, a free building does not count, so that it can show what the
    /// worker would earn there.
    pub(super) fn is_at_work(&self, spot: Spot) -> bool {
        let may_make =
            |forecast: &Forecast| forecast.plan.all.iter().any(|case| case.made(spot) > 0);
        self.staff(spot).is_some()
            || !self.tab.lacks_worker() && self.forecast().is_some_and(may_make)
    }

    /// How much of a building's recipe the market and the hand would supply. For a free building,
    /// this assumes an efficient worker.
    pub(super) fn outlook_at(&self, spot: Spot) -> Option<Outlook> {
        if let Some(draft) = self.tab.draft() {
            return self.staff(spot).and(draft.outlooks[spot.index()]);
        }
        let forecast = self.forecast()?;
        let trial = forecast.jobs.get(spot, Mode::Efficient).filter(|_| self.staff(spot).is_none());
        trial.map_or(forecast.plan.outlooks[spot.index()], |job| job.outlook)
    }

    /// The chance that the building's chain runs. `None` if no forecast is shown.
    pub(super) fn chance_of_chain(&self, spot: Spot) -> Option<f64> {
        Some(self.forecast()?.plan.chance(|case| town::has_chained(&case.account.work, spot)))
    }

    fn lots(&self) -> impl Iterator<Item = Lot> {
        let rules = self.view.table.rules();
        let hire = self.tab.hire().map(|hire| hire.spot);
        tiles::staffed(self.site(), rules, self.worker(), hire).map(|tile| self.building(tile))
    }

    fn building(&self, tile: Tile) -> Lot {
        let spot = Spot(tile.id);
        let staff = self.staff(Spot(tile.id));
        let tile = Tile {
            draggable: staff.is_some() && self.tab.planning().is_some(),
            selected: self.tab.chosen() == Some(spot),
            hinted: self.is_hinted(Hint::Building(spot)),
            ..tile
        };
        let mut lot = town::lot(tile, &self.site()[spot].card, self.outlook_at(spot), staff);
        let mut said = self.work_in_words(spot);
        if let Some(draft) = self.tab.draft() {
            lot.chain = Run::sure_if(town::has_chained(&draft.account.work, spot));
            lot.band = Band::made(self.work_at(spot));
        } else if let Some(job_odds) = self.planned(spot).filter(|_| self.is_at_work(spot)) {
            lot.chain = Run::of(self.chance_of_chain(spot).unwrap_or(0.0));
            lot.band = job_odds.band(self.help.odds);
            let starts = |forecast: &Forecast| forecast.plan.all.iter().all(|it| it.starts(spot));
            let is_by_chain =
                staff.is_none() || job_odds.chance == 1.0 && !self.forecast().is_some_and(starts);
            if is_by_chain && self.help.odds {
                lot.band.text = tr!("Chain: {}", job_odds.chance_in_brief());
            }
            said.push(tr!("{}.", job_odds.words(self.help.odds)));
        } else if let Some((band, sentence)) = self.offer_at(spot)
            && (self.worker().is_none() || !self.compact)
        {
            lot.band = band;
            said.push(sentence);
        } else if self.worker().is_some() && staff.is_none() && lot.tile.face.good != Art::None {
            lot.band = Band { muted: true, ..Band::saying(Tone::Plain, tr!("Nobody works here")) };
        }
        if self.tab.planning().is_some_and(|it| it.plan_draft.plan.orders.chains_off.contains(spot))
        {
            said.push(tr!("{}.", tr!("Chain is off")));
        }
        lot.tile.label = [vec![lot.tile.label], said].concat().join(" ");
        lot
    }

    /// What the worker would earn at a free building, as a tag and as a sentence. Both assume the
    /// mode, efficient or sloppy, that a tap on the building would choose, so the tap is no
    /// surprise.
    pub(super) fn offer_at(&self, spot: Spot) -> Option<(Band, String)> {
        let best = self.forecast()?.jobs.best(spot).filter(|_| !self.help.picks_mode);
        let worker = best.unwrap_or(Worker { spot, mode: Mode::Efficient });
        let job_odds = self.odds_of_job(worker).filter(|_| self.help.odds)?;
        if self.view.table.is_final_round() {
            return self.final_offer(worker);
        }
        let line = |mode, label: fn(String) -> String| {
            Some(label(self.odds_of_job(Worker { spot, mode })?.in_brief()))
        };
        let both = [
            line(Mode::Efficient, |it| tr!("Efficient {}", it))?,
            line(Mode::Sloppy, |it| tr!("Sloppy {}", it))?,
        ];
        let both_modes = if self.compact { String::new() } else { both.join("\n") };
        let band = Band { muted: true, both_modes, ..job_odds.band(true) };
        let words = job_odds.words(true);
        Some(match worker.mode {
            Mode::Efficient => {
                (band, tr!("If your worker came here and worked efficiently: {}.", words))
            }
            Mode::Sloppy => (
                Band { text: tr!("Sloppy: {}", job_odds.chance_in_brief()), ..band },
                tr!("If your worker came here and worked sloppily: {}.", words),
            ),
        })
    }

    /// The final round's form of `offer_at`. Every chain then runs wherever the worker is, so only
    /// the whole town's earnings are worth comparing.
    fn final_offer(&self, Worker { spot, mode }: Worker) -> Option<(Band, String)> {
        let total = self.forecast()?.jobs.get(spot, mode)?.coins.round() as u32;
        let chips = vec![chips::counted(Art::MarksCoin, total).with_prefix(tr!("about"), 90)];
        let band = Band { muted: true, chips, ..Band::saying(Tone::Plain, tr!("Town earns")) };
        Some((
            band,
            tr!("If your worker came here, your whole town would earn about {}.", coins(total)),
        ))
    }

    fn links(&self) -> Vec<crate::parts::Link> {
        let built = self.site().buildings().iter().map(|building| building.card);
        let cards =
            Vec::from_iter(built.chain(self.ghost().filter(|_| self.tab.build().is_some())));
        let mut links = town::links(&cards, self.traffic());
        for link in &mut links {
            link.ghost = link.from.max(link.to) == self.site().buildings().len();
        }
        links
    }

    /// Returns a function that says whether goods move from one lot to another, given their
    /// indexes.
    fn traffic(&self) -> impl Fn(usize, usize) -> Run {
        let possible = self.forecast().map(|forecast| &forecast.plan);
        let cases = possible.iter().flat_map(|possible| &possible.all);
        let cases =
            Vec::from_iter(cases.map(|case| town::deliveries(self.site(), &case.account.work)));
        let drafted =
            self.tab.draft().map(|draft| town::deliveries(self.view.site(), &draft.account.work));
        let is_certain = possible.is_none_or(|possible| !possible.piles_are_low);
        let cases = drafted.map_or(cases, |only| vec![only]);
        move |from, to| {
            let pair = (Spot(from as u8), Spot(to as u8));
            match cases.iter().filter(|deliveries| deliveries.contains(&pair)).count() {
                0 => Run::Idle,
                all if all == cases.len() && is_certain => Run::Sure,
                _ => Run::Maybe,
            }
        }
    }
}

/// The card's recipe. `None` for an office.
pub(super) fn recipe(card: &Card) -> Option<Recipe> {
    if let Blueprint::Producer(_, recipe) = card.blueprint { Some(recipe) } else { None }
}

/// A chain in words, such as "1 stone card + 1 coal → 2 iron". `None` if the producer has no chain.
pub(super) fn chain_in_words(producer: Producer) -> Option<String> {
    let one = |input: &Input| match *input {
        Input::Hand(kind) => tr!("1 {} card", name::resource(kind)),
        Input::Stock(kind) => omg_words::good(kind, 1),
    };
    let inputs = Vec::from_iter(producer.chain().iter().map(one));
    let made = omg_words::good(producer.good(), inputs.len() as u32);
    (!inputs.is_empty()).then(|| format!("{} → {made}", inputs.join(" + ")))
}
