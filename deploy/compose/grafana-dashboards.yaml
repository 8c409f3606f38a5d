apiVersion: 1
providers:
  - name: Arbiter
    type: file
    options: {path: /etc/grafana/dashboards}
