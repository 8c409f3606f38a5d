"""The Helm chart, against a real kube-apiserver and the real server. No kubelet runs, so no pod does."""

import secrets
import shutil
import ssl
import urllib.error
import urllib.request
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml
from processes import CHART, ROOT, Process, Server, fetch, free_address, run

EVERYTHING = ("--values", ROOT / "tests/deploy/everything.yaml")
RESTRICTED = """
apiVersion: v1
kind: Namespace
metadata: {name: chess, labels: {pod-security.kubernetes.io/enforce: restricted}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: chess}
"""


def render(*options):
    return list(yaml.safe_load_all(run("helm", "template", "rules", CHART, "--namespace", "chess", *options)))


def only(kind, objects):
    (found,) = (each for each in objects if each["kind"] == kind)
    return found


def pod_of(objects):
    template = only("Deployment", objects)["spec"]["template"]
    return {**template, "apiVersion": "v1", "kind": "Pod", "metadata": {**template["metadata"], "name": "replica"}}


@pytest.fixture(scope="module")
def dry_run(certificate, tmp_path_factory):
    """Submits objects to an API server, in a namespace that enforces the restricted Pod Security profile."""
    folder, token = tmp_path_factory.mktemp("kubernetes"), secrets.token_hex()
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    (folder / "kubeconfig").touch()
    store, peers, api = f"http://{free_address()}", f"http://{free_address()}", free_address()
    crt, key = certificate / "tls.crt", certificate / "tls.key"
    etcd = (
        f"--listen-client-urls={store} --advertise-client-urls={store} --listen-peer-urls={peers}",
        f"--initial-advertise-peer-urls={peers} --initial-cluster=default={peers} --unsafe-no-fsync",
    )
    apiserver = (
        f"--etcd-servers={store} --bind-address=127.0.0.1 --secure-port={api.split(':')[1]}",
        "--advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=10.0.0.0/24",
        f"--tls-cert-file={crt} --tls-private-key-file={key} --token-auth-file={folder}/tokens.csv",
        f"--service-account-issuer=test --service-account-key-file={crt} --service-account-signing-key-file={key}",
    )
    access = f"--kubeconfig={folder}/kubeconfig --server=https://{api} --certificate-authority={crt} --token={token}"

    def kubectl(*arguments, stdin=None):
        return run("kubectl", *access.split(), f"--cache-dir={folder}", "--namespace=chess", *arguments, stdin=stdin)

    def is_ready():
        try:
            return kubectl("get", "--raw=/readyz")
        except AssertionError:
            return None

    def submit(objects):
        strictly = "--dry-run=server", "--validate=strict", "--warnings-as-errors"
        return kubectl("create", *strictly, "--filename=-", "--output=name", stdin=yaml.dump_all(objects)).split()

    with ExitStack() as stack:
        stack.enter_context(Process("etcd", *" ".join(etcd).split()))
        stack.enter_context(Process("kube-apiserver", *" ".join(apiserver).split())).until("the API", is_ready)
        kubectl("create", "--filename=-", stdin=RESTRICTED)
        yield submit


def test_helm_lint_passes():
    run("helm", "lint", "--strict", CHART, *EVERYTHING)


@pytest.mark.parametrize(
    ("options", "optional"),
    [
        ((), ["horizontalpodautoscaler", "poddisruptionbudget"]),
        (("--set", "autoscaling.enabled=false,disruptionBudget.enabled=false"), []),
        (EVERYTHING, ["horizontalpodautoscaler", "poddisruptionbudget", "ingress", "ingress", "networkpolicy"]),
    ],
    ids=["defaults", "least", "everything"],
)
def test_the_api_server_accepts_the_objects_and_their_pod(dry_run, options, optional):
    objects = [each for each in render(*options) if not each["apiVersion"].startswith("monitoring.coreos.com")]
    # The profile is enforced on pods, and there is no controller here to make one of the Deployment.
    kinds = [name.split("/")[0].split(".")[0] for name in dry_run([*objects, pod_of(objects)])]
    assert sorted(kinds) == sorted(["deployment", "pod", "service", "service", *optional])


def test_the_profile_is_really_enforced(dry_run):
    pod = pod_of(render())
    del pod["spec"]["containers"][0]["securityContext"]["capabilities"]
    with pytest.raises(AssertionError, match='violates PodSecurity "restricted'):
        dry_run([pod])


def test_the_server_runs_on_the_charts_settings_and_secrets(stack, certificate, tmp_path):
    pod = pod_of(render(*EVERYTHING, "--set", f"otlp.endpoint=http://{free_address()}"))["spec"]
    (container,) = pod["containers"]
    (tmp_path / "keys").write_text(key := secrets.token_hex())
    crt = certificate / "tls.crt"
    files = {
        "keys": {"keys": tmp_path / "keys"},
        "tls": {"tls.crt": crt, "tls.key": certificate / "tls.key"},
        "authority": {"ca.crt": crt},
    }
    secret_of = {volume["name"]: volume["secret"]["secretName"] for volume in pod["volumes"]}
    for mount in container["volumeMounts"]:
        (folder := Path(f"{tmp_path}{mount['mountPath']}")).mkdir(parents=True)
        for name, file in files[secret_of[mount["name"]]].items():
            shutil.copy(file, folder / name)
    env = {each["name"]: each.get("value", "").replace("/etc/", f"{tmp_path}/etc/") for each in container["env"]}

    server = stack.enter_context(Server(env))
    known = run(server.child.args[0], "--help")
    assert [name for name in env if name.startswith("ARBITER_") and f"{name}=" not in known] == []
    for probe in "readinessProbe", "livenessProbe":
        assert fetch(f"http://{server.admin}{container[probe]['httpGet']['path']}") == "ok\n"

    tls = ssl.create_default_context(cafile=crt)
    call = urllib.request.Request(f"https://{server.address}/v1/legal-moves?fen=startpos")
    with pytest.raises(OSError, match=r"CERTIFICATE_REQUIRED|EOF|reset|Broken pipe"):
        urllib.request.urlopen(call, context=tls)
    tls.load_cert_chain(crt, certificate / "tls.key")
    with pytest.raises(urllib.error.HTTPError, match="401"):
        urllib.request.urlopen(call, context=tls)
    call.add_header("x-api-key", key)
    assert urllib.request.urlopen(call, context=tls).status == 200


def test_the_server_listens_on_ipv6_too():
    (container,) = pod_of(render())["spec"]["containers"]
    env = {each["name"]: each.get("value") for each in container["env"]}
    assert (env["ARBITER_LISTEN"], env["ARBITER_METRICS_LISTEN"]) == ("[::]:8080", "[::]:9464")


@pytest.mark.parametrize(
    ("settings", "ports"),
    [
        ("workers=2", []),
        ("otlp.endpoint=http://collector:4317", [53, 53, 4317]),
        ("env.OTEL_EXPORTER_OTLP_ENDPOINT=https://collector", [53, 53, 443]),
        ("otlp.endpoint=http://a:4317,env.OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=http://b:4318/v1", [53, 53, 4317, 4318]),
        ("networkPolicy.collectorPorts={4318}", [53, 53, 4318]),
    ],
)
def test_the_network_policy_lets_telemetry_out_however_the_collector_is_set(settings, ports):
    policy = only("NetworkPolicy", render("--set", f"networkPolicy.enabled=true,{settings}"))["spec"]
    assert [each["port"] for rule in policy.get("egress", []) for each in rule["ports"]] == ports


def test_long_numbers_stay_as_they_were_written():
    (container,) = pod_of(render(*EVERYTHING))["spec"]["containers"]
    assert container["image"] == "example.org/arbiter:20270102"
    assert {"name": "ARBITER_QUOTA", "value": "1000000"} in container["env"]


def test_a_pod_is_not_killed_while_it_drains():
    pod = pod_of(render("--set", "drain.delaySeconds=40,drain.timeoutSeconds=60"))
    assert pod["spec"]["terminationGracePeriodSeconds"] > 100


def test_the_alerts_watch_the_job_that_the_monitor_scrapes(tmp_path):
    objects = render(*EVERYTHING)
    monitor = only("ServiceMonitor", objects)["spec"]
    (endpoint,) = monitor["endpoints"]
    scraped = [
        service["metadata"]["name"]
        for service in objects
        if service["kind"] == "Service"
        and monitor["selector"]["matchLabels"].items() <= service["metadata"]["labels"].items()
        and any(port["name"] == endpoint["port"] for port in service["spec"]["ports"])
    ]
    assert scraped == ["rules-arbiter-headless"]

    rules = only("PrometheusRule", objects)["spec"]
    (tmp_path / "rules.yaml").write_text(yaml.dump(rules))
    run("promtool", "check", "rules", tmp_path / "rules.yaml")
    job = f'job="{endpoint["relabelings"][0]["replacement"]}"'
    for rule in rules["groups"][0]["rules"]:
        assert rule["expr"].count(job) == rule["expr"].count("{") > 0


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ("apiKeys.secret=keys", "secret"),
        ("workers=0", "workers"),
        ("otlp.endpoint=collector:4317", "endpoint"),
        ("ingress.http.enabled=true", "ingress.http.host"),
        ("tls.clientCASecretName=authority", "needs tls.secretName"),
    ],
)
def test_a_mistaken_value_is_refused_by_name(setting, named):
    with pytest.raises(AssertionError, match=named):
        render("--set", setting)
