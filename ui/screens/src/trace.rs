//! Traces the reason why a tap was refused.

use omg_words::Language;
use tracing::{debug, trace};

use crate::parts::toast::Toast;

pub(crate) enum Refused<'a> {
    Arming,
    Deciding,
    Told(&'a Toast),
}

pub(crate) fn refused(refused: Refused) {
    match refused {
        Refused::Arming => debug!(why = "the prompt has only just appeared", "refused"),
        Refused::Deciding => debug!(why = "the decision has been sent", "refused"),
        Refused::Told(Toast::Practice { .. } | Toast::KnownCards | Toast::CardsForNextGame) => {}
        Refused::Told(
            toast @ (Toast::Failed(_) | Toast::NoWorker { .. } | Toast::StillPlacing),
        ) => {
            debug!(why = "it may tell of the plan, and is given at the trace level", "refused");
            trace!(why = Language::English.speak(|| toast.words()), "refused");
        }
        Refused::Told(toast) => debug!(why = Language::English.speak(|| toast.words()), "refused"),
    }
}
