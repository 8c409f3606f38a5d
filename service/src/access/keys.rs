//! API keys, from a file that is watched for changes.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
    num::NonZeroU32,
    path::PathBuf,
    sync::Arc,
};

use arbiter_api::{Cause, Error};
use arc_swap::ArcSwap;
use governor::Quota;
use http::{HeaderMap, header::AUTHORIZATION};
use subtle::ConstantTimeEq;

use super::{
    follow::follow,
    key::{Key, unknown_key},
};
use crate::{capacity::Load, settings::Settings};

const MIN_KEY_LENGTH: usize = 16;

/// A key's SHA-256. Only these are kept and compared, so the time that a lookup takes says nothing about any key.
#[derive(Clone, Copy, Eq)]
struct Digest([u8; 32]);

impl Digest {
    fn of(key: &[u8]) -> Self {
        Self(ring::digest::digest(&ring::digest::SHA256, key).as_ref().try_into().expect("SHA-256 has 32 bytes"))
    }
}

impl PartialEq for Digest {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl Hash for Digest {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&self.0[..8]);
    }
}

pub struct Keys {
    file: PathBuf,
    quota: Option<Quota>,
    load: &'static Load,
    by_digest: ArcSwap<HashMap<Digest, Arc<Key>>>,
}

impl Keys {
    /// The keys, if the settings ask for any. A file that is missing, malformed or empty stops the start.
    pub fn load(settings: &Settings, load: &'static Load) -> Result<Option<Self>, String> {
        let Some(file) = settings.api_keys_file.clone() else { return Ok(None) };
        let quota = settings.quota.map(|rate| {
            // A class of thirty all move, ask why and draw the board in the same second.
            let usual = NonZeroU32::new(rate.get().saturating_mul(10).max(1000));
            Quota::per_second(rate).allow_burst(settings.quota_burst.or(usual).unwrap_or(rate))
        });
        let keys = Self { file, quota, load, by_digest: ArcSwap::default() };
        let found =
            keys.read().and_then(|found| if found.is_empty() { Err("it holds no key".into()) } else { Ok(found) });
        keys.replace(&found.map_err(|problem| format!("--api-keys-file {}: {problem}", keys.file.display()))?);
        Ok(Some(keys))
    }

    /// The key that is in `Authorization: Bearer` or `x-api-key`.
    pub fn identify(&self, headers: &HeaderMap) -> Result<Arc<Key>, Error> {
        let bearer = headers.get(AUTHORIZATION).and_then(|value| {
            let (scheme, key) = value.as_bytes().split_at_checked(7)?;
            scheme.eq_ignore_ascii_case(b"bearer ").then_some(key)
        });
        // `x-api-key` comes first: a proxy in front may use the other header for a token of its own.
        let Some(key) = headers.get("x-api-key").map(|value| value.as_bytes()).or(bearer) else {
            let message = "This server needs an API key, as \"Authorization: Bearer KEY\" or \"x-api-key: KEY\".";
            return Err(Error::new(Cause::MissingKey, message));
        };
        self.by_digest.load().get(&Digest::of(key.trim_ascii())).cloned().ok_or_else(unknown_key)
    }

    /// Follows the file. An emptied one revokes every key; a missing or malformed one changes nothing.
    pub async fn watch(&self) {
        let apply = |found: &Result<Vec<Digest>, String>| match found {
            Ok(keys) => self.replace(keys),
            Err(problem) => tracing::error!(problem, "the key file cannot be used; the last good keys stay"),
        };
        follow(Err(String::new()), || self.read(), apply).await;
    }

    /// One key on each line; `#` starts a comment. No message repeats any of the file's text.
    fn read(&self) -> Result<Vec<Digest>, String> {
        let text = std::fs::read_to_string(&self.file).map_err(|problem| problem.to_string())?;
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).zip(1..);
        let keys = lines.map(|(line, number)| (line.split('#').next().unwrap_or_default().trim(), number));
        keys.filter(|(key, _)| !key.is_empty())
            .map(|(key, number)| {
                let is_token = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._~+/=".contains(&byte));
                (is_token && key.len() >= MIN_KEY_LENGTH).then(|| Digest::of(key.as_bytes())).ok_or_else(|| {
                    format!(
                        "line {number} is not a key: a key has at least {MIN_KEY_LENGTH} letters, digits or any of \
                         -._~+/= and a comment starts with #"
                    )
                })
            })
            .collect()
    }

    /// A key that stays keeps what it has spent.
    fn replace(&self, keys: &[Digest]) {
        let old = self.by_digest.load_full();
        let kept = |key| old.get(key).cloned().unwrap_or_else(|| Arc::new(Key::new(self.quota, self.load.new_share())));
        let new: HashMap<Digest, Arc<Key>> = keys.iter().map(|key| (*key, kept(key))).collect();
        old.iter().filter(|(key, _)| !new.contains_key(key)).for_each(|(_, gone)| gone.revoke());
        let (count, changed) = (new.len(), new.len() != old.len() || new.keys().any(|key| !old.contains_key(key)));
        self.by_digest.store(Arc::new(new));
        if changed {
            tracing::info!(count, "API keys loaded");
        }
    }
}
