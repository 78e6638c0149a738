//! Standard output and the exit status. Commands print through here, never with `println!`, which
//! panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Seek, SeekFrom, Write};
use std::process::ExitCode;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use omg_words::Language;
use serde::Serialize;

use crate::options;

/// The exit status for unusable input. It is the same as clap's status for a bad flag.
const BAD_INPUT: u8 = 2;

/// Whom a command prints for. Flatten it into the command's arguments.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Format {
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

impl Format {
    /// Prints a command's result, as JSON with `--json` and otherwise as text.
    pub(crate) fn print(self, report: &(impl Display + Serialize)) -> anyhow::Result<()> {
        let text =
            if self.json { serde_json::to_string_pretty(report)? } else { report.to_string() };
        print(&text)
    }
}

/// A [`Format`] for a command that can speak to a player in their language.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct OutputOptions {
    #[command(flatten)]
    format: Format,
    /// The language to print in. JSON is always in English
    #[arg(long, value_parser = options::language(), ignore_case = true, default_value = "en")]
    lang: Language,
}

impl OutputOptions {
    /// Builds a command's result in the chosen language, and prints it.
    pub(crate) fn print<R: Display + Serialize>(
        self,
        report: impl FnOnce() -> anyhow::Result<R>,
    ) -> anyhow::Result<()> {
        let language = if self.format.json { Language::English } else { self.lang };
        language.speak(|| self.format.print(&report()?))
    }
}

pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    write(format!("{}\n", text.trim_end()).as_bytes())
}

pub(crate) fn write(bytes: &[u8]) -> anyhow::Result<()> {
    io::stdout().lock().write_all(bytes).context("cannot write the output")
}

/// Prints a remark to standard error. A failure is ignored, because the command's result is still
/// wanted even if standard error is closed.
pub(crate) fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Seeks standard output to its end. If it is a file that was also written by name, such as through
/// `/dev/stdout`, printing would otherwise overwrite that text. On a pipe, the seek fails
/// harmlessly.
pub(crate) fn move_to_end() {
    let _ = same_file::Handle::stdout().and_then(|out| out.as_file().seek(SeekFrom::End(0)));
}

/// A progress bar that counts `things` up to `total`. It is shown only if standard error is a
/// terminal.
pub(crate) fn progress(total: u64, things: &str) -> anyhow::Result<ProgressBar> {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left");
    Ok(ProgressBar::new(total).with_style(ProgressStyle::with_template(&template)?))
}

/// Prints any error as one message, and returns the exit status. A closed pipe counts as success.
pub(crate) fn exit_status(outcome: anyhow::Result<()>) -> ExitCode {
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            // If standard error is closed too, only the exit status can report the failure.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(BAD_INPUT)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
