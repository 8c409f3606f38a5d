{{- if .Values.networkPolicy.enabled -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "arbiter.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "arbiter.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: api}]
      from:
        {{- toYaml .Values.networkPolicy.callers | nindent 8 }}
    - ports: [{port: metrics}]
      from:
        {{- toYaml .Values.networkPolicy.scrapers | nindent 8 }}
  {{- with include "arbiter.collectorPorts" . }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - ports:
        {{- range splitList " " . }}
        - port: {{ . }}
        {{- end }}
      to:
        {{- toYaml $.Values.networkPolicy.collectors | nindent 8 }}
  {{- end }}
{{- end }}
