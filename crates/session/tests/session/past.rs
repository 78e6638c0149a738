//! Past games: the analysis, a rematch and deleting.

use omg_model::{Cards, Level, Seat};
use omg_record::Record;
use omg_session_actor::{Error, Held, Source};
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::{RULE_SETS, Script, people};

#[test]
fn the_analysis_shows_what_each_player_held() {
    let folder = tempdir().unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    for (rule_set, seed) in (0..12).flat_map(|seed| RULE_SETS.map(|rule_set| (rule_set, seed))) {
        let level = if seed % 2 == 0 { Level::Greedy } else { Level::Random };
        let script = Script::new(rule_set, seed, level);
        let path = folder.path().join("games/game");
        Record::write(&path, &script.setup, &people(), &script.decisions).unwrap();
        let id = front_end.games().remove(0).id;
        let replay = front_end
            .ask(async |session| session.analyse(Source::Saved(id), people()).await)
            .unwrap();
        assert!(replay.frames.iter().map(|frame| &frame.entry).eq(&script.log));

        for seat in Seat::ALL {
            for frame in &replay.frames {
                let Held { hand, slot } = &frame.held[seat];
                let area = &frame.entry.table.areas[seat];
                assert_eq!((hand.len(), slot.is_some()), (area.hand_size.into(), area.slot_filled));
            }
            for step in &script.moves {
                let Held { hand, slot } = &replay.frames[step.log_length - 1].held[seat];
                assert_eq!(
                    hand.iter().map(|card| card.id).collect::<Cards>(),
                    step.secrets[seat].hand
                );
                assert_eq!(slot.map(|card| card.id), step.secrets[seat].slot);
            }
        }
    }
}

#[test]
fn an_unfinished_game_cannot_be_analysed_or_dealt_again() {
    for script in Script::under_both_rule_sets() {
        let (_folder, mut front_end) = FrontEnd::begun(&script);
        front_end.play(&script.moves[..script.moves.len() - 1]);
        let id = front_end.id.clone().unwrap();
        let errors = front_end.ask(async |session| {
            [
                session.analyse(Source::JustPlayed, people()).await.err(),
                session.analyse(Source::Saved(id.clone()), people()).await.err(),
                session.finished(Source::Saved(id)).await.err(),
            ]
        });
        assert!(errors.iter().all(|error| matches!(error, Some(Error::Unfinished))), "{errors:?}");
    }
}

#[test]
fn a_rematch_deals_the_same_game_into_a_new_record() {
    for script in Script::under_both_rule_sets() {
        let (_folder, mut front_end) = FrontEnd::begun(&script);
        front_end.finish(&script);
        let original = front_end.id.clone().unwrap();
        let id = original.clone();
        let game =
            front_end.ask(async |session| session.finished(Source::Saved(id)).await).unwrap();
        front_end.ask(async |session| session.new_game(game.rematch()).await).unwrap();
        assert_eq!((front_end.decisions(), front_end.games().len()), (0, 2));
        front_end.finish(&script);

        front_end.ask(async |session| session.delete(original).await).unwrap();
        assert!(front_end.games().iter().map(|listing| &listing.id).eq(&front_end.id));
    }
}

#[test]
fn deleting_the_game_in_progress_ends_it() {
    let [script, _] = Script::under_both_rule_sets();
    let (_folder, mut front_end) = FrontEnd::begun(&script);
    let id = front_end.id.clone().unwrap();
    front_end.ask(async |session| session.delete(id).await).unwrap();
    assert!(front_end.try_move(&script.moves[0].command).is_err() && front_end.games().is_empty());
}
