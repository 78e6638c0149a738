//! Formats one line of the log, as text or as JSON.

use std::fmt;

use chrono::{Local, SecondsFormat, Utc};
use serde_json::Value;
use tracing::{Event, Subscriber};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::registry::LookupSpan;

use super::fields::Fields;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum LogFormat {
    /// A short line for each event
    Text,
    /// One flat object a line, for jq and log collectors
    Json,
}

impl<S, N> FormatEvent<S, N> for LogFormat
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut line: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        let mut scene = Fields::around(context.event_scope());
        let mut own = Fields::of(event);
        scene.adopt(&mut own);
        let level = event.metadata().level();
        let target = event.metadata().target();
        match self {
            Self::Text => {
                let name = target.split("::").next().unwrap_or(target);
                let (dim, plain) =
                    if line.has_ansi_escapes() { ("\x1b[2m", "\x1b[0m") } else { ("", "") };
                let time = Local::now().format("%T%.3f");
                let message = own.take_message();
                let message = omg_words::plain_name(&message);
                writeln!(
                    line,
                    "{dim}{time} {level:5} {name}{}:{plain} {message}{}",
                    Pairs(scene),
                    Pairs(own)
                )
            }
            Self::Json => {
                let time = Utc::now().to_rfc3339_opts(SecondsFormat::Micros, true);
                scene.0.extend(own.0);
                scene.0.extend([
                    ("time", time.into()),
                    ("level", level.as_str().into()),
                    ("target", target.into()),
                ]);
                writeln!(line, "{}", scene.into_json())
            }
        }
    }
}

/// Displays as ` building=Mill missing="1 wool"`. Text is quoted and escaped unless it is one
/// plain word.
struct Pairs(Fields);

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_word = |text: &str| {
            !text.is_empty()
                && text.chars().all(|letter| letter.is_alphanumeric() || "-.".contains(letter))
        };
        self.0.0.iter().try_for_each(|(name, value)| match value {
            Value::String(text) if is_word(text) => write!(f, " {name}={text}"),
            Value::String(text) => write!(f, " {name}={text:?}"),
            _ => write!(f, " {name}={value}"),
        })
    }
}
