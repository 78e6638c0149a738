//! A deal's code, typed or pasted. The text lives in its field until it is done.

use omg_words::tr;

use crate::parts::{Remark, Tone};
use crate::sheets::Sheet;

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

pub(crate) fn view(top: Option<&Sheet>) -> View {
    let (tone, text) = match top {
        Some(Sheet::Code(Some(error))) => (Tone::Bad, error.to_string()),
        Some(Sheet::Code(None)) => (Tone::Plain, tr!("Enter the code from their results.")),
        _ => return View::default(),
    };
    View { remark: Remark::new("", tone, text) }
}
