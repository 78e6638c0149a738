//! The manual's rules once more, checked from the public log alone.

use omg_model::{
    Blueprint, BySeat, Entry, Event, Outcome, Phase, Results, Row, Seat, Staff, Summary, Table,
    Work,
};

#[derive(Default)]
pub(super) struct Referee {
    entries: u32,
    /// The table as this round began, and as the last entry left it.
    dawn: Option<Table>,
    last: Option<Table>,
    dealt: BySeat<u8>,
    closed_early: bool,
}

impl Referee {
    pub(super) fn watch(&mut self, Entry { number, event, table }: &Entry) {
        assert_eq!(*number, self.entries);
        self.entries += 1;
        let before = &self.last.replace(table.clone()).unwrap_or_else(|| table.clone());
        match event {
            Event::RoundBegan => self.round_began(table),
            Event::Drew { seat, owed, .. } => self.dealt[*seat] += owed,
            Event::MarketClosedEarly(_) => {
                assert_eq!(table.piles.total(), 0);
                self.closed_early = true;
            }
            Event::PhaseBegan(Phase::Planning) => {
                self.deal_is_over();
                self.row_is_over(table, Row::Sunrise);
            }
            Event::PhaseBegan(Phase::Production) => self.row_is_over(table, Row::Sunset),
            Event::Reshuffled { cards } => {
                assert_eq!((table.piles.draw + 1, table.piles.discard), (*cards, 0))
            }
            Event::Discarded { seat, cards } => {
                assert_eq!(*cards, before.areas[*seat].hand_size / 2)
            }
            Event::Finalised { .. } => {
                assert!(
                    table.areas.0.iter().all(|area| area.worker.is_none() && area.hire.is_none())
                );
            }
            Event::FeePaid { seat, fee, payment } => {
                assert!(payment.coins() >= u32::from(*fee));
                assert_eq!(before.site(*seat).coins() - payment.coins(), table.site(*seat).coins());
            }
            Event::Worked { seat, work } => worked(before, table, *seat, work),
            Event::Produced { seat, summary } => produced(table, *seat, summary),
            Event::GameEnded(results) => ended(table, results),
            _ => {}
        }
    }

    fn round_began(&mut self, table: &Table) {
        if let Some(dawn) = self.dawn.replace(table.clone()) {
            assert_eq!((table.round, table.first), (dawn.round + 1, dawn.first.other()));
            assert!(!dawn.is_final_round());
        }
        assert!(table.market.is_empty());
        assert!(table.areas.0.iter().all(|area| area.worker.is_none() && !area.slot_filled));
        if table.areas.0.iter().any(|area| area.site.buildings().len() >= 8) {
            assert!(table.is_final_round());
        }
    }

    fn deal_is_over(&mut self) {
        let dawn = self.dawn.as_ref().expect("a round has begun");
        let due = dawn.areas.0.each_ref().map(|area| match area.hand_size {
            0..=3 => 2 + area.site.draw_offices(),
            _ => 2,
        });
        assert_eq!(std::mem::take(&mut self.dealt).0, due);
    }

    fn row_is_over(&mut self, table: &Table, row: Row) {
        let suns: Vec<_> = table.market.iter().filter(|c| c.row == row).map(|c| c.sun).collect();
        let is_whole = suns.iter().filter(|&&sun| sun).count() == 2 && suns.last() == Some(&true);
        assert_ne!(is_whole, std::mem::take(&mut self.closed_early), "{suns:?}");
    }
}

fn worked(before: &Table, table: &Table, seat: Seat, work: &Work) {
    let was = &before.areas[seat];
    let is = &table.areas[seat];
    let Work::Started { spot, staff, hand, made, .. } = *work else {
        assert_eq!(is.site.coins(), was.site.coins() + work.gain());
        assert_eq!(table.piles, before.piles, "only a start draws or discards");
        return;
    };
    let Blueprint::Producer(_, recipe) = is.site[spot].card.blueprint else {
        panic!("an office worked")
    };
    let missing = recipe.missing(table.market_totals + is.site.office_resources() + hand).total();
    assert!(missing <= u16::from(staff == Staff::Sloppy));
    assert_eq!(u16::from(was.hand_size - is.hand_size), hand.total());
    let worker = is.worker.filter(|worker| worker.spot == spot).map(|worker| worker.mode.into());
    assert_eq!(Some(staff), worker.or(is.site[spot].assistant.map(|_| Staff::Assistant)));
    // With the piles nearly empty, an efficient worker may go without the second good.
    let is_short = before.piles.total() < 12;
    assert!(made == 1 + u8::from(staff == Staff::Efficient) || made == 1 && is_short);
}

fn produced(table: &Table, seat: Seat, summary: &Summary) {
    assert_eq!(summary.coins_left(), table.site(seat).coins());
    let work = &summary.account.work;
    for (place, chain) in work.iter().enumerate().filter(|(_, w)| matches!(w, Work::Chained { .. }))
    {
        let starts_it = |w: &Work| matches!(w, Work::Started { spot, .. } if *spot == chain.spot());
        assert!(table.is_final_round() || work[..place].iter().any(starts_it));
    }
    match summary.purchase {
        Some(Outcome::Built { card, payment }) => assert!(payment.coins() >= card.cost.into()),
        Some(Outcome::Hired { assistant, payment, .. }) => {
            assert!(payment.coins() >= assistant.cost.into())
        }
        Some(Outcome::NotHired { assistant }) => {
            assert!(summary.coins_left() < assistant.cost.into())
        }
        Some(Outcome::Outbid) => assert_ne!(seat, table.first),
        _ => {}
    }
}

fn ended(table: &Table, results: &Results) {
    assert!(table.is_final_round());
    assert_eq!(results.history.len(), usize::from(table.round));
    let [a, b] = Seat::ALL.map(|seat| {
        let site = table.site(seat);
        let printed = site.buildings().iter().map(|b| b.card.vp + b.assistant.map_or(0, |a| a.vp));
        let vp = printed.map(u32::from).sum::<u32>() + site.coins() / 5;
        assert_eq!(results.standings[seat].score.total(), vp);
        (vp, site.coins() % 5)
    });
    assert_eq!(results.verdict.winner(), (a != b).then_some(if a > b { Seat::A } else { Seat::B }));
}
