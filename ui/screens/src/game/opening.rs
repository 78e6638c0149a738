use omg_record::GameId;
use omg_session_actor::NewGame;

/// A way into a game.
pub(crate) enum Opening {
    /// As it is set up on the start screen.
    New,
    Lesson,
    /// A full game against the easy computer.
    AfterLesson,
    Resume(GameId),
    Rematch(GameId),
    /// From a moment of an analysed game.
    Practice(Box<NewGame>),
    TakeBack,
}

/// A way out of one.
pub(crate) enum Exit {
    ToStart,
    ToGame(Opening),
    Close,
}
