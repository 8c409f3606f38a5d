//! Whether the server wants traffic, for `/readyz` and gRPC health alike.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::sync::SetOnce;
use tonic_health::{
    ServingStatus,
    server::{HealthReporter, HealthService},
};

const SERVICE_NAME: &str = "arbiter.v1.RulesService";

#[derive(Default)]
pub struct Health {
    reporter: HealthReporter,
    ready: AtomicBool,
    draining: SetOnce<()>,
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

    pub async fn until_draining(&self) {
        self.draining.wait().await;
    }

    /// Ends every stream that is only waiting, `Watch` too, which would otherwise hold up the drain.
    pub async fn begin_drain(&self) {
        self.draining.set(()).ok();
        for name in ["", SERVICE_NAME] {
            self.reporter.clone().clear_service_status(name).await;
        }
    }
}
