{{- $secure := not (empty .Values.tls.secretName) -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "arbiter.metadata" . | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "arbiter.selector" . | nindent 4 }}
  ports:
    - name: http
      port: {{ .Values.service.httpPort }}
      targetPort: api
      appProtocol: {{ ternary "https" "http" $secure }}
    - name: grpc
      port: {{ .Values.service.grpcPort }}
      targetPort: api
      appProtocol: {{ ternary "https" "kubernetes.io/h2c" $secure }}
---
# One address for each replica, for gRPC clients that balance by themselves and for Prometheus.
# Only this Service has the metrics port, so a load balancer never publishes it.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "arbiter.name" . }}-headless
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "arbiter.labels" . | nindent 4 }}
spec:
  clusterIP: None
  selector:
    {{- include "arbiter.selector" . | nindent 4 }}
  ports:
    - {name: api, port: 8080, targetPort: api}
    - {name: metrics, port: 9464, targetPort: metrics}
