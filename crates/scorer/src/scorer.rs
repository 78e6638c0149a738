//! Counting victory points and deciding who has won.

use std::cmp::Ordering;

use omg_model::{BySeat, Producer, Results, Rules, Score, Seat, Site, Standing, Verdict};

/// The standings after each round so far.
#[derive(Clone, Debug)]
pub struct Scorer {
    history: Vec<BySeat<Standing>>,
}

impl Default for Scorer {
    fn default() -> Self {
        Self { history: Vec::with_capacity(10) }
    }
}

impl Scorer {
    /// Records the standings at the end of a round in which production added `earned` coins.
    pub fn tally(&mut self, sites: BySeat<&Site>, earned: BySeat<u32>) {
        let mut standings = self.standings();
        for seat in Seat::ALL {
            let site = sites[seat];
            let standing = &mut standings[seat];
            standing.score = score(site);
            standing.coins = site.coins();
            standing.earned += earned[seat];
            standing.built =
                site.buildings().len() as u8 - u8::from(site.has(Producer::Charburner));
            standing.hired = site.assistants().count() as u8;
        }
        self.history.push(standings);
    }

    pub fn results(&self) -> Results {
        let standings = self.standings();
        let verdict = verdict(BySeat::from_fn(|seat| standings[seat].score));
        Results { verdict, standings, history: self.history.clone() }
    }

    pub(crate) fn standings(&self) -> BySeat<Standing> {
        self.history.last().copied().unwrap_or_default()
    }
}

/// What a site would score if the game ended now.
#[inline]
pub fn score(site: &Site) -> Score {
    Score {
        buildings: site.building_vp(),
        assistants: site.assistant_vp(),
        coins: site.coins() / Rules::COINS_A_VP,
        spare_coins: site.coins() % Rules::COINS_A_VP,
    }
}

/// Who wins with these scores.
pub fn verdict(BySeat([a, b]): BySeat<Score>) -> Verdict {
    match (a.total().cmp(&b.total()), a.spare_coins.cmp(&b.spare_coins)) {
        (Ordering::Greater, _) => Verdict::Won(Seat::A),
        (Ordering::Less, _) => Verdict::Won(Seat::B),
        (Ordering::Equal, Ordering::Greater) => Verdict::WonOnSpareCoins(Seat::A),
        (Ordering::Equal, Ordering::Less) => Verdict::WonOnSpareCoins(Seat::B),
        (Ordering::Equal, Ordering::Equal) => Verdict::Shared,
    }
}
