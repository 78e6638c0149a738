//! Events, summaries and refusals in words.
