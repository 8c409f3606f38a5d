global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: arbiter
    static_configs:
      - targets: ["arbiter:9464"]
