//! What nearly every test names: the screens, the players, and their commonest taps.

pub(crate) use omg_model::{CardId, Level, Question, RuleSet, Seat, Spot};
pub(crate) use omg_screens::shell::ScreenKind;
pub(crate) use omg_screens::tab::TaskKind;
pub(crate) use omg_screens::*;
pub(crate) use tempfile::{TempDir, tempdir};

pub(crate) use crate::players::{Views, *};
pub(crate) use crate::records::*;
pub(crate) use omg_screens::commands::Command;
pub(crate) use omg_screens::parts::Art;

pub(crate) const ADVICE: Message = press(Command::Advice);
pub(crate) const LAY_OUT_BEST: Message = press(Command::LayOutBest);
pub(crate) const CONFIRM_TURN: Message = press(Command::Answer);
pub(crate) const BACK: Message = Message::Shell(shell::Message::Back);
pub(crate) const PRESS_BANNER: Message = Message::Banner(banner::Message::Proceed);
pub(crate) const CLOSE: Message = Message::Shell(shell::Message::Close);
pub(crate) const CONTINUE: Message = Message::Start(start::Message::ContinueGame);
pub(crate) const LEAVE: Message = Message::Shell(shell::Message::Leave);
pub(crate) const LOOK_BACK: Message = Message::Results(results::Message::LookBack);
pub(crate) const NEXT_BEAT: Message = Message::Elapsed(Timer::Beat);
pub(crate) const OPEN_GAMES: Message = Message::Start(start::Message::OpenGames);
pub(crate) const OPEN_MENU: Message = Message::Header(header::Message::OpenMenu);
pub(crate) const OPEN_SETTINGS: Message = Message::Shell(shell::Message::OpenSettings);
pub(crate) const OPEN_TRAIN: Message = Message::Start(start::Message::OpenTrain);
pub(crate) const CLOSE_SUMMARY: Message =
    Message::Sheet(SheetMessage::Summary(summary::Message::Proceed));
pub(crate) const SKIP: Message = Message::Shell(shell::Message::Skip);
pub(crate) const START: Message = Message::Start(start::Message::StartGame);
pub(crate) const TRY_AGAIN: Message = Message::Analysis(analysis::Message::TryAgain);

pub(crate) fn is_summary_of(views: &Views, round: u16) -> bool {
    views.summary.title.split(' ').next_back() == Some(&round.to_string())
}

/// One of Train's: the mistakes, the deal of the day, or a code.
pub(crate) fn door(door: usize) -> Message {
    Message::from(train::Message::Enter { door })
}

pub(crate) fn building(spot: u8) -> Message {
    Message::Work(work::Message::ChooseBuilding { spot: Spot(spot) })
}

pub(crate) fn card(tile: &parts::Tile) -> Message {
    Message::Buy(buy::Message::ChooseCard { card: CardId(tile.id) })
}

pub(crate) fn keep(tile: &parts::Tile) -> Message {
    Message::Work(work::Message::ToggleKeep { card: CardId(tile.id) })
}

pub(crate) const fn press(command: Command) -> Message {
    Message::Commands(commands::Message::Press { command })
}
