"""The Compose file, as Compose itself reads it. No container is started."""

import json
from pathlib import Path

import pytest
from processes import ROOT, run


@pytest.fixture(scope="module")
def services():
    config = run("docker-compose", "--file", ROOT / "deploy/compose.yaml", "config", "--format", "json")
    return json.loads(config)["services"]


def test_every_service_is_published_on_loopback_only(services):
    published = {name: {port.get("host_ip") for port in service["ports"]} for name, service in services.items()}
    assert published == {name: {"127.0.0.1"} for name in ("arbiter", "collector", "jaeger", "prometheus", "grafana")}


def test_every_file_that_it_names_is_there(services):
    mounted = [Path(volume["source"]) for service in services.values() for volume in service.get("volumes", [])]
    build = services["arbiter"]["build"]
    assert [file for file in [*mounted, Path(build["context"], build["dockerfile"])] if not file.is_file()] == []
