//! The sheet that chooses the cards for new games: the standard cards, or a set from a file.

use std::path::{Path, PathBuf};

use omg_model::RuleSet;
use omg_record::Settings;
use omg_session_actor::Error;
use omg_words::tr;

use super::Behaviour;
use super::dialog::{Dialog, notices};
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::{Effect, Effects, FileDialog, Pending, Purpose};
use crate::game::seating::shortened;
use crate::options::Options;
use crate::parts::Art;
use crate::parts::toast::Toast;

const LONGEST_NAME: usize = 18;
const LONGEST_FILE_NAME: usize = 50;

shared_with_slint! {
    card_sets;

    #[derive(Debug)]
    pub enum Message {
        Choose { row: usize },
        Browse,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub rows: Vec<CardSetRow>,
    }

    #[derive(Debug, PartialEq)]
    pub struct CardSetRow {
        pub name: String,
        pub detail: String,
        pub on: bool,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// The folder for card sets. `None` until it has been listed, or if there is no data folder.
    folder: Option<PathBuf>,
    files: Vec<PathBuf>,
    asking: Option<Pending>,
}

pub(crate) enum Reply {
    /// The folder for card sets, and the files in it.
    Listed(Option<(PathBuf, Vec<PathBuf>)>),
    Checked(Result<PathBuf, Error>),
}

impl State {
    /// The file of each row. The row of the standard cards has no file.
    fn rows(&self) -> impl Iterator<Item = Option<&Path>> {
        [None].into_iter().chain(self.files.iter().map(|file| Some(file.as_path())))
    }
}

impl Behaviour for State {
    type Message = Message;
    type Reply = Reply;
    type View = View;

    fn catch_up(&mut self, _: Context, effects: &mut Effects<Reply>) {
        self.asking.get_or_insert_with(|| {
            effects.ask(
                async |session| session.list_card_set_files().await,
                |listed| Reply::Listed(listed.ok()),
            )
        });
    }

    fn update(
        &mut self,
        message: Message,
        context: Context,
        _: Beneath,
        effects: &mut Effects<Reply>,
    ) -> Option<Action> {
        match message {
            Message::Choose { row } => match self.rows().nth(row)? {
                Some(file) => check(file.to_owned(), Reply::Checked, effects),
                None => return Some(Action::ChooseCards(None)),
            },
            Message::Browse if context.options.has_desktop() => {
                let title = tr!("Choose a card set");
                effects.push(Effect::Open(FileDialog { title, purpose: Purpose::CardSet }));
            }
            Message::Browse => {}
        }
        None
    }

    fn receive(&mut self, reply: Reply, context: Context) -> Option<Action> {
        let (folder, files) = match reply {
            Reply::Listed(listed) => listed.unzip(),
            Reply::Checked(checked) => return Some(choose(checked)),
        };
        self.folder = folder;
        self.files = files.unwrap_or_default();
        // The card set in use is listed even if its file is in another folder.
        let chosen = context.settings.card_set.as_ref().map(PathBuf::from);
        if let Some(chosen) = chosen.filter(|chosen| !self.files.contains(chosen)) {
            self.files.insert(0, chosen);
        }
        None
    }

    fn view(&self, Context { options, settings, .. }: Context, _: Beneath) -> View {
        let row = |file: Option<&Path>| CardSetRow {
            name: name(file, LONGEST_FILE_NAME),
            detail: match file {
                Some(_) => tr!("Read from its file for each new game"),
                None => tr!("With this edition's own 16 assistants"),
            },
            on: options.cards.is_none() && file == settings.card_set.as_deref().map(Path::new),
        };
        let text = self.folder.as_ref().map(|folder| {
            tr!(
                "A card set is a spreadsheet, saved as CSV. Those in {} are listed here.",
                folder.display()
            )
        });
        View { text: text.unwrap_or_default(), rows: self.rows().map(row).collect() }
    }
}

/// Asks the session to check that a file is a valid card set. The check uses the digital rules,
/// which demand the least, because the player may still change the rules.
pub(crate) fn check<M: Send + 'static>(
    file: PathBuf,
    reply: fn(Result<PathBuf, Error>) -> M,
    effects: &mut Effects<M>,
) {
    effects.run(
        async |session| session.load_card_set(file.clone(), RuleSet::Digital).await.map(|_| file),
        reply,
    );
}

/// The action that selects a checked card set, or that says why the set cannot be used.
pub(crate) fn choose(checked: Result<PathBuf, Error>) -> Action {
    let file = match checked {
        Ok(file) => std::path::absolute(&file).unwrap_or(file),
        Err(error) => return Action::open(notices::failure(&error)),
    };
    match file.into_os_string().into_string() {
        Ok(file) => Action::ChooseCards(Some(file)),
        Err(_) => Action::Toast(Toast::OddFileName),
    }
}

/// The notice for a system with no file dialog. It tells the player to put their set in `folder`.
pub(crate) fn no_chooser(folder: &Path) -> Dialog {
    let folder = omg_words::plain_name(&folder.to_string_lossy());
    let text = tr!("Put your card set in {}, and it will be listed here.", folder);
    Dialog::notice(Art::GlyphsWarning, tr!("This system has no file chooser"), text)
}

/// The name of the card set that the next game will use.
pub(crate) fn chosen(options: &Options, settings: &Settings) -> String {
    if options.cards.is_some() {
        return tr!("Own cards");
    }
    name(settings.card_set.as_deref().map(Path::new), LONGEST_NAME)
}

fn name(file: Option<&Path>, longest: usize) -> String {
    match file.and_then(Path::file_stem) {
        Some(stem) => shortened(&omg_words::plain_name(&stem.to_string_lossy()), longest),
        None => tr!("Standard cards"),
    }
}
