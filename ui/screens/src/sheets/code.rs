//! The sheet in which a deal's code is typed or pasted. Slint's text field holds the text until the
//! player submits it.

use omg_record::CodeError;
use omg_words::tr;

use super::Behaviour;
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::parts::{Art, Remark, Tone};

shared_with_slint! {
    code;

    #[derive(Debug)]
    pub enum Message {
        Done { code: String },
        Edited,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub remark: Remark,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// What was wrong with the code that was last entered.
    fault: Option<CodeError>,
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        message: Message,
        _: Context,
        _: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        self.fault = None;
        let Message::Done { code } = message else { return None };
        match code.parse() {
            Ok(deal) => return Some(Action::SetUpDeal(deal)),
            Err(fault) => self.fault = Some(fault),
        }
        None
    }

    fn view(&self, _: Context, _: Beneath) -> View {
        let (tone, text) = match &self.fault {
            Some(fault) => (Tone::Bad, fault.to_string()),
            None => (Tone::Plain, tr!("Enter the code that your friend sent.")),
        };
        View { remark: Remark::new(Art::None, tone, text) }
    }
}
