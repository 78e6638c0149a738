//! Every slot, link, lifted card and bar, against what the resolver then does.

use std::collections::BTreeMap;

use omg_model::{Action, Event, Good, Outcome, Summary, Table, Work};
use omg_record::Record;
use omg_screens::hand::Fate;
use omg_screens::parts::{Fill, Lot, Run, Town, art};
use omg_screens::stage::Act;

use crate::prelude::*;

/// What came of a plan.
struct Evening {
    /// Just before production.
    table: Table,
    summary: Summary,
    spent: omg_model::Cards,
}

fn evening(record: &Record, round: u16) -> Evening {
    let mut game = omg_turn::Game::for_replay(record.setup());
    for command in record.decisions() {
        let table = game.table().clone();
        game.replay(command).unwrap();
        for entry in game.take_report().entries {
            if let (Event::Produced { seat: Seat::A, summary }, Action::Produce(production)) =
                (entry.event, &command.action)
                && table.round == round
            {
                return Evening { table, summary: *summary, spent: production.cards };
            }
        }
    }
    panic!("round {round} has no production");
}

/// Digital games in which the person follows the advice. `check` is given each plan as it was
/// shown, each frame of what followed, and the facts.
fn follow_advice(games: u64, mut check: impl FnMut(&Views, &[Views], &Evening)) {
    for seed in 0..games {
        let folder = tempdir().unwrap();
        let mut options = options(folder.path(), RuleSet::Digital, |settings| {
            alone(settings);
            (settings.rounds, settings.advice) = (9, true);
        });
        options.seed = Some(seed);
        let mut players = Players::new(options);
        players.send(START);
        for round in 1.. {
            players.play_until(|views| {
                views.sheets.top == SheetKind::None
                    && (views.tab.open || !views.results.headline.is_empty())
            });
            if !players.see().tab.open {
                break;
            }
            players.send_all([ADVICE, Message::Advice(advice::Message::Show { rank: 0 })]);
            let plan = players.see();
            players.insist();
            let mut frames = vec![players.see()];
            while frames.last().unwrap().stage.act != Act::Summary {
                players.send(NEXT_BEAT);
                frames.push(players.see());
            }
            check(&plan, &frames, &evening(&latest(&folder), round));
        }
    }
}

fn units(lot: &Lot, fill: Fill) -> u16 {
    lot.slots.iter().filter(|slot| slot.fill == fill).map(|slot| u16::from(slot.count)).sum()
}

fn work_at(summary: &Summary, spot: u8) -> impl Iterator<Item = &Work> {
    summary.account.work.iter().filter(move |work| work.spot() == Spot(spot))
}

fn has_chained(summary: &Summary, spot: u8) -> bool {
    work_at(summary, spot).any(|work| matches!(work, Work::Chained { .. }))
}

/// Whether "+4" or "+4–7" allows `count`.
fn allows(span: &str, count: i64) -> bool {
    let ends = Vec::from_iter(span.split(['–', '…']).map(|end| end.parse::<i64>().unwrap()));
    (ends[0]..=ends[ends.len() - 1]).contains(&count)
}

/// The chains that ran are those whose goods came along a lit link, for each good that they take.
fn check_links(
    town: &Town,
    Evening { summary, .. }: &Evening,
    seen: &mut impl FnMut(&'static str),
) {
    let spot = |place: usize| town.lots[place].tile.id;
    for link in &town.links {
        assert_eq!(link.art, town.lots[link.from].tile.face.good);
        assert!(town.lots[link.to].tile.face.chain.iter().any(|input| input.art == link.art));
        if link.run == Run::Sure {
            assert!(has_chained(summary, spot(link.to)));
            seen("sure link");
        }
    }
    for work in summary.account.work.iter().filter(|work| matches!(work, Work::Chained { .. })) {
        for good in Good::ALL.into_iter().filter(|&it| work.producer().chain_goods().contains(it)) {
            let mut links = town.links.iter().filter(|link| Spot(spot(link.to)) == work.spot());
            assert!(links.any(|link| link.art == art::good(good) && link.run != Run::Idle));
        }
    }
}

fn check_plan(plan: &Views, evening: &Evening, seen: &mut impl FnMut(&'static str)) {
    let Evening { table, summary, spent } = evening;
    let staffed = || plan.tab.town.lots.iter().filter(|lot| lot.tile.built && lot.tile.draggable);
    for lot in staffed() {
        let start = work_at(summary, lot.tile.id).find_map(|work| match *work {
            Work::Started { market, hand, .. } => Some((market.total(), hand.total())),
            _ => None,
        });
        // The sunset can only add to the market, and so spare the hand.
        if let Some((market, hand)) = start {
            assert!(market >= units(lot, Fill::Market));
            assert!(hand <= units(lot, Fill::Hand) + units(lot, Fill::Empty));
        }
        if units(lot, Fill::Empty) == 0 && units(lot, Fill::Hand) == 0 {
            assert!(start.is_some(), "{lot:?}");
            seen("filled by the market");
        }
    }
    for kind in omg_model::Resource::ALL.map(art::resource) {
        let slots = staffed()
            .flat_map(|lot| &lot.slots)
            .filter(|it| it.fill == Fill::Hand && it.art == kind);
        let cards = plan.hand.cards.iter().filter(|card| card.tile.face.resource == kind);
        let cards = cards.filter(|card| matches!(card.fate, Fate::Spent | Fate::MayBeSpent));
        assert!(slots.map(|slot| usize::from(slot.count)).sum::<usize>() <= cards.count());
    }
    for lot in plan.tab.town.lots.iter().filter(|lot| lot.tile.built) {
        let made: u16 = work_at(summary, lot.tile.id).map(Work::made).sum();
        match (made, lot.band.art) {
            (0, art) => assert_ne!(art, Art::GlyphsCheck),
            _ => assert!(!lot.band.muted && allows(&lot.band.makes, made.into()), "{lot:?}"),
        }
        match (lot.chain, has_chained(summary, lot.tile.id)) {
            (Run::Sure, false) | (Run::Idle | Run::Off, true) => panic!("{lot:?}"),
            (Run::Maybe, _) => seen("chain that may run"),
            _ => {}
        }
    }
    check_links(&plan.tab.town, evening, seen);
    for card in &plan.hand.cards {
        match (card.fate, spent.contains(CardId(card.tile.id))) {
            (Fate::Spent, true) => seen("spent card"),
            (Fate::MayBeSpent, _) => seen("card that may be spent"),
            (Fate::Spent, false) | (_, true) => panic!("{card:?}"),
            _ => {}
        }
    }

    let (purse, account) = (&plan.purse, &summary.account);
    assert!(purse.now == account.coins_before && purse.sure <= account.coins_after);
    let (paid, vp) = match summary.purchase {
        Some(Outcome::Built { card, .. }) => (Some(card.cost), card.vp),
        Some(Outcome::Hired { assistant, .. }) => (Some(assistant.cost), assistant.vp),
        Some(Outcome::Outbid) => return,
        _ => (None, 0),
    };
    assert!(paid.is_none_or(|cost| cost == purse.price));
    assert_ne!(purse.verdict.art, if paid.is_some() { Art::GlyphsCross } else { Art::GlyphsCheck });
    if let Some(payment) = summary.purchase.as_ref().and_then(Outcome::payment)
        && !purse.may_differ
    {
        let shown = purse.payment.iter().map(|chip| (chip.art, chip.count.clone()));
        assert!(shown.eq(payment.iter().map(|(good, n)| (art::good(good), n.to_string()))));
        assert_eq!(purse.lost, payment.coins() - u32::from(purse.price));
        seen("payment");
    }
    if table.is_final_round() {
        let gained = i64::from(summary.coins_left() / 5) - i64::from(plan.tab.owner.coins / 5);
        assert!(allows(&purse.points, gained + i64::from(vp)), "{purse:?}");
        seen("points");
    }
}

fn check_stage(frames: &[Views], evening: &Evening, seen: &mut impl FnMut(&'static str)) {
    let counted = |views: &Views| -> usize {
        views.stage.totals.iter().map(|total| total.count.parse::<usize>().unwrap()).sum()
    };
    let mut sunset = frames.iter().filter(|views| views.stage.act == Act::Sunset);
    let (mut before, sunrise) = sunset.next().map(|first| (first, counted(first))).unwrap();
    for views in sunset {
        // Nothing tells of a card while it is turning.
        if views.beat.turning_market {
            assert_eq!(counted(views), sunrise + views.stage.market.len() - 1);
            assert_eq!(
                (&views.stage.towns, views.stage.suns),
                (&before.stage.towns, before.stage.suns)
            );
            assert_eq!(
                (&views.banner, &views.log, &views.market.totals),
                (&before.banner, &before.log, &before.market.totals)
            );
            seen(if views.stage.is_tense { "tense card" } else { "card" });
        }
        let lots = views.stage.towns.iter().flat_map(|town| &town.lots);
        assert!(lots.map(|lot| units(lot, Fill::Hand)).all(|units| units == 0));
        before = views;
    }

    let wings =
        frames.iter().filter(|it| it.stage.act == Act::Production).map(|it| &it.stage.wings[0]);
    let mut gains = Vec::from_iter(wings.map(|wing| wing.gain));
    gains.dedup();
    let mut climb = vec![0];
    for work in &evening.summary.account.work {
        let runs = if let Work::Chained { runs, .. } = *work { runs.into() } else { 1 };
        (0..runs).for_each(|_| climb.push(climb[climb.len() - 1] + work.gain() / runs));
    }
    climb.dedup();
    assert!(climb.ends_with(&gains) && gains.len() + 1 >= climb.len(), "{gains:?} for {climb:?}");

    let stage = &frames[frames.len() - 1].stage;
    let (wing, town) = (&stage.wings[0], &stage.towns[0]);
    assert_eq!(
        (wing.gain, wing.side.coins),
        (evening.summary.account.gain(), evening.summary.coins_left())
    );
    for work in &evening.summary.account.work {
        let lot = &town.lots[wing.places[work.spot().index()]];
        if let Work::Started { market, hand, .. } = *work {
            assert_eq!(
                (units(lot, Fill::Market), units(lot, Fill::Hand)),
                (market.total(), hand.total())
            );
            assert!(units(lot, Fill::Empty) == 0 && lot.band.chance.ends_with('%'));
        }
    }
    check_links(town, evening, seen);
}

#[test]
fn the_plan_and_the_stage_agree_with_the_resolver() {
    let mut seen = BTreeMap::<_, u32>::new();
    follow_advice(16, |plan, frames, evening| {
        let mut note = |what| *seen.entry(what).or_default() += 1;
        if !plan.forecast.spoken.contains("piles are low") {
            check_plan(plan, evening, &mut note);
        }
        check_stage(frames, evening, &mut note);
    });
    assert!(seen.len() == 9 && seen.values().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn a_kept_good_does_not_pay_while_others_can() {
    let (folder, mut players) = at("digital-60311", 5, Question::Plan);
    players.send_all([ADVICE, Message::Advice(advice::Message::Show { rank: 0 })]);
    let pays = |players: &Players| {
        Vec::from_iter(players.see().purse.payment.into_iter().map(|it| it.art))
    };
    assert_eq!(pays(&players), [Art::GoodsBrick]);
    players.send(Message::Payment(payment::Message::ToggleKeep { good: Good::Brick }));
    assert_eq!(pays(&players), [Art::GoodsFabric]);
    let keep_fabric = || Message::Payment(payment::Message::ToggleKeep { good: Good::Fabric });
    for warns in [true, false] {
        players.send(keep_fabric());
        assert_eq!(remarks(&players).contains("Some kept goods pay"), warns);
    }
    players.send(ANSWER);
    players.play_until(|views| views.sheets.top == SheetKind::Summary);
    let purchase = evening(&latest(&folder), 5).summary.purchase.unwrap();
    assert_eq!(Vec::from_iter(purchase.payment().unwrap().iter()), [(Good::Fabric, 2)]);
}

#[test]
fn the_map_counts_what_is_owned_held_and_unseen_and_joins_every_chain() {
    let (folder, mut players) = at("digital-60311", 7, Question::Plan);
    players.send(Message::Tab(tab::Message::OpenMap));
    let (map, record) = (players.see().map, latest(&folder));
    let mut game = omg_turn::Game::for_replay(record.setup());
    record.decisions().iter().for_each(|command| game.replay(command).unwrap());
    let view = game.view(Seat::A);
    for stop in &map.stops {
        let is_it = |tile: &&parts::Tile| tile.face.name == stop.face.name;
        let unseen = view.cards.faces(view.unseen()).filter(|card| card.name() == stop.face.name);
        let counts =
            [players.site(), players.hand()].map(|tiles| tiles.iter().filter(is_it).count());
        assert_eq!(([stop.owned, stop.held], stop.unseen), (counts, unseen.count()));
    }
    let inputs =
        map.stops.iter().map(|stop| stop.face.chain.len() - usize::from(stop.face.takes_card));
    assert_eq!(map.links.len(), inputs.sum::<usize>());
    assert!(map.links.iter().all(|link| map.stops[link.from].column < map.stops[link.to].column));
}

#[test]
fn against_the_computer_the_summary_gives_the_chance_that_the_plan_showed() {
    follow_advice(4, |plan, frames, _| {
        let stage = &frames[frames.len() - 1].stage;
        let (wing, town) = (&stage.wings[0], &stage.towns[0]);
        for lot in plan.tab.town.lots.iter().filter(|lot| lot.tile.built && lot.tile.draggable) {
            let summed_up = &town.lots[wing.places[usize::from(lot.tile.id)]].band;
            // A failed start whose chain ran all the same has the chance of the start.
            if summed_up.tone == parts::Tone::Warn {
                assert_ne!(summed_up.chance, "100%");
                continue;
            }
            let shown = match lot.band.art {
                Art::GlyphsCheck => "100%",
                Art::GlyphsCross => "0%",
                _ => &lot.band.chance,
            };
            assert_eq!(summed_up.chance, shown);
        }
    });
}
