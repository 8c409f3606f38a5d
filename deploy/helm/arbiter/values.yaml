image:
  # Where you pushed the image that the Dockerfile builds.
  repository: arbiter
  # The chart's appVersion unless given.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Used when autoscaling is off.
replicas: 3

autoscaling:
  enabled: true
  minReplicas: 3
  maxReplicas: 30
  # Of the CPU request.
  targetCPUUtilizationPercentage: 70

# Threads that serve connections. With no CPU limit the server would start one for each core of the node.
workers: 2

# The sizing guide in docs/deploying.md gives the measurements behind these.
resources:
  requests:
    cpu: 500m
    memory: 64Mi
  # A CPU limit would only add pauses: `workers` bounds the threads.
  # Memory has half as much again as the budget in docs/operating.md, for the kernel's socket buffers. Raise it by 128Mi
  # for each worker past two, and with any cap that you raise.
  limits:
    memory: 768Mi

drain:
  # How long a stopping replica goes on serving, while the cluster and its load balancers take it off their lists.
  delaySeconds: 10
  # How long calls in flight then get.
  timeoutSeconds: 15

apiKeys:
  # A Secret with one API key on each line. Changes to it are picked up without a restart.
  secretName: ""
  secretKey: keys

tls:
  # A Secret of type kubernetes.io/tls. A renewed certificate is picked up without a restart.
  secretName: ""
  # A Secret with `ca.crt`, to require client certificates.
  clientCASecretName: ""

otlp:
  # A collector for traces, such as http://collector.observability:4317.
  endpoint: ""
  # grpc or http/protobuf
  protocol: grpc
  # The share of calls to trace, of those whose caller has not decided.
  sampleRatio: 0.01

# Any other ARBITER_* or OTEL_* variable, by name. These win over what the chart sets.
env: {}
# Variables from ConfigMaps and Secrets, as in a container's `envFrom`.
envFrom: []

service:
  type: ClusterIP
  annotations: {}
  # Both lead to the server's one port. They differ in `appProtocol`, which meshes and gateways go by.
  httpPort: 8080
  grpcPort: 50051

# Controllers pick the protocol to the backend for a whole Ingress, so gRPC has its own. gRPC-Web takes `http`.
ingress:
  http:
    enabled: false
    className: ""
    host: ""
    annotations: {}
    tlsSecretName: ""
  grpc:
    enabled: false
    className: ""
    host: ""
    annotations: {}
    tlsSecretName: ""

networkPolicy:
  enabled: false
  # Who may call: the pods of this namespace, unless given. Add your ingress controller.
  callers:
    - podSelector: {}
  # Who may read /metrics.
  scrapers:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: monitoring
  # Where telemetry may go, on the port of each OTLP endpoint in `otlp` or `env`. With none, the server may reach nothing.
  collectors:
    - namespaceSelector: {}
  # More such ports, for an endpoint that comes from `envFrom`, which the chart cannot see.
  collectorPorts: []

# These two need the Prometheus Operator. `labels` are those by which your Prometheus selects them.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
alerts:
  enabled: false
  labels: {}

disruptionBudget:
  enabled: true
  maxUnavailable: 1

# Replicas are spread evenly over each of these, where the cluster allows.
spreadOver:
  - topology.kubernetes.io/zone
  - kubernetes.io/hostname

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
