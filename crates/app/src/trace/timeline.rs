//! The file that `--trace` writes, in Chrome's trace format. It holds no secret.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, anyhow, ensure};
use tracing::{Level, Subscriber};
use tracing_chrome::{ChromeLayerBuilder, FlushGuard, TraceStyle};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::registry::LookupSpan;

use super::titles::{Titles, title};

/// A trace that is being written.
pub(super) struct Timeline {
    path: PathBuf,
    flush: FlushGuard,
    failure: Arc<OnceLock<io::Error>>,
}

impl Timeline {
    pub(super) fn create<S>(path: &Path) -> anyhow::Result<(impl Layer<S> + use<S>, Self)>
    where
        S: Subscriber + for<'a> LookupSpan<'a> + Send + Sync,
    {
        let file = replace_trace(path).with_context(|| cannot_write(path))?;
        let failure = Arc::default();
        let (layer, flush) = ChromeLayerBuilder::new()
            .writer(Output { file, failure: Arc::clone(&failure) })
            .trace_style(TraceStyle::Async)
            // A viewer nests only spans of one category, and by default each crate is its own.
            .category_fn(Box::new(|_| "game".into()))
            .name_fn(Box::new(title))
            .include_args(true)
            .include_locations(false)
            .build();
        let public = Targets::new().with_target("omg_", Level::DEBUG);
        Ok((Titles.and_then(layer).with_filter(public), Self { path: path.into(), flush, failure }))
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        drop(self.flush);
        match self.failure.get() {
            Some(error) => Err(anyhow!("{error}").context(cannot_write(&self.path))),
            None => Ok(()),
        }
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the trace to {}", path.display())
}

/// A slip on the command line must not put a trace in place of a saved game.
fn replace_trace(path: &Path) -> anyhow::Result<File> {
    const OPENING: &[u8] = b"[\n";
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)?.take(OPENING.len() as u64).read_to_end(&mut start)?;
        ensure!(OPENING.starts_with(&start), "the file exists, and is not an earlier trace");
    }
    Ok(File::create(path)?)
}

/// Keeps the first failure for later, since `tracing_chrome` would panic on it.
struct Output {
    file: File,
    failure: Arc<OnceLock<io::Error>>,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(error) = self.file.write_all(bytes) {
            self.failure.get_or_init(|| error);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
