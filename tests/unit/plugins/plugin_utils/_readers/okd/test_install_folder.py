import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.okd.configs import read_config
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.okd.nodes import release
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.paths import read_paths
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from lab import wait_for
from lab.hosts import make_key
from support.diagnosing import diagnose_paths, ids
from support.install_files import CREDENTIAL, PULL_SECRET, InstallerRun, agent_config, install_config, installer_log

pytestmark = pytest.mark.needs("ssh")
STATE, LOG = ".openshift_install_state.json", ".openshift_install.log"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    (folder / ".ssh").mkdir()
    make_key(folder / ".ssh/okd")
    return folder


@pytest.fixture(autouse=True)
def config(home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    return install_config((home / ".ssh/okd.pub").read_text())


@pytest.fixture
def examine(tmp_path):
    def run(files):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return diagnose_paths(tmp_path)

    return run


def only(diagnosis):
    (finding,) = diagnosis.findings
    return finding


@pytest.mark.parametrize(
    "save", [str.encode, lambda text: f"# Кластер\n{text}".replace("\n", "\r\n").encode("utf-8-sig")]
)
def test_files_that_agree_give_nothing(examine, config, save):
    diagnosis = examine({"install-config.yaml": save(config), "agent-config.yaml": save(agent_config())})
    assert (diagnosis.findings, diagnosis.skipped) == ((), ())
    assert "install folder" in {item.kind for item in diagnosis.examined}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("replicas: 3", "replicas: 1", "lists 3 master hosts, but install-config.yaml asks for 1"),
        ("rendezvousIP: 10.0.7.10", "rendezvousIP: 10.0.7.99", "10.0.7.99 is no host's address"),
        ("rendezvousIP: 10.0.7.10", "rendezvousIP: 10.0.7.300", "10.0.7.300 is no IP address"),
        ("master-0\n    role: master", "master-0\n    role: worker", "rendezvousIP belongs to master-0, a worker"),
        ("role: master", "role: control", "has the role control"),
        ("07:11", "07:10", "52:54:00:00:07:10 is used twice"),
        ("07:11", "07", "52:54:00:00:07 is no MAC address"),
        ("macAddress:", "mac:", "has no interface with a MAC address"),
        ("ip: 10.0.7.12", "ip: 10.0.8.12", "does not hold 10.0.8.12"),
        ("10.128.0.0/14", "10.0.0.0/14", "overlaps clusterNetwork"),
        ("172.30.0.0/16", "172.30.0/16", "is not a network's address"),
        ("baseDomain: lab.test", "baseDomain: Lab_test", "not a lower-case DNS name"),
        ("baseDomain: lab.test", "basedomain: lab.test", "baseDomain is missing"),
        ("none: {}", "baremetal: {}", "needs apiVIPs"),
        ("none: {}", "baremetal: {apiVIP: 10.0.7.11, ingressVIPs: [10.0.7.5]}", "VIP 10.0.7.11 is a host's address"),
        ("OVNKubernetes", "OpenShiftSDN", "needs OVNKubernetes"),
        ("  name: master", "\tname: master", "cannot be parsed"),
    ],
)
def test_each_fault_is_named(examine, config, old, new, words):
    files = {"install-config.yaml": config, "agent-config.yaml": agent_config()}
    finding = only(examine({name: text.replace(old, new) for name, text in files.items()}))
    assert (finding.id, finding.severity) == ("install-config-invalid", "blocker")
    assert words in finding.summary


def test_a_host_on_dhcp_may_have_a_static_address_elsewhere(examine, config):
    agent = agent_config().replace("dhcp: false", "dhcp: true").replace("- ip: 10.0.7.", "- ip: 192.168.9.")
    assert not examine({"install-config.yaml": config, "agent-config.yaml": agent}).findings


@pytest.mark.parametrize(
    ("secret", "words"),
    [
        (f"'{PULL_SECRET[:-1]}'", "is not JSON"),
        (PULL_SECRET, "is not in quotes"),
        ("''", "is missing"),
        ("'{}'", "lists no registry"),
        ("""'{"auths": {"quay.io": {}}}'""", "no `auth` for quay.io"),
        ("""'{"auths": {"fake": {"auth": "bar"}}}'""", "not base64"),
    ],
)
def test_a_bad_pull_secret_is_found_and_not_shown(examine, config, secret, words):
    diagnosis = examine({"install-config.yaml": config.replace(f"'{PULL_SECRET}'", secret)})
    assert (only(diagnosis).id, only(diagnosis).evidence[0].line) == ("pull-secret-invalid", 22)
    assert words in only(diagnosis).summary
    assert CREDENTIAL not in repr(diagnosis)


def test_a_parse_error_does_not_show_the_secret(examine, config):
    diagnosis = examine({"install-config.yaml": config.replace(f"'{PULL_SECRET}'", f'"{PULL_SECRET}"')})
    assert (only(diagnosis).id, only(diagnosis).evidence[0].line) == ("install-config-invalid", 22)
    assert CREDENTIAL[:8] not in repr(diagnosis)


@pytest.mark.parametrize(("version", "found"), [("4.18.1", {"pull-secret-invalid"}), ("4.18.0-okd-scos.9", set())])
def test_the_placeholder_opens_only_okd(examine, config, version, found):
    assert ids(examine({"install-config.yaml": config, LOG: installer_log(version)})) == found


def test_a_key_counts_only_when_its_private_half_is_held(examine, home, tmp_path_factory, monkeypatch):
    key = make_key(tmp_path_factory.mktemp("key") / "other")
    public = key.with_suffix(".pub").read_text()
    (home / ".ssh/other.pub").write_text(public)
    finding = only(examine({"install-config.yaml": install_config(public)}))
    assert (finding.id, finding.severity) == ("ssh-key-rejected", "warning")

    socket = key.with_name("agent")
    monkeypatch.setenv("SSH_AUTH_SOCK", str(socket))
    with subprocess.Popen(["ssh-agent", "-D", "-a", socket], stdout=subprocess.DEVNULL) as agent:
        try:
            wait_for("the agent", lambda: subprocess.run(["ssh-add", "-q", key], check=False).returncode == 0)
            assert not examine({}).findings
        finally:
            agent.terminate()


def test_a_path_in_place_of_the_key_is_found(examine):
    assert "holds no public key" in only(examine({"install-config.yaml": install_config("~/.ssh/okd.pub")})).summary


def made(run, config):
    return {"bootstrap.ign": run.bootstrap(), "master.ign": run.pointer(), STATE: run.state(config)}


@pytest.mark.parametrize(("hours", "severities"), [(1, []), (13, ["warning"]), (25, ["blocker"])])
def test_ignition_files_age(examine, config, hours, severities):
    findings = examine(made(InstallerRun(hours), config)).findings
    assert [(f.id, f.severity) for f in findings] == [("ignition-cert-expired", severity) for severity in severities]


def test_expiry_after_the_bootstrap_is_only_information(examine, config):
    log = installer_log("4.19.0-okd-scos.1", "Consuming Install Config from target directory", "Install complete!")
    assert only(examine(made(InstallerRun(900), config) | {LOG: log})).severity == "info"
    assert only(examine({LOG: log + "Consuming Install Config from target directory\n"})).severity == "blocker"


def test_a_file_from_another_run_is_named(examine, config):
    finding = only(examine(made(InstallerRun(), config) | {"worker.ign": InstallerRun().pointer("worker")}))
    assert (finding.id, finding.subject.rpartition("/")[2]) == ("ignition-ca-mismatch", "worker.ign")


def test_hidden_state_explains_old_certificates(examine, config):
    stale, expired = examine({"install-config.yaml": config, STATE: InstallerRun(72).state(config)}).findings
    assert (stale.id, expired.id, expired.caused_by) == ("install-state-stale", "ignition-cert-expired", (stale.id,))


def test_a_copy_of_the_config_beside_its_outputs_is_not_stale(examine, config):
    assert not examine(made(InstallerRun(), config) | {"install-config.yaml": config}).findings


def test_the_consumed_config_and_the_release_come_from_the_state(examine, config, tmp_path):
    finding = only(examine(made(InstallerRun(), config.replace(PULL_SECRET, "{}"))))
    assert (finding.id, finding.subject.rpartition("/")[2]) == ("pull-secret-invalid", f"{STATE}!install-config.yaml")
    reading = new_reading()
    read_paths([str(tmp_path)], reading)
    assert release(reading.evidence).version == (4, 20)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("bootstrap.ign", '{"ignition": {"ver', "cut short"),
        ("master.ign", '{"ignition": 5}', "no Ignition config"),
        (STATE, "[]", "no JSON object"),
        ("agent-config.yaml", "$ANSIBLE_VAULT;1.1;AES256\n3030", "Vault"),
    ],
)
def test_an_unreadable_file_is_skipped_and_the_rest_is_read(examine, config, name, content, words):
    diagnosis = examine({name: content, "install-config.yaml": config.replace(PULL_SECRET, "{}")})
    assert ids(diagnosis) == {"pull-secret-invalid"}
    assert [words in skipped.reason for skipped in diagnosis.skipped] == [True]


def test_a_log_that_quotes_a_config_stays_a_log(examine, config):
    assert ids(examine({"notes.txt": f"{config}\nCPU ISA level is lower than required\n"})) == {"cpu-level-too-low"}


@given(st.data())
def test_any_damage_to_the_configs_gives_findings_or_nothing(data):
    reading = new_reading()
    for name, text in (("install-config.yaml", install_config()), ("agent-config.yaml", agent_config())):
        lines = text.splitlines()
        index = data.draw(st.integers(0, len(lines) - 1))
        value = data.draw(st.sampled_from(["", "[]", "{}", "[[1]]", "-1", "::1", "²", "[{a: b}]", "\0"]))
        lines[index] = f"{lines[index].partition(':')[0]}: {value}"
        read_config(".", name, "\n".join(lines), reading)
    assert ids(diagnose(reading.evidence)) <= {"install-config-invalid", "pull-secret-invalid", "ssh-key-rejected"}
