{{- range $port, $ingress := .Values.ingress }}
{{- if $ingress.enabled }}
{{- $host := required (printf "ingress.%s.host is needed" $port) $ingress.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "arbiter.name" $ }}-{{ $port }}
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "arbiter.labels" $ | nindent 4 }}
  {{- with $ingress.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- with $ingress.tlsSecretName }}
  tls:
    - hosts: [{{ $host | quote }}]
      secretName: {{ . | quote }}
  {{- end }}
  rules:
    - host: {{ $host | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "arbiter.name" $ }}
                port: {name: {{ $port }}}
{{- end }}
{{- end }}
