{{/* Short enough to take "-headless" within the 63 characters of a Service's name. */}}
{{- define "arbiter.name" -}}
{{- $name := ternary .Release.Name (printf "%s-arbiter" .Release.Name) (contains "arbiter" .Release.Name) -}}
{{- $name | trunc 54 | trimSuffix "-" -}}
{{- end -}}

{{- define "arbiter.selector" -}}
app.kubernetes.io/name: arbiter
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "arbiter.labels" -}}
{{ include "arbiter.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{- define "arbiter.metadata" -}}
name: {{ include "arbiter.name" . }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "arbiter.labels" . | nindent 2 }}
{{- end -}}

{{/* The variables that follow from the values. */}}
{{- define "arbiter.env" -}}
{{- /* Every address of the pod, IPv4 and IPv6. */}}
ARBITER_LISTEN: "[::]:8080"
ARBITER_METRICS_LISTEN: "[::]:9464"
ARBITER_LOG_FORMAT: json
ARBITER_WORKERS: {{ .Values.workers }}
ARBITER_DRAIN_DELAY: {{ .Values.drain.delaySeconds }}s
ARBITER_DRAIN_TIMEOUT: {{ .Values.drain.timeoutSeconds }}s
{{- if .Values.apiKeys.secretName }}
ARBITER_API_KEYS_FILE: /etc/arbiter/keys/{{ .Values.apiKeys.secretKey }}
{{- end }}
{{- if .Values.tls.secretName }}
ARBITER_TLS_CERT: /etc/arbiter/tls/tls.crt
ARBITER_TLS_KEY: /etc/arbiter/tls/tls.key
{{- end }}
{{- if .Values.tls.clientCASecretName }}
{{- $_ := required "tls.clientCASecretName needs tls.secretName" .Values.tls.secretName }}
ARBITER_TLS_CLIENT_CA: /etc/arbiter/client-ca/ca.crt
{{- end }}
{{- if .Values.otlp.endpoint }}
OTEL_EXPORTER_OTLP_ENDPOINT: {{ .Values.otlp.endpoint | quote }}
OTEL_EXPORTER_OTLP_PROTOCOL: {{ .Values.otlp.protocol }}
OTEL_METRICS_EXPORTER: none
OTEL_TRACES_SAMPLER: parentbased_traceidratio
OTEL_TRACES_SAMPLER_ARG: {{ .Values.otlp.sampleRatio | quote }}
OTEL_RESOURCE_ATTRIBUTES: service.instance.id=$(POD_NAME),k8s.pod.name=$(POD_NAME),k8s.namespace.name={{ .Release.Namespace }}
{{- end }}
{{- end -}}

{{/* The ports of the collectors, wherever the values name them. */}}
{{- define "arbiter.collectorPorts" -}}
{{- $env := mergeOverwrite (include "arbiter.env" . | fromYaml) .Values.env }}
{{- $ports := .Values.networkPolicy.collectorPorts | toStrings }}
{{- range list "" "_TRACES" "_METRICS" }}
{{- with get $env (printf "OTEL_EXPORTER_OTLP%s_ENDPOINT" .) }}
{{- $url := urlParse . }}
{{- $usual := ternary "443" "80" (eq $url.scheme "https") }}
{{- $ports = append $ports (regexFind ":[0-9]+$" $url.host | trimPrefix ":" | default $usual) }}
{{- end }}
{{- end }}
{{- $ports | uniq | join " " }}
{{- end -}}

{{/* Each Secret in use, by the name of its folder under /etc/arbiter. */}}
{{- define "arbiter.secrets" -}}
{{- $all := dict "keys" .Values.apiKeys.secretName "tls" .Values.tls.secretName "client-ca" .Values.tls.clientCASecretName }}
{{- range $folder, $secret := $all }}
{{- if $secret }}
{{ $folder }}: {{ $secret | quote }}
{{- end }}
{{- end }}
{{- end -}}

{{/* Prometheus's `job` label, which keeps one release's alerts and graphs apart from another's. */}}
{{- define "arbiter.job" -}}
{{ .Release.Namespace }}/{{ include "arbiter.name" . }}
{{- end -}}
