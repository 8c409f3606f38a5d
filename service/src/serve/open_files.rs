//! Fits the connections within the limit on open files. Past that limit nothing could be accepted, not even a probe.

use crate::settings::Settings;

#[derive(Clone, Copy)]
pub struct ConnectionCaps {
    pub served: usize,
    /// So many more are taken briefly, to be told to retry or to have a probe answered. The metrics port takes as many.
    pub spare: usize,
}

impl ConnectionCaps {
    /// Raises the process's limit as far as it may, and lowers `--max-connections` if that is not far enough.
    pub fn fit(settings: &Settings) -> Self {
        let wanted = settings.max_connections.get();
        let limit = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|problem| {
            tracing::warn!(%problem, "the limit on open files could not be raised");
            u64::MAX
        });
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        // The listeners, the exporters, the files that are followed, and what each runtime polls with.
        let (own, spare) = (32 + 8 * settings.workers(), (limit / 8).clamp(1, 256));
        let served = limit.saturating_sub(own + 2 * spare).clamp(1, wanted);
        if served < wanted {
            tracing::warn!(
                limit,
                max_connections = served,
                "the limit on open files allows fewer connections than were asked for"
            );
        }
        Self { served, spare }
    }
}
