//! The dialog sheet: a title, some text and a row of answers. The code that opens the dialog
//! supplies all three.

pub(crate) mod notices;

use omg_words::tr;

use super::Behaviour;
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::game::opening::Exit;
use crate::parts::{Art, Control, Item};

pub(crate) use self::State as Dialog;

shared_with_slint! {
    dialog;

    #[derive(Debug)]
    pub enum Message {
        Answer { place: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub art: Art,
        pub text: String,
        /// A list that is shown in place of `art` and `text`, unless it is empty.
        pub items: Vec<Item>,
        pub answers: Vec<Control>,
        pub is_low: bool,
    }
}

/// A dialog. It holds translated text, which is safe because the language cannot be changed while a
/// dialog is showing.
pub(crate) struct State {
    pub(crate) role: Role,
    title: String,
    art: Art,
    paragraphs: Vec<String>,
    items: Vec<Item>,
    answers: Vec<Answer>,
    is_low: bool,
}

/// The kind of a dialog, which decides what may close the dialog before it has been answered.
pub(crate) enum Role {
    /// A question, which closes with the screen or the tab that it is about.
    Question,
    /// A notice, which stays open until it has been read.
    Notice,
    /// A notice to which later warnings are added, since one bad disk can cause several warnings.
    Warnings,
    /// The dialog about an unsaved game. It closes once the game has been saved, and the exit that
    /// it was holding up, if any, then goes ahead.
    Unsaved(Option<Exit>),
}

struct Answer {
    button: Control,
    action: Box<dyn Fn() -> Action>,
}

impl Dialog {
    pub(crate) fn new(art: Art, title: String, text: String) -> Self {
        Self { art, paragraphs: vec![text], ..Self::listing(title, Vec::new()) }
    }

    pub(crate) fn listing(title: String, items: Vec<Item>) -> Self {
        let paragraphs = Vec::new();
        let answers = Vec::new();
        Self {
            role: Role::Question,
            title,
            art: Art::None,
            paragraphs,
            items,
            answers,
            is_low: false,
        }
    }

    pub(crate) fn notice(art: Art, title: String, text: String) -> Self {
        Self::new(art, title, text)
            .with_role(Role::Notice)
            .dismiss(Control::new(tr!("Got it")).primary())
    }

    pub(crate) fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Puts the dialog at the bottom of the screen, so that the market stays visible.
    pub(crate) fn low(self) -> Self {
        Self { is_low: true, ..self }
    }

    /// Adds a button that closes the dialog and then carries out `action`.
    pub(crate) fn answer(self, button: Control, action: impl Fn() -> Action + 'static) -> Self {
        self.button(button, move || Action::Close.then(action()))
    }

    /// Adds a button that only closes the dialog.
    pub(crate) fn dismiss(self, button: Control) -> Self {
        self.button(button, || Action::Close)
    }

    /// Adds a button that carries out `action` and leaves the dialog open.
    pub(crate) fn button(mut self, button: Control, action: impl Fn() -> Action + 'static) -> Self {
        self.answers.push(Answer { button, action: Box::new(action) });
        self
    }

    /// Adds the paragraphs of `other` to this dialog, without repeating any.
    pub(crate) fn take_in(&mut self, other: Self) {
        self.paragraphs.retain(|paragraph| !other.paragraphs.contains(paragraph));
        self.paragraphs.extend(other.paragraphs);
    }
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        Message::Answer { place }: Message,
        _: Context,
        _: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        self.answers.get(place).map(|answer| (answer.action)())
    }

    fn view(&self, _: Context, _: Beneath) -> View {
        View {
            title: self.title.clone(),
            art: self.art,
            text: self.paragraphs.join("\n\n"),
            items: self.items.clone(),
            answers: self.answers.iter().map(|answer| answer.button.clone()).collect(),
            is_low: self.is_low,
        }
    }
}
