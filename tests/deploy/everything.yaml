# Values that turn on every part of the chart.
image: {repository: example.org/arbiter, tag: 20270102, pullSecrets: [registry]}
apiKeys: {secretName: keys}
tls: {secretName: tls, clientCASecretName: authority}
otlp: {endpoint: "http://collector.observability:4317"}
env: {ARBITER_QUOTA: 1000000, ARBITER_PUBLIC_DIAGRAMS: true, ARBITER_LOG_FORMAT: text}
envFrom: [{secretRef: {name: otlp-headers}}]
service: {type: LoadBalancer, annotations: {example.org/internal: "true"}}
ingress:
  http: {enabled: true, className: haproxy, host: rules.example.org, tlsSecretName: edge}
  grpc: {enabled: true, className: haproxy, host: grpc.example.org, annotations: {haproxy.org/server-proto: h2}}
networkPolicy: {enabled: true}
serviceMonitor: {enabled: true, labels: {release: prometheus}}
alerts: {enabled: true, labels: {release: prometheus}}
podLabels: {team: chess}
podAnnotations: {example.org/owner: chess}
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: spot, operator: Exists}]
affinity:
  podAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: backend}}}
priorityClassName: system-cluster-critical
