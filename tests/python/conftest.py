import subprocess
from contextlib import ExitStack

import pytest
from processes import Server


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def stack():
    """Stops a test's processes, however the test ends."""
    with ExitStack() as processes:
        yield processes


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A folder with a self-signed tls.crt and tls.key for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("certificate")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout tls.key -out tls.crt"
    names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
    subprocess.run(f"{command} {names}".split(), cwd=folder, check=True, capture_output=True)
    return folder
