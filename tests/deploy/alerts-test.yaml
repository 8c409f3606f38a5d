# For `promtool test rules`. Each test asks for all that is firing, so an alert that fires out of turn fails it too.
rule_files: [../../deploy/helm/arbiter/files/alerts.yaml]

tests:
  - name: illegal moves, long searches, one replica down and one restart wake nobody
    interval: 1m
    input_series:
      - &up {series: 'up{job="arbiter", instance="a"}', values: 1x60}
      - {series: 'up{job="arbiter", instance="b"}', values: 0x60}
      - {series: 'process_start_time_seconds{job="arbiter", instance="a"}', values: 1x9 600x50}
      - {series: 'arbiter_refusals_total{job="arbiter", reason="ILLEGAL_MOVE"}', values: 0+900x60}
      - {series: 'arbiter_refusals_total{job="arbiter", reason="OVERLOADED"}', values: 0+9x60}
      - &grpc_calls {series: 'rpc_server_call_duration_seconds_count{job="arbiter", rpc_system_name="grpc"}', values: 0+500x60}
      - &rest_calls {series: 'http_server_request_duration_seconds_count{job="arbiter", url_scheme="http"}', values: 0+500x60}
      - {series: 'http_server_request_duration_seconds_bucket{job="arbiter", http_route="/v1/apply-move", le="0.05"}', values: 0+500x60}
      - {series: 'http_server_request_duration_seconds_bucket{job="arbiter", http_route="/v1/apply-move", le="1"}', values: 0+500x60}
      - {series: 'http_server_request_duration_seconds_bucket{job="arbiter", http_route="/v1/apply-move", le="+Inf"}', values: 0+500x60}
      - {series: 'http_server_request_duration_seconds_bucket{job="arbiter", http_route="/v1/adjudicate", le="0.05"}', values: 0x60}
      - {series: 'http_server_request_duration_seconds_bucket{job="arbiter", http_route="/v1/adjudicate", le="1"}', values: 0+100x60}
      - {series: 'http_server_request_duration_seconds_bucket{job="arbiter", http_route="/v1/adjudicate", le="+Inf"}', values: 0+100x60}
    promql_expr_test:
      - {expr: &firing 'count by (alertname) (ALERTS{alertstate="firing"})', eval_time: 30m, exp_samples: []}

  - name: every replica fails its scrape, and then none is left
    interval: 1m
    input_series:
      - {series: 'up{job="arbiter", instance="a"}', values: 1x4 0x5 stale}
    promql_expr_test:
      - {expr: *firing, eval_time: 6m, exp_samples: []}
      - {expr: *firing, eval_time: 8m, exp_samples: &down [{labels: '{alertname="ArbiterDown"}', value: 1}]}
      - {expr: *firing, eval_time: 12m, exp_samples: *down}

  - name: two calls in a hundred are turned away
    interval: 1m
    input_series:
      - *up
      - *grpc_calls
      - *rest_calls
      - {series: 'arbiter_refusals_total{job="arbiter", reason="OVERLOADED"}', values: 0+20x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 4m, exp_samples: []}
      - {expr: *firing, eval_time: 10m, exp_samples: [{labels: '{alertname="ArbiterOverloaded"}', value: 1}]}

  - name: the first panic is seen, is forgotten, and the second is seen
    interval: 1m
    input_series:
      - *up
      - {series: 'arbiter_refusals_total{job="arbiter", instance="a", reason="INTERNAL"}', values: _x5 1x34 2x20}
    promql_expr_test:
      - {expr: *firing, eval_time: 6m, exp_samples: &panicked [{labels: '{alertname="ArbiterPanicked"}', value: 1}]}
      - {expr: *firing, eval_time: 30m, exp_samples: []}
      - {expr: *firing, eval_time: 42m, exp_samples: *panicked}

  - name: one move in ten is slow
    interval: 1m
    input_series:
      - *up
      - {series: 'rpc_server_call_duration_seconds_bucket{job="arbiter", rpc_method="arbiter.v1.RulesService/ApplyMove", le="0.05"}', values: 0+90x60}
      - {series: 'rpc_server_call_duration_seconds_bucket{job="arbiter", rpc_method="arbiter.v1.RulesService/ApplyMove", le="1"}', values: 0+100x60}
      - {series: 'rpc_server_call_duration_seconds_bucket{job="arbiter", rpc_method="arbiter.v1.RulesService/ApplyMove", le="+Inf"}', values: 0+100x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 9m, exp_samples: []}
      - {expr: *firing, eval_time: 15m, exp_samples: [{labels: '{alertname="ArbiterSlow"}', value: 1}]}

  - name: a replica restarts again and again
    interval: 1m
    input_series:
      - *up
      - {series: 'process_start_time_seconds{job="arbiter", instance="a"}', values: 1x4 300x4 600x4 900x4}
    promql_expr_test:
      - {expr: *firing, eval_time: 12m, exp_samples: []}
      - {expr: *firing, eval_time: 16m, exp_samples: [{labels: '{alertname="ArbiterRestarting"}', value: 1}]}

  - name: a key stays out of quota
    interval: 1m
    input_series:
      - *up
      - {series: 'arbiter_refusals_total{job="arbiter", reason="QUOTA_EXCEEDED"}', values: 0+5x60}
    promql_expr_test:
      - {expr: *firing, eval_time: 10m, exp_samples: []}
      - {expr: *firing, eval_time: 20m, exp_samples: [{labels: '{alertname="ArbiterQuotaSpent"}', value: 1}]}
