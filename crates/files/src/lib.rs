//! Reads and writes the files that people edit: positions (TOML) and card sets (CSV).
//!
//! Encodings, line endings, letter case, delimiters and spacing make no difference. Anything that
//! could mean two things is refused with a [`Fault`], which names the place and the cause.
//!
//! ```
//! let text = "market = ['Grain', 'wool']\nhand = []\n\n[[building]]\nname = 'Mil'";
//! let fault = omg_files::parse_position(text.as_bytes()).unwrap_err();
//! assert_eq!(
//!     fault.to_string(),
//!     r#"line 5, column 8: "Mil" is not a building; did you mean Mill?"#
//! );
//! ```

mod card_set;
mod error;
mod number;
mod position;
mod text;
mod words;

pub use card_set::{
    CARD_SET_ENDINGS, CardRow, card_rows, is_named_like_a_card_set, parse_card_set, read_card_set,
    write_card_set,
};
pub use error::{Fault, FileError};
pub use position::{PositionFile, Resolution, parse_position, read_position, write_position};
