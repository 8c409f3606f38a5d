//! Whether the server wants traffic, for `/readyz` and gRPC health alike.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tonic_health::{
    ServingStatus,
    server::{HealthReporter, HealthService},
};

const SERVICE_NAME: &str = "arbiter.v1.RulesService";

#[derive(Default)]
pub struct Health {
    reporter: HealthReporter,
    ready: AtomicBool,
}

impl Health {
    pub fn grpc_service(&self) -> HealthService {
        HealthService::from_health_reporter(self.reporter.clone())
    }

    pub fn is_ready(&self) -> bool {
        self.ready.load(Relaxed)
    }

    pub async fn set(&self, status: ServingStatus) {
        self.ready.store(status == ServingStatus::Serving, Relaxed);
        for name in ["", SERVICE_NAME] {
            self.reporter.set_service_status(name, status).await;
        }
    }

    /// Ends every `Watch` stream, which would otherwise hold up the drain.
    pub async fn stop_reporting(&self) {
        for name in ["", SERVICE_NAME] {
            self.reporter.clone().clear_service_status(name).await;
        }
    }
}
