# An illegal move is the service working, so nothing here fires on a caller's mistake.
groups:
  - name: arbiter
    rules:
      - alert: ArbiterDown
        expr: absent(up{job="arbiter"}) or max by (job) (up{job="arbiter"}) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica of Arbiter can be scraped.
          description: A replica that cannot start names the setting at fault in its last log line.

      - alert: ArbiterOverloaded
        expr: |
          sum by (job) (rate(arbiter_refusals_total{job="arbiter", reason="OVERLOADED"}[5m]))
          /
          sum by (job) (
            rate(rpc_server_call_duration_seconds_count{job="arbiter"}[5m])
            or rate(http_server_request_duration_seconds_count{job="arbiter"}[5m])
          ) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Arbiter turns away {{ $value | humanizePercentage }} of its calls for lack of room.
          description: Add replicas. If CPU is low, compare connections, calls in flight and buffers with their limits.

      # A series appears with its first count, which `increase` cannot see. The second half catches that one.
      - alert: ArbiterPanicked
        expr: |
          increase(arbiter_refusals_total{job="arbiter", reason="INTERNAL"}[15m]) > 0
          or (
            arbiter_refusals_total{job="arbiter", reason="INTERNAL"}
            unless last_over_time(arbiter_refusals_total{job="arbiter", reason="INTERNAL"}[1h] offset 15m)
          )
        labels: {severity: warning}
        annotations:
          summary: A call panicked on {{ $labels.instance }}.
          description: This is a bug in Arbiter. The log line "a call panicked" says where.

      # Searches, files and streams are long by nature, so only the calls of ordinary play count.
      - alert: ArbiterSlow
        expr: |
          histogram_quantile(0.99, sum by (job, le) (
            rate(rpc_server_call_duration_seconds_bucket{job="arbiter", rpc_method=~".*/(LegalMoves|ApplyMove|GameStatus)"}[5m])
            or rate(http_server_request_duration_seconds_bucket{job="arbiter", http_route=~"/v1/(legal-moves|apply-move|game-status)"}[5m])
          )) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One move in a hundred takes Arbiter more than 50 ms.
          description: Look for CPU throttling, a crowded node, or callers that are slow to send their requests.

      - alert: ArbiterRestarting
        expr: changes(process_start_time_seconds{job="arbiter"}[30m]) > 2
        labels: {severity: warning}
        annotations:
          summary: Arbiter keeps restarting on {{ $labels.instance }}.
          description: See whether it was killed for memory, and whether its limits fit the memory that it may use.

      - alert: ArbiterQuotaSpent
        expr: sum by (job) (rate(arbiter_refusals_total{job="arbiter", reason="QUOTA_EXCEEDED"}[5m])) > 0
        for: 15m
        labels: {severity: info}
        annotations:
          summary: A key keeps running out of quota.
          description: Raise ARBITER_QUOTA, or ask the key's owner to slow down.
