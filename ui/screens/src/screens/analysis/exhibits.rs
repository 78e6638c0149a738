//! One step of the analysis board, as a picture.

use omg_model::{Good, Seat, Spot};
use omg_reasons::words as coach;
use omg_strategy::coach::{Candidate, Cause, Kind};
use omg_words::{coins, decimal, tr};

use super::notes::{rank, tone};
use super::{Exhibit, Pane, Share, State, View};
use crate::parts::tiles::{self, Piece};
use crate::parts::{Band, Chip, Link, Lot, Run, Tone, Town, art, town};
use crate::screens::tab;

/// Only the view's exhibit is filled in.
pub(super) fn view(board: &State) -> View {
    let Some(moment) = board.moment() else {
        return View { exhibit: Exhibit::Sum, shares: shares(board), ..View::default() };
    };
    if board.decision().is_some_and(|judged| judged.kind == Kind::Swap) {
        let (hand, rules) = (&board.held()[board.seat()].hand, board.entry().table.rules());
        let cards = hand.iter().map(|&card| Piece::Card(card).tile(rules)).collect();
        return View { exhibit: Exhibit::Hand, cards, ..View::default() };
    }
    let about = |it: &Candidate| match it.coins.fract() {
        0.0 => coins(it.coins as u32),
        _ => tr!("{} coins on average", decimal(it.coins)),
    };
    let player = |seat: Seat, caption: Option<String>| Pane {
        title: board.seating.names[seat].clone(),
        tone: Tone::Plain,
        caption: caption.unwrap_or_default(),
    };
    let panes = match &moment.cause {
        Cause::Decision(judged) => {
            let played = Pane {
                title: tr!("Played"),
                tone: tone(judged, &judged.chosen),
                caption: about(&judged.chosen),
            };
            let other = board.alternative().unwrap_or(&judged.chosen);
            [played, Pane { title: rank(other), tone: tone(judged, other), caption: about(other) }]
        }
        Cause::Draw => Seat::ALL.map(|seat| {
            player(seat, board.analysis.plan(moment.round, seat).map(|it| about(it.best())))
        }),
        Cause::Sunset => Seat::ALL.map(|seat| {
            let summary = board
                .produced(moment.round, seat)
                .filter(|_| board.entry().table.rules().automatic);
            player(seat, summary.map(|it| coins(it.account.gain())))
        }),
    };
    View { panes: panes.into(), towns: towns(board), ..View::default() }
}

/// What was played beside an alternative, or after a draw the best plan of each player.
pub(super) fn plans(board: &State) -> Vec<tab::State> {
    let Some(moment) = board.moment() else { return Vec::new() };
    let shown = match &moment.cause {
        Cause::Decision(judged) => [Some(&judged.chosen), board.alternative()]
            .map(|it| Some((&**judged, it.unwrap_or(&judged.chosen)))),
        Cause::Draw => {
            Seat::ALL.map(|seat| board.analysis.plan(moment.round, seat).map(|it| (it, it.best())))
        }
        Cause::Sunset => return Vec::new(),
    };
    let tabs = shown
        .into_iter()
        .map(|it| it.and_then(|(judged, it)| tab::State::showing(&judged.game, it)));
    tabs.collect::<Option<_>>().unwrap_or_default()
}

pub(super) fn piece(board: &State, pane: usize, lot: usize) -> Option<Piece> {
    let lot = towns(board).into_iter().nth(pane)?.lots.into_iter().nth(lot)?;
    if lot.ghost {
        return open(board, board.plans.get(pane)?)?.ghost().map(Piece::Card);
    }
    let seat = board.decision().map_or(*Seat::ALL.get(pane)?, |judged| judged.seat);
    board.entry().table.site(seat).get(Spot(lot.tile.id)).copied().map(Piece::Building)
}

fn open<'a>(board: &'a State, plan: &'a tab::State) -> Option<tab::Open<'a>> {
    tab::Open::on_the_board(plan, &board.seating, false)
}

/// There is room only for the buildings that tell the two apart, or else for those at work.
fn towns(board: &State) -> Vec<Town> {
    let whole =
        Vec::from_iter(board.plans.iter().filter_map(|plan| Some(open(board, plan)?.town())));
    let is_bought = |lot: &Lot| lot.ghost && !lot.is_idle;
    match (&whole[..], board.decision()) {
        ([own, other], Some(judged)) => {
            let planned = judged.chosen.choice.plan().and_then(|plan| plan.worker);
            let worker = planned.or(judged.game.table().areas[judged.seat].worker);
            let differs = |place: usize| {
                let [played, better] =
                    [own, other].map(|town| town.lots.get(place).and_then(doings));
                played != better || worker.is_some_and(|it| it.spot.index() == place)
            };
            let is_partner = |place| {
                let links = own.links.iter().chain(&other.links);
                links
                    .filter(|link| link.ghost && link.art != art::good(Good::Coal))
                    .any(|link| link.from.min(link.to) == place)
            };
            let cast = Vec::from_iter(
                (0..own.lots.len()).map(|place| differs(place) || is_partner(place)),
            );
            let trim = |town| {
                trimmed(
                    town,
                    |place, lot| if lot.tile.built { cast[place] } else { is_bought(lot) },
                )
            };
            whole.into_iter().map(trim).collect()
        }
        ([_, _], None) => {
            let works = |_, lot: &Lot| is_bought(lot) || doings(lot).is_some();
            whole.into_iter().map(|town| trimmed(town, works)).collect()
        }
        _ => Seat::ALL.map(|seat| at_sunset(board, seat)).into(),
    }
}

/// `None` if nobody works there, and no chain runs.
fn doings(Lot { tile, band, chain, .. }: &Lot) -> Option<(&[Chip], &Band, Run)> {
    let is_busy = !tile.people.is_empty() || band.shown && !band.muted;
    (is_busy && tile.built).then_some((&tile.people, band, *chain))
}

fn trimmed(Town { lots, links, .. }: Town, is_kept: impl Fn(usize, &Lot) -> bool) -> Town {
    let (places, lots): (Vec<_>, Vec<_>) =
        lots.into_iter().enumerate().filter(|(place, lot)| is_kept(*place, lot)).unzip();
    let place = |old| places.iter().position(|&it| it == old);
    let links = links
        .into_iter()
        .filter_map(|it| Some(Link { from: place(it.from)?, to: place(it.to)?, ..it }));
    // What a worker could have expected at a free building is beside the point here.
    let plain = |lot: Lot| if lot.band.muted { Lot { band: Band::default(), ..lot } } else { lot };
    Town::new(lots.into_iter().map(plain).collect(), links.collect())
}

/// The staffed buildings against the market. Where the resolver produces, they show what it made.
fn at_sunset(board: &State, seat: Seat) -> Town {
    let (table, area) = (&board.entry().table, &board.entry().table.areas[seat]);
    let summary = board.produced(table.round, seat).filter(|_| table.rules().automatic);
    let work = summary.map_or(&[][..], |summary| &summary.account.work);
    let lots = tiles::buildings(table, seat).filter_map(|tile| {
        let (spot, building) = (Spot(tile.id), &area.site[Spot(tile.id)]);
        let staff = town::staff(spot, building, area.worker)?;
        let market = board.market(seat);
        let is_new = summary.is_some() && work.iter().all(|it| it.spot() != spot);
        (!is_new).then(|| town::worked(tile, &building.card, Some(staff), market, work))
    });
    Town::new(lots.collect(), Vec::new())
}

/// Each bar begins where the one before it ends, and the last is their sum.
fn shares(board: &State) -> Vec<Share> {
    let (winner, margin) = (board.story.winner, &board.story.margin);
    let mut sum = 0.0;
    let mut bars = Vec::from_iter(coach::parts(margin).map(|(label, vp)| {
        sum += vp;
        (label, vp, sum - vp, sum)
    }));
    bars.push((tr!("{}'s lead", board.seating.names[winner]), margin.vp as f32, 0.0, sum));
    let ends = || bars.iter().map(|&(.., to)| to);
    let (least, most) = (ends().fold(0.0, f32::min), ends().fold(1.0, f32::max));
    let at = |vp: f32| (vp - least) / (most - least);
    let shares = bars.iter().enumerate().map(|(place, (label, vp, from, to))| Share {
        label: label.clone(),
        amount: coach::signed(*vp),
        from: at(*from),
        to: at(*to),
        zero: at(0.0),
        seat: if *vp < 0.0 { winner.other() } else { winner }.index(),
        is_total: place + 1 == bars.len(),
    });
    shares.collect()
}
