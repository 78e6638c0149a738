//! The cards for new games: the standard ones, or a set from a file.

use std::path::{Path, PathBuf};

use omg_record::Settings;
use omg_words::tr;

use crate::game::seating::shortened;
use crate::options::Options;
use crate::sheets::Sheet;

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

pub(crate) struct State {
    /// `None` if there is no data folder.
    folder: Option<PathBuf>,
    files: Vec<PathBuf>,
}

impl State {
    /// Of the `listed` folder, and the chosen file wherever it is.
    pub(crate) fn new(listed: Option<(PathBuf, Vec<PathBuf>)>, settings: &Settings) -> Self {
        let (folder, files) = listed.unzip();
        let mut files = files.unwrap_or_default();
        let chosen = settings.card_set.as_ref().map(PathBuf::from);
        files.splice(..0, chosen.filter(|chosen| !files.contains(chosen)));
        Self { folder, files }
    }

    /// The file of each row. The standard cards have none.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Option<&Path>> {
        [None].into_iter().chain(self.files.iter().map(|file| Some(file.as_path())))
    }
}

/// What the next game is played with.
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

pub(crate) fn view(top: Option<&Sheet>, options: &Options, settings: &Settings) -> View {
    let Some(Sheet::CardSets(sets)) = top else { return View::default() };
    let row = |file: Option<&Path>| CardSetRow {
        name: name(file, LONGEST_FILE_NAME),
        detail: match file {
            Some(_) => tr!("Read from its file for each new game"),
            None => tr!("With this edition's own 16 assistants"),
        },
        on: options.cards.is_none() && file == settings.card_set.as_deref().map(Path::new),
    };
    let text = sets.folder.as_ref().map(|folder| {
        tr!(
            "A card set is a spreadsheet, saved as CSV. Those in {} are listed here.",
            folder.display()
        )
    });
    View { text: text.unwrap_or_default(), rows: sets.rows().map(row).collect() }
}
