apiVersion: v2
name: arbiter
description: The rules of chess as a stateless gRPC and REST service
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
keywords: [chess, grpc]
