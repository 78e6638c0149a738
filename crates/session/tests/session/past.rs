//! Past games: the viewer, a rematch and deleting.

use omg_model::{Cards, Level, Seat};
use omg_record::Record;
use omg_session::{Held, Request, Update};
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::{RULE_SETS, Script, people};

#[test]
fn the_viewer_shows_what_each_player_held() {
    let folder = tempdir().unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    for (rule_set, seed) in (0..12).flat_map(|seed| RULE_SETS.map(|rule_set| (rule_set, seed))) {
        let level = if seed % 2 == 0 { Level::Greedy } else { Level::Random };
        let (script, path) = (Script::new(rule_set, seed, level), folder.path().join("games/game"));
        Record::write(&path, &script.setup, &people(), &script.decisions).unwrap();
        let id = front_end.games().remove(0).id;
        let [Update::Replay(replay)] = &front_end.ask(Request::Watch(id))[..] else { panic!() };
        assert!(replay.frames.iter().map(|frame| &frame.entry).eq(&script.log));

        for seat in Seat::ALL {
            for frame in &replay.frames {
                let (Held { hand, slot }, area) =
                    (&frame.held[seat], &frame.entry.table.areas[seat]);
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
fn an_unfinished_game_cannot_be_watched_reviewed_or_dealt_again() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        front_end.play(&script.moves[..script.moves.len() - 1]);
        let id = || front_end.id.clone().unwrap();
        let reviews = [Request::Review(Some(id())), Request::Review(None)];
        for request in [Request::Watch(id()), Request::Rematch(id())].into_iter().chain(reviews) {
            let [Update::Failed(why)] = &front_end.ask(request)[..] else { panic!() };
            assert!(why.ends_with("it is not finished, so its cards are still secret."));
        }
    }
}

#[test]
fn a_rematch_deals_the_same_game_into_a_new_record() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        front_end.finish(&script);
        let original = front_end.id.clone().unwrap();
        front_end.ask(Request::Rematch(original.clone()));
        assert_eq!((front_end.decisions(), front_end.games().len()), (0, 2));
        front_end.finish(&script);

        let [Update::Games(left)] = &front_end.ask(Request::Delete(original))[..] else { panic!() };
        assert!(left.iter().map(|listing| &listing.id).eq(&front_end.id));
    }
}

#[test]
fn deleting_the_game_in_progress_ends_it() {
    let ([script, _], folder) = (Script::under_both_rule_sets(), tempdir().unwrap());
    let mut front_end = FrontEnd::new(folder.path());
    front_end.begin(&script.setup);
    front_end.ask(Request::Delete(front_end.id.clone().unwrap()));
    front_end.play(&script.moves[..1]);
    assert_eq!((front_end.games(), front_end.decisions()), (vec![], 0));
}
