//! Sets up tracing from `RUST_LOG`, `--log-format` and `--trace`. A player's secrets are traced
//! only at the `trace` level.

mod fields;
mod log;
mod timeline;
mod watchdog;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Context;
use tracing::Metadata;
use tracing::level_filters::LevelFilter;
use tracing::subscriber::set_global_default;
use tracing_subscriber::filter::{FilterExt, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, registry};

use self::fields::SpanFields;
use self::log::LogFormat;
use self::timeline::Timeline;
use self::watchdog::Watchdog;

/// How a command is traced. Flatten it into the command's arguments.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Tracing {
    /// Write a timeline of the actors' messages, for Perfetto (RUST_LOG logs to standard error)
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// How to write what RUST_LOG asks for
    #[arg(long, value_name = "FORMAT", default_value = "text", ignore_case = true)]
    log_format: LogFormat,
}

impl Tracing {
    /// Runs `work` with tracing enabled on every thread. A process can call this only once.
    pub(crate) fn run<T>(&self, work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.run_up_to(LevelFilter::TRACE, work)
    }

    /// Like [`Self::run`], but never traces secrets, whatever `RUST_LOG` asks for.
    pub(crate) fn run_discreetly<T>(
        &self,
        work: impl FnOnce() -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        self.run_up_to(LevelFilter::DEBUG, work)
    }

    fn run_up_to<T>(
        &self,
        ceiling: LevelFilter,
        work: impl FnOnce() -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let wanted = EnvFilter::builder().from_env_lossy();
        let log = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
            // Reporting that standard error is closed would panic.
            .log_internal_errors(false)
            .event_format(self.log_format);
        let timeline = self.trace.as_deref().map(Timeline::create).transpose()?;
        if timeline.is_none()
            && wanted.max_level_hint().is_some_and(|most| most < LevelFilter::WARN)
        {
            // Without the extra layers, spans are not even created, which keeps the actors fast.
            set_global_default(registry().with(log).with(wanted))
        } else {
            // A log line gets its round and seat from spans, so enable the game's spans whichever
            // crates RUST_LOG names.
            let is_public = |site: &Metadata| {
                site.target().starts_with("omg_") && *site.level() <= LevelFilter::DEBUG
            };
            let spans = || filter_fn(move |site| site.is_span() && is_public(site));
            let subscriber = registry()
                .with(log.with_filter(wanted.or(spans())))
                .with(SpanFields.and_then(Watchdog::start()).with_filter(spans()))
                .with(timeline.clone().with_filter(filter_fn(is_public)));
            set_global_default(subscriber.with(ceiling))
        }
        .context("cannot start tracing")?;

        let outcome = work();
        let written = timeline.map_or(Ok(()), |timeline| timeline.finish());
        outcome.and_then(|value| written.map(|()| value))
    }
}
