"""A real Prometheus, on the Compose file's configuration, scrapes servers under load and answers every query."""

import http.client
import json
import re
import secrets
import shutil
import urllib.parse
from contextlib import ExitStack, closing

import pytest
import yaml
from processes import CHART, K6, ROOT, Process, Server, fetch, free_address, run

ALERTS = CHART / "files/alerts.yaml"
RULES = yaml.safe_load(ALERTS.read_text())["groups"][0]["rules"]
ALERT_TESTS = ROOT / "tests/deploy/alerts-test.yaml"
DASHBOARD = json.loads((ROOT / "deploy/dashboard.json").read_text())


class Prometheus(Process):
    def __init__(self, folder, servers):
        config = yaml.safe_load((ROOT / "deploy/compose/prometheus.yaml").read_text())
        config["global"] = {"scrape_interval": "500ms", "evaluation_interval": "1s"}
        config["scrape_configs"][0]["static_configs"] = [{"targets": [server.admin for server in servers]}]
        (folder / "prometheus.yaml").write_text(yaml.dump(config))
        shutil.copy(ALERTS, folder)
        self.address = free_address()
        super().__init__(
            "prometheus",
            f"--config.file={folder}/prometheus.yaml",
            f"--web.listen-address={self.address}",
            f"--storage.tsdb.path={folder}/data",
        )

    def api(self, path, **query):
        return json.loads(fetch(f"http://{self.address}/api/v1/{path}?{urllib.parse.urlencode(query)}"))["data"]

    def query(self, expression):
        expression = expression.replace("$job", "arbiter").replace("$__rate_interval", "5m")
        return self.api("query", query=expression)["result"]


def turn_callers_away(server, key):
    """Spends the key's quota, and then calls while the server's one place for a connection is taken."""

    def status(connection):
        connection.request("GET", "/v1/legal-moves?fen=startpos", headers={"x-api-key": key})
        response = connection.getresponse()
        response.read()
        return response.status

    def connect():
        return closing(http.client.HTTPConnection(server.address, timeout=30))

    server.until("room for a connection", lambda: server.total("arbiter_connections") == 0)
    with connect() as first, connect() as second, connect() as third:
        server.until("a spent quota", lambda: status(first) == 429)
        assert status(second) == 503
        third.request("POST", "/arbiter.v1.RulesService/LegalMoves", headers={"content-type": "application/grpc-web"})
        assert third.getresponse().getheader("grpc-status") == "14"


@pytest.fixture(scope="module")
def scraped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prometheus")
    (folder / "keys").write_text(key := secrets.token_hex())
    limits = {"ARBITER_MAX_CONNECTIONS": "1", "ARBITER_QUOTA": "1", "ARBITER_QUOTA_BURST": "1"}
    with ExitStack() as stack:
        busy = stack.enter_context(Server())
        cramped = stack.enter_context(Server({"ARBITER_API_KEYS_FILE": str(folder / "keys"), **limits}))
        prometheus = stack.enter_context(Prometheus(folder, [busy, cramped]))
        stack.enter_context(K6("soak.js", busy.url, duration_seconds=180, pupils=1000, connections=4))

        def has_seen_refusals_rise():
            turn_callers_away(cramped, key)
            return len(prometheus.query("sum by (reason) (rate(arbiter_refusals_total[5m])) > 0")) == 3

        prometheus.until("three kinds of refusal", has_seen_refusals_rise)
        yield prometheus, [busy, cramped]


def test_promtool_accepts_what_the_server_exposes(scraped):
    for server in scraped[1]:
        text = server.scrape()
        assert "_duration_seconds_bucket" in text
        run("promtool", "check", "metrics", stdin=text)


def test_prometheus_scrapes_every_replica(scraped):
    prometheus, servers = scraped
    up = prometheus.query('up{job="arbiter"} == 1')
    assert {series["metric"]["instance"] for series in up} == {server.admin for server in servers}


def selectors(expression):
    return re.findall(r"\w+\{.*?\}", expression)


@pytest.mark.parametrize("panel", DASHBOARD["panels"], ids=lambda panel: panel["title"])
def test_every_dashboard_query_gives_numbers_and_the_labels_of_its_legend(scraped, panel):
    prometheus = scraped[0]
    for target in panel["targets"]:
        # A misspelt name on one side of an `or` would not empty the whole.
        assert [selector for selector in selectors(target["expr"]) if not prometheus.query(selector)] == []
        result = prometheus.query(target["expr"])
        assert any(series["value"][1] != "NaN" for series in result), target["expr"]
        for label in re.findall(r"\{\{(\w+)\}\}", target.get("legendFormat", "")):
            assert all(label in series["metric"] for series in result)


def test_the_dashboard_finds_the_job(scraped):
    (variable,) = (each for each in DASHBOARD["templating"]["list"] if each["name"] == "job")
    metric, label = re.fullmatch(r"label_values\((\w+), (\w+)\)", variable["query"]).groups()
    assert scraped[0].api(f"label/{label}/values", **{"match[]": metric}) == ["arbiter"]


def test_the_alerts_load_and_read_series_that_exist(scraped):
    prometheus = scraped[0]
    assert len(prometheus.api("rules")["groups"][0]["rules"]) == len(RULES)
    missing = {selector for rule in RULES for selector in selectors(rule["expr"]) if not prometheus.query(selector)}
    # No request is known to cause a panic.
    assert missing == {'arbiter_refusals_total{job="arbiter", reason="INTERNAL"}'}


def test_every_alert_fires_when_it_should_and_only_then():
    run("promtool", "test", "rules", ALERT_TESTS)
    assert [rule["alert"] for rule in RULES if f'alertname="{rule["alert"]}"' not in ALERT_TESTS.read_text()] == []
