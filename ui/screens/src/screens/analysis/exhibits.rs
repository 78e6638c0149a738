//! The picture for one step of the analysis board: towns, cards or the bars of the final lead.

use std::cmp::Reverse;

use omg_model::{Seat, Spot, Work};
use omg_reasons::words as coach;
use omg_strategy::coach::Cause;
use omg_words::{coins, tr};

use super::{Pane, Share, State, View};
use crate::parts::tiles::{self, Piece};
use crate::parts::{Band, Lot, Tone, Town, town};
use crate::screens::tab;

/// The most buildings in the picture of a sunset. With more, none could be read.
const MOST_AT_SUNSET: usize = 4;
/// The largest hand that is shown as whole cards. A larger hand is shown only as its resources, and
/// a tap on those opens the cards.
const MOST_CARDS: usize = 12;

/// A view in which only the fields of the picture are filled in. At a decision, a small panel has
/// no picture, because the coach's comparison takes all the room.
pub(super) fn view(board: &State, compact: bool) -> View {
    let Some(moment) = board.moment() else { return shares(board) };
    let (panes, towns) =
        panes(board, compact).into_iter().map(|(_, pane, town)| (pane, town)).unzip();
    let hand = &board.held()[board.seat()].hand;
    let rules = board.entry().table.rules();
    let has_cards = hand.len() <= MOST_CARDS
        && match moment.cause {
            Cause::Draw => true,
            Cause::Decision(_) => !compact,
            Cause::Sunset => false,
        };
    let cards = hand.iter().filter(|_| has_cards).map(|&card| Piece::Card(card).tile(rules));
    View { panes, towns, cards: cards.collect(), ..View::default() }
}

pub(super) fn piece(board: &State, compact: bool, pane: usize, lot: usize) -> Option<Piece> {
    let (seat, _, town) = panes(board, compact).into_iter().nth(pane)?;
    let lot = town.lots.get(lot)?;
    match lot.ghost {
        true => played(board)?.ghost().map(Piece::Card),
        false => {
            board.entry().table.site(seat).get(Spot(lot.tile.id)).copied().map(Piece::Building)
        }
    }
}

fn panes(board: &State, compact: bool) -> Vec<(Seat, Pane, Town)> {
    let seat = board.seat();
    match board.moment().map(|moment| &moment.cause) {
        Some(Cause::Sunset) if compact => vec![at_sunset(board, seat)],
        Some(Cause::Sunset) => vec![at_sunset(board, seat), at_sunset(board, seat.other())],
        Some(Cause::Decision(_)) if !compact => Vec::from_iter(played(board).map(|plan| {
            let title = tr!("{}'s town, as played", board.seating.names[seat]);
            (seat, Pane { title, caption: String::new() }, plain(plan.town()))
        })),
        _ => Vec::new(),
    }
}

fn played(board: &State) -> Option<tab::Open<'_>> {
    tab::Open::on_the_board(board.plan.as_ref()?, &board.seating, false)
}

/// Removes the tags under the unstaffed buildings. What a worker could have earned there does not
/// matter on the board.
fn plain(Town { lots, links, .. }: Town) -> Town {
    let plain = |lot: Lot| if lot.band.muted { Lot { band: Band::default(), ..lot } } else { lot };
    Town::new(lots.into_iter().map(plain).collect(), links)
}

/// The picture of a player's buildings that had staff or made something, with what they made.
fn at_sunset(board: &State, seat: Seat) -> (Seat, Pane, Town) {
    let table = &board.entry().table;
    let area = &board.entry().table.areas[seat];
    let summary = board.produced(table.round, seat);
    let work = summary.map_or(&[][..], |summary| &summary.account.work);
    let at = |spot| work.iter().filter(move |it| it.spot() == spot);
    let mut lots = Vec::from_iter(tiles::buildings(table, seat).filter_map(|tile| {
        let spot = Spot(tile.id);
        let building = &area.site[Spot(tile.id)];
        let staff = town::staff(spot, building, area.worker);
        let took_part = at(spot).next().is_some() || summary.is_none() && staff.is_some();
        took_part.then(|| town::worked(tile, &building.card, staff, board.market(seat), work))
    }));
    lots.sort_by_key(|lot| Reverse(at(Spot(lot.tile.id)).map(Work::gain).sum::<u32>()));
    let hidden = lots.drain(MOST_AT_SUNSET.min(lots.len())..).count();
    lots.sort_by_key(|lot| lot.tile.id);
    let made = summary.map(|summary| coins(summary.account.gain()));
    let caption = made.map_or_else(String::new, |made| match hidden {
        0 => tr!("Made {}", made),
        _ => tr!(
            "Made {made}, with {n} more building" | "Made {made}, with {n} more buildings" % hidden,
            made
        ),
    });
    (seat, Pane { title: board.seating.names[seat].clone(), caption }, Town::new(lots, Vec::new()))
}

/// Breaks the followed player's final lead down into its causes. Each bar begins where the bar
/// before it ends, and the last bar is their sum.
fn shares(board: &State) -> View {
    let seat = board.followed;
    let names = &board.seating.names;
    let name = &names[seat];
    let margin = board.analysis.margin_of(seat);
    let parts = [
        (tr!("{}'s mistakes", name), margin.own_losses),
        (tr!("{}'s mistakes", names[seat.other()]), margin.rivals_losses),
        (tr!("Luck of the draw"), margin.draws),
        (tr!("Luck at sunset"), margin.sunsets),
        (tr!("Not explained"), margin.other),
    ];
    let mut sum = 0.0;
    let mut bars = Vec::from_iter(parts.map(|(label, vp)| {
        sum += vp;
        (label, vp, sum - vp, sum)
    }));
    bars.push((tr!("In the end"), margin.vp as f32, 0.0, sum));
    let ends = || bars.iter().map(|&(.., to)| to);
    let least = ends().fold(0.0, f32::min);
    let most = ends().fold(1.0, f32::max);
    let at = |vp: f32| (vp - least) / (most - least);
    let shares = bars.iter().enumerate().map(|(place, (label, vp, from, to))| Share {
        label: label.clone(),
        amount: coach::signed(*vp),
        from: at(*from),
        to: at(*to),
        zero: at(0.0),
        tone: if *vp < 0.0 { Tone::Bad } else { Tone::Good },
        is_total: place + 1 == bars.len(),
    });
    let shares_caption = tr!("What {} gained or lost, in VP", name);
    View { shares: shares.collect(), shares_caption, ..View::default() }
}
