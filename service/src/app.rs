//! What every call shares.

use crate::{access::Keys, load::Load, settings::Settings, telemetry::Telemetry, wire::grpc::Health, work::Pools};

/// It lives as long as the process, so calls hold a plain reference to it and count nothing.
pub struct App {
    pub settings: Settings,
    pub load: &'static Load,
    pub telemetry: Telemetry,
    /// None where anyone may call.
    pub keys: Option<Keys>,
    pub pools: Pools,
    pub health: Health,
}

impl App {
    pub fn start(settings: Settings) -> Result<&'static Self, String> {
        let load = Box::leak(Box::new(Load::new(&settings)));
        let app = Self {
            load,
            telemetry: Telemetry::start(&settings, load)?,
            keys: Keys::load(&settings)?,
            pools: Pools::new(&settings)?,
            health: Health::default(),
            settings,
        };
        Ok(Box::leak(Box::new(app)))
    }
}
