//! The settings and the state that the protocols go by.

use std::time::Duration;

use crate::{health::Health, settings::Settings};

pub struct Options {
    pub gzip_min_bytes: usize,
    pub body_timeout: Duration,
    pub health: &'static Health,
}

impl Options {
    pub fn new(settings: &Settings, health: &'static Health) -> Self {
        Self { gzip_min_bytes: settings.gzip_min_bytes, body_timeout: settings.body_timeout, health }
    }
}
