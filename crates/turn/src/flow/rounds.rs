//! Set-up, the start of a round, clean-up and the end.

use omg_model::{
    BySeat, Cards, Event, Orders, Phase, Refusal, Results, Rules, Seat, Spot, Stage, Verdict,
};

use super::{Fallible, Flow};
use crate::collaborators::Collaborators;

impl<C: Collaborators> Flow<C> {
    /// Deals the game and plays up to its first decision.
    pub(crate) async fn begin(&mut self) -> Fallible<(), C> {
        let opening = self.collaborators.open().await?;
        self.table.first = opening.first;
        self.table.piles = opening.piles;
        for seat in self.table.turn_order() {
            let charburner = opening.charburners[seat];
            self.table.areas[seat].site.build(charburner);
            for card in opening.coal[seat] {
                self.put_good(seat, Spot::CHARBURNER, card);
            }
            opening.hands[seat].iter().for_each(|card| self.add_to_hand(seat, card));
            self.announce(|| Event::Seated { seat, charburner });
        }
        self.fill_offer().await?;
        self.advance().await
    }

    pub(super) fn begin_round(&mut self) {
        let table = &mut self.table;
        if table.round > 0 {
            table.first = table.first.other();
        }
        table.round = table.round.saturating_add(1);
        table.phase = Phase::Preparation;
        for seat in Seat::ALL {
            let area = &table.areas[seat];
            let own = &mut self.secrets[seat];
            let is_small = usize::from(area.hand_size) <= Rules::SMALL_HAND;
            let bonus = if is_small { area.site.draw_offices() } else { 0 };
            table.progress.cards_owed[seat] = Rules::CARDS_A_ROUND + bonus;
            own.new_cards = Cards::NONE;
            if table.is_final_round() {
                own.orders = Orders::default();
            }
        }
        let stage = if table.rules().hand_swap { Stage::Swap(table.first) } else { Stage::Deal };
        self.announce(|| Event::RoundBegan);
        self.enter(Phase::Preparation, stage);
    }

    pub(super) async fn clean_up(&mut self) -> Fallible<(), C> {
        self.enter(Phase::CleanUp, Stage::NewRound);
        let display = self.collaborators.clear_market().await?;
        if !display.is_empty() {
            self.table.piles = self.discard_openly(display).await?;
        }
        let cards = self.table.market.len() as u8;
        self.table.market.clear();
        self.table.market_totals = Default::default();
        for seat in Seat::ALL {
            let area = &mut self.table.areas[seat];
            area.worker = None;
            area.hire = None;
            area.fee_paid = None;
            self.secrets[seat].plan = None;
        }
        self.announce(|| Event::MarketCleared { cards });

        self.tally().await?;
        if self.table.is_final_round() {
            return self.end_game().await;
        }
        if self.table.rules().offer_refills {
            self.fill_offer().await?;
        }
        self.watch_for_the_end();
        Ok(())
    }

    /// Ends the game where it stands, whoever's turn it is.
    pub(crate) async fn resign(&mut self, seat: Seat) -> Fallible<Result<(), Refusal>, C> {
        if self.table.prompt.take().is_none() {
            return Ok(Err(Refusal::GameOver));
        }
        self.table.resigned = Some(seat);
        self.tally().await?;
        self.end_game().await.map(Ok)
    }

    /// The results of the game. A player who resigned has lost, whatever the score.
    pub(crate) async fn results(&self) -> Fallible<Results, C> {
        let results = self.collaborators.results().await?;
        let forfeit = self.table.resigned.map(|seat| Verdict::Won(seat.other()));
        Ok(Results { verdict: forfeit.unwrap_or(results.verdict), ..results })
    }

    async fn tally(&mut self) -> Fallible<(), C> {
        let sites = BySeat::from_fn(|seat| self.table.site(seat));
        self.collaborators.tally(sites, std::mem::take(&mut self.earned)).await
    }

    fn watch_for_the_end(&mut self) {
        let next = self.table.round.saturating_add(1);
        let has_enough =
            |&seat: &Seat| self.table.site(seat).buildings().len() >= Rules::BUILDINGS_TO_END;
        if self.table.last_round != Some(next)
            && let Some(seat) = self.table.turn_order().into_iter().find(has_enough)
        {
            self.table.last_round = Some(next);
            self.announce(|| Event::EndTriggered { seat });
        }
    }

    async fn end_game(&mut self) -> Fallible<(), C> {
        self.enter(Phase::GameEnd, Stage::Over);
        if self.log.is_some() {
            let results = self.results().await?;
            self.write(Event::GameEnded(Box::new(results)));
        }
        Ok(())
    }

    async fn fill_offer(&mut self) -> Fallible<(), C> {
        while !self.table.offer.is_full()
            && let Some(assistant) = self.collaborators.next_assistant().await?
        {
            self.table.offer.push(assistant);
            self.announce(|| Event::AssistantOffered(assistant));
        }
        Ok(())
    }
}
