//! gRPC health and reflection.

use std::{
    convert::Infallible,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use tonic::body::Body;
use tonic_health::{
    ServingStatus,
    pb::health_server::HealthServer,
    server::{HealthReporter, HealthService},
};
use tower::{ServiceExt, util::BoxCloneSyncService};

use crate::{app::App, wire::pb::rules_service_server::SERVICE_NAME};

const MAX_BYTES: usize = 4096;

/// Whether the server wants traffic, for `/readyz` and gRPC health alike.
#[derive(Default)]
pub struct Health {
    reporter: HealthReporter,
    ready: AtomicBool,
}

impl Health {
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

/// The standard services that stand beside ours.
#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    Health,
    Reflection,
    /// Older tools ask only for v1alpha.
    ReflectionAlpha,
}

impl Standard {
    pub const PATHS: [(&str, Self); 4] = [
        ("/grpc.health.v1.Health/Check", Self::Health),
        ("/grpc.health.v1.Health/Watch", Self::Health),
        ("/grpc.reflection.v1.ServerReflection/ServerReflectionInfo", Self::Reflection),
        ("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", Self::ReflectionAlpha),
    ];

    /// Answers a call. The service is built when it is first asked for, as most servers never are for reflection.
    pub async fn call(self, app: &'static App, request: http::Request<Body>) -> http::Response<Body> {
        static SERVICES: [OnceLock<Boxed>; 3] = [const { OnceLock::new() }; 3];
        let request = super::limited(app, request, MAX_BYTES, self != Self::Health);
        let Ok(response) =
            SERVICES[self as usize].get_or_init(|| self.build(&app.health)).clone().oneshot(request).await;
        response
    }

    fn build(self, health: &Health) -> Boxed {
        const SOUND: &str = "the descriptors are generated";
        let reflection = tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(arbiter_proto::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
            .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET);
        match self {
            Self::Health => {
                let service = HealthService::from_health_reporter(health.reporter.clone());
                Boxed::new(HealthServer::new(service).max_decoding_message_size(MAX_BYTES))
            }
            Self::Reflection => Boxed::new(reflection.build_v1().expect(SOUND).max_decoding_message_size(MAX_BYTES)),
            Self::ReflectionAlpha => {
                Boxed::new(reflection.build_v1alpha().expect(SOUND).max_decoding_message_size(MAX_BYTES))
            }
        }
    }
}

type Boxed = BoxCloneSyncService<http::Request<Body>, http::Response<Body>, Infallible>;
