//! Every slot, link, lifted card and bar, against what the resolver then does.

use std::collections::BTreeMap;

use omg_model::{Action, Event, Good, Outcome, Summary, Work};
use omg_record::Record;
use omg_screens::parts::{Band, Fate, Fill, Lot, Run, art};
use omg_screens::stage::Act;

use crate::prelude::*;

/// What came of a plan.
struct Produced {
    summary: Summary,
    spent: omg_model::Cards,
}

fn produced(record: &Record, round: u16) -> Produced {
    let mut game = omg_turn::Game::for_replay(record.setup());
    for command in record.decisions() {
        let table = game.table().clone();
        game.replay(command).unwrap();
        for entry in game.take_report().entries {
            if let (Event::Produced { seat: Seat::A, summary }, Action::Produce(production)) =
                (entry.event, &command.action)
                && table.round == round
            {
                return Produced { summary: *summary, spent: production.cards };
            }
        }
    }
    panic!("round {round} has no production");
}

/// Digital games in which the person follows the advice. `check` is given each plan as it was
/// shown, each frame of what followed, and the facts.
fn follow_advice(games: u64, mut check: impl FnMut(&Views, &[Views], &Produced)) {
    for seed in 0..games {
        let folder = tempdir().unwrap();
        let mut options = options(folder.path(), RuleSet::Digital, |settings| {
            alone(settings);
            settings.rounds = 9;
            settings.advice = true;
        });
        options.seed = Some(seed);
        options.rules_version = None;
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
            players.send_all([ADVICE, LAY_OUT_BEST]);
            let plan = players.see();
            players.end_turn_anyway();
            let mut frames = vec![players.see()];
            while frames.last().unwrap().sheets.top != SheetKind::Summary {
                players.send(NEXT_BEAT);
                frames.push(players.see());
            }
            check(&plan, &frames, &produced(&latest_record(&folder), round));
        }
    }
}

fn units(lot: &Lot, fill: Fill) -> u16 {
    lot.slots.iter().filter(|slot| slot.fill == fill).count() as u16
}

fn work_at(summary: &Summary, spot: u8) -> impl Iterator<Item = &Work> {
    summary.account.work.iter().filter(move |work| work.spot() == Spot(spot))
}

fn has_chained(summary: &Summary, spot: u8) -> bool {
    work_at(summary, spot).any(|work| matches!(work, Work::Chained { .. }))
}

/// Whether a tag's coins are what was `earned`, or with "or more" no more than that.
fn allows(band: &Band, earned: u32) -> bool {
    let least: u32 = band.chips[0].count.parse().unwrap();
    earned == least || earned > least && band.chips.len() == 2
}

fn check_work(
    plan: &Views,
    Produced { summary, spent, .. }: &Produced,
    seen: &mut impl FnMut(&'static str),
) {
    let lots = &plan.work.town.lots;
    let held = || plan.buy.keep_buttons.iter().filter(|it| it.fate != Fate::Built);
    let staffed = || lots.iter().filter(|lot| lot.tile.draggable);
    for lot in staffed().filter(|lot| !lot.slots.is_empty()) {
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
    for lot in staffed() {
        for kind in omg_model::Resource::ALL.map(art::resource) {
            let slots = lot.slots.iter().filter(|it| it.fill == Fill::Hand && it.art == kind);
            let cards = held().filter(|it| it.resource == kind && it.fate != Fate::Kept);
            assert!(slots.count() <= cards.count());
        }
        assert!(
            lot.band.text != "Sure"
                || units(lot, Fill::Empty) == 0
                || lot.slots[0].art == Art::ResourcesAny,
            "{lot:?}"
        );
    }
    for lot in lots {
        let earned: u32 = work_at(summary, lot.tile.id).map(Work::gain).sum();
        let has_worked = match lot.tile.draggable {
            true => work_at(summary, lot.tile.id).any(Work::is_start),
            false => earned > 0,
        };
        match (has_worked, lot.band.muted) {
            (true, muted) => assert!(!muted && allows(&lot.band, earned), "{earned} at {lot:?}"),
            (false, false) => assert_ne!(lot.band.text, "Sure"),
            (false, true) => {}
        }
        match (lot.chain, has_chained(summary, lot.tile.id)) {
            (Run::Sure, false) | (Run::Idle, true) => panic!("{lot:?}"),
            (Run::Maybe, _) => seen("chain that may run"),
            _ => {}
        }
    }
    for link in plan.work.town.links.iter().filter(|link| link.run == Run::Sure) {
        assert!(has_chained(summary, link.to as u8));
    }
    for card in held() {
        match (card.fate, spent.contains(CardId(card.id))) {
            (Fate::Spent, true) => seen("spent card"),
            (Fate::MayBeSpent, _) => seen("card that may be spent"),
            (Fate::Spent, false) | (_, true) => panic!("{card:?}"),
            _ => {}
        }
    }
}

fn check_purchase(
    plan: &Views,
    Produced { summary, .. }: &Produced,
    seen: &mut impl FnMut(&'static str),
) {
    let coins = summary.account.coins_after;
    let statement = &plan.buy.statement.text;
    for ware in plan.buy.wares.iter().filter(|ware| ware.tag.text == "Too costly") {
        assert!(coins < ware.tile.face.cost.into(), "{ware:?}");
        seen("too costly");
    }
    if let Some((_, promised)) = statement.split_once("you will have ") {
        let figures = promised.split([' ', '%']).filter_map(|word| word.parse::<u32>().ok());
        let figures = Vec::from_iter(figures);
        let most =
            if promised.contains("or more") { u32::MAX } else { figures[figures.len().min(2) - 1] };
        assert!((figures[0]..=most).contains(&coins), "{coins}: {statement}");
        seen("coins to come");
    }
    let payment = summary.purchase.as_ref().and_then(Outcome::payment);
    if !matches!(summary.purchase, Some(Outcome::Outbid)) {
        assert!(!plan.tab.choices.contains(if payment.is_some() {
            "cannot pay"
        } else {
            "sure to pay"
        }));
    }
    if let Some((payment, (_, promised))) = payment.zip(statement.split_once(": you pay ")) {
        assert!(promised.starts_with(&omg_words::goods(payment)), "{statement}");
        let price = plan.buy.wares.iter().find(|it| it.tile.selected).unwrap().tile.face.cost;
        let lost = payment.coins() - u32::from(price);
        assert_eq!(promised.contains(&format!("({} lost", omg_words::coins(lost))), lost > 0);
        seen("payment");
    }
}

fn check_stage(frames: &[Views], produced: &Produced, seen: &mut impl FnMut(&'static str)) {
    let counted = |views: &Views| -> usize {
        views.market.totals.iter().map(|total| total.count.parse::<usize>().unwrap()).sum()
    };
    let mut sunset = frames.iter().filter(|views| views.stage.act == Act::Sunset);
    let (mut before, sunrise) = sunset.next().map(|first| (first, counted(first))).unwrap();
    for views in sunset {
        // Nothing tells of a card while it is turning.
        if views.beat.turning_market {
            assert_eq!(counted(views), sunrise + views.market.sunset.len() - 1);
            assert_eq!(
                (&views.stage.towns, &views.market.suns),
                (&before.stage.towns, &before.market.suns)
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
    let gain = |wing: &omg_screens::stage::Wing| {
        wing.earned.split(' ').nth(1).map_or(0, |it| it.parse().unwrap())
    };
    let mut gains = Vec::from_iter(wings.map(gain));
    gains.dedup();
    let mut climb = vec![0];
    for work in &produced.summary.account.work {
        let runs = if let Work::Chained { runs, .. } = *work { runs.into() } else { 1 };
        (0..runs).for_each(|_| climb.push(climb[climb.len() - 1] + work.gain() / runs));
    }
    climb.dedup();
    assert!(climb.ends_with(&gains) && gains.len() + 1 >= climb.len(), "{gains:?} for {climb:?}");

    let stages = frames.iter().map(|it| &it.stage).filter(|it| it.act == Act::Production);
    let Some(last) = stages.clone().next_back() else { return };
    assert_eq!(
        (gain(&last.wings[0]), last.wings[0].side.coins),
        (produced.summary.account.gain(), produced.summary.coins_left())
    );
    for work in &produced.summary.account.work {
        // Its last frame, in which its owner alone is at work.
        let said = omg_words::Line::of_work(work).to_string();
        let stage = stages.clone().rfind(|it| it.wings[0].sentence == said).unwrap();
        let wing = &stage.wings[0];
        let town = &stage.towns[0];
        let lot = &town.lots[wing.places[work.spot().index()]];
        assert!(wing.is_at_work && !stage.wings[1].is_at_work && lot.tile.id == work.spot().0);
        match *work {
            Work::Started { market, hand, .. } if lot.supply.is_empty() => assert_eq!(
                [Fill::Market, Fill::Hand, Fill::Empty].map(|fill| units(lot, fill)),
                [market.total(), hand.total(), 0]
            ),
            Work::Chained { producer, .. } if !producer.chain_goods().is_empty() => {
                let place = wing.places[work.spot().index()];
                for good in Vec::from(producer.chain_goods()).into_iter().map(art::good) {
                    let link = town.links.iter().find(|it| (it.to, it.art) == (place, good));
                    assert_eq!(
                        link.map(|it| town.lots[it.from].tile.face.good),
                        Some(good),
                        "{said}"
                    );
                }
                seen("link on the stage");
            }
            _ => {}
        }
    }
}

#[test]
fn the_plan_and_the_stage_agree_with_the_resolver() {
    let mut seen = BTreeMap::<_, u32>::new();
    follow_advice(16, |plan, frames, produced| {
        let mut note = |what| *seen.entry(what).or_default() += 1;
        if !plan.forecast.spoken.contains("piles are low") {
            check_work(plan, produced, &mut note);
            check_purchase(plan, produced, &mut note);
        }
        check_stage(frames, produced, &mut note);
    });
    assert!(seen.len() == 10 && seen.values().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn a_kept_good_does_not_pay_while_others_can() {
    let (folder, mut players) = open_fixture_at("digital-60311", 5, Question::Plan);
    players.send_all([ADVICE, LAY_OUT_BEST]);
    let pays = |players: &Players| players.see().buy.statement.text;
    assert!(pays(&players).contains("brick") && !pays(&players).contains("fabric"));
    players.send(Message::Payment(payment::Message::ToggleKeep { good: Good::Brick }));
    assert!(pays(&players).contains("2 fabric"));
    let keep_fabric = || Message::Payment(payment::Message::ToggleKeep { good: Good::Fabric });
    for warns in [true, false] {
        players.send(keep_fabric());
        assert_eq!(forecast_text(&players).contains("Some kept goods pay"), warns);
    }
    players.send(CONFIRM_TURN);
    players.play_until(|views| views.sheets.top == SheetKind::Summary);
    let purchase = produced(&latest_record(&folder), 5).summary.purchase.unwrap();
    assert_eq!(Vec::from_iter(purchase.payment().unwrap().iter()), [(Good::Fabric, 2)]);
}

#[test]
fn the_map_counts_what_is_owned_held_and_unseen_and_joins_every_chain() {
    let (folder, mut players) = open_fixture_at("digital-60311", 7, Question::Plan);
    players.send(press(Command::Map));
    let map = players.see().map;
    let record = latest_record(&folder);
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
    let inputs = omg_model::Producer::ALL.map(|it| Vec::from(it.chain_goods()).len());
    assert_eq!(map.links.len(), inputs.iter().sum::<usize>());
    assert!(map.links.iter().all(|link| map.stops[link.from].column < map.stops[link.to].column));
}
