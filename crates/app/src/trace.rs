//! `RUST_LOG` and `--trace`. Secrets are only ever traced at the `trace` level.

mod timeline;
mod titles;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Context;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::prelude::*;

use self::timeline::Timeline;

/// How a command is traced. Flatten it into the command's arguments.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Tracing {
    /// Write a timeline of the actors' messages, for Perfetto (RUST_LOG logs to standard error)
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Tracing {
    /// Traces `work` on every thread. A process can do this once.
    pub(crate) fn run<T>(&self, work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.run_up_to(LevelFilter::TRACE, work)
    }

    /// As [`Self::run`], but with no secret, whatever `RUST_LOG` asks for.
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
        let log = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
            .with_span_events(FmtSpan::NEW)
            // Reporting that standard error is closed would panic.
            .log_internal_errors(false)
            .with_filter(EnvFilter::builder().from_env_lossy());
        let (layer, timeline) = self.trace.as_deref().map(Timeline::create).transpose()?.unzip();
        let subscriber = tracing_subscriber::registry().with(log).with(layer).with(ceiling);
        tracing::subscriber::set_global_default(subscriber).context("cannot start tracing")?;

        let outcome = work();
        let written = timeline.map_or(Ok(()), Timeline::finish);
        outcome.and_then(|value| written.map(|()| value))
    }
}
