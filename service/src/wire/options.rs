//! The settings that the protocols go by.

use std::time::Duration;

use crate::{
    capacity::{Gauge, Load},
    settings::Settings,
};

pub struct Options {
    pub gzip_min_bytes: usize,
    pub body_timeout: Duration,
    pub buffered: &'static Gauge,
}

impl Options {
    pub fn new(settings: &Settings, load: &'static Load) -> Self {
        Self { gzip_min_bytes: settings.gzip_min_bytes, body_timeout: settings.body_timeout, buffered: &load.buffered }
    }
}
