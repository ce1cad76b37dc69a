# SPDX-License-Identifier: GPL-3.0-or-later
"""Where an output stopped, with no rule at all."""

import json
from random import Random

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.failures import REASON_LENGTH, Failure
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.signature_index import SignatureIndex
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.signatures import Signature
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.contract import Reading
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.text.scan import scan_text
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.failures import MAX_FAILURES, folded
from support.diagnosing import diagnose_paths


def failures(text, **options):
    reading = Reading(SignatureIndex.of([]))
    scan_text("log", text, reading, **options)
    return folded(reading.evidence.of(Failure))


def told(text, **options):
    return [(one.step, one.reason) for one in failures(text, **options)]


def fatal(host="n1", **result):
    return f"fatal: [{host}]: FAILED! => {json.dumps(result)}\n"


def journal(*entries, start=0, step=1):
    seconds = range(start, start + step * len(entries), step)
    clocks = (f"{9 + second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}" for second in seconds)
    return "".join(f"Mar 03 {clock} n1 {entry}\n" for clock, entry in zip(clocks, entries, strict=True))


TASK = "TASK [app : Load] ******\n"
LOAD = "app : Load"
BOOM = "loader: cannot open /srv/a.db"
RECAP = "PLAY RECAP ****\nn1 : ok=3 changed=0 unreachable=0 failed={} skipped=0 rescued={} ignored=0\n"
PREFLIGHT = (
    "[preflight] Running pre-flight checks\n\t[WARNING Swap]: swap is on\n"
    "error execution phase preflight: [preflight] Some fatal errors occurred:\n"
    "\t[ERROR Port-2379]: Port 2379 is in use\n\t[ERROR Mem]: too little\n"
    "[preflight] If you know what you are doing, you can make a check non-fatal with `--ignore-preflight-errors=...`\n"
    "To see the stack trace of this error execute with --v=5 or higher\n"
)
CHECKS = "[ERROR Port-2379]: Port 2379 is in use [ERROR Mem]: too little"
BOX = (
    "╷\n│ Warning: Old argument\n│ \n│ It cannot be used for long.\n╵\n"
    "╷\n│ Error: creating disk\n│ \n│   with module.a.x_disk.d[0],\n"
    '│   on a/main.tf line 3, in resource "x_disk" "d":\n│    3: resource "x_disk" "d" {\n│ \n│ pool is\n│ offline\n╵\n'
)
CURL = "curl: (56) Received HTTP code 403 from proxy after CONNECT"
CHATTER = ["crio[7]: level=info msg=Checking"] * 500
CRASH = (
    'kubelet[9]: E0303 09:00:00.000001 9 a.go:1] "Probe failed"',
    'kubelet[9]: E0303 09:00:00.000002 9 run.go:7] "command failed" err="no cgroup"',
    "crio[7]: level=error msg=unrelated",
    "systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE",
    "systemd[1]: kubelet.service: Failed with result 'exit-code'.",
)
CRASHED = ("kubelet.service", '"command failed" err="no cgroup"')
RESTART = (
    "systemd[1]: kubelet.service: Scheduled restart job, restart counter is at 4.",
    "systemd[1]: Started kubelet.",
)
RUNNING = "kubelet[11]: I0303 09:00:00.000001 11 a.go:1] Syncing"
REFUSED = "kubelet[9]: E0303 09:00:00.000001 9 a.go:1] dial 192.0.2.1: refused"


@pytest.mark.parametrize(
    "result",
    [
        fatal(msg="non-zero return code", rc=1, stderr=BOOM, cmd="load --fail"),
        fatal(msg="non-zero return code", rc=1, stderr="", stdout=f"Loading\n\n{BOOM}"),
        fatal(msg="MODULE FAILURE", module_stderr="Shared connection to n1 closed.\r\n", module_stdout=BOOM),
        f"fatal: [n1]: FAILED! => {json.dumps({'invocation': {'msg': 'x'}, 'stderr': BOOM}, indent=4)}\n",
        f"fatal: [n1]: FAILED! => \n    msg: non-zero return code\n    stderr: |-\n        {BOOM}\n",
        f"fatal: [n1]: FAILED! => changed=true \n  cmd:\n  - load\n  stderr: '{BOOM}'\n",
        f'fatal: [n1]: FAILED! => {{\n    "rc": 1\n}}\n\nSTDERR:\n\n{BOOM}\n\nMSG:\n\nnon-zero return code\n',
        f'failed: [n1] (item=a) => {{"item": "a", "msg": "{BOOM}"}}\nok: [n1] => (item=b)\n',
        f'fatal: [n1 -> n2]: UNREACHABLE! => {{"msg": "{BOOM}", "unreachable": true}}\n',
        f'fatal: [n1]: FAILED! => {{"rc": 1, "stderr": "{BOOM}", "stderr_lines": ["load',
        'fatal: [n1]: FAILED! => {"rc": 1,\n"stderr": "loader: cannot\nopen /srv/a.db"}\n',
        f'[10:00:01] fatal: [n1]: FAILED! => {{\n[10:00:01]     "msg": "{BOOM}"\n[10:00:02] }}\n',
        f"[ERROR]: Task failed: Module failed: {BOOM}\nOrigin: /p.yml:3:7\n\n" + fatal(msg=BOOM),
        "FAILED - RETRYING: [n1]: Load (1 retries left).\n" + fatal(attempts=2, msg=BOOM),
    ],
)
def test_each_form_of_a_result_gives_the_task_the_host_and_the_reason(result):
    assert [(one.step, one.host, one.reason, one.is_final) for one in failures(TASK + result)] == [
        (LOAD, "n1", BOOM, True)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"n1 | FAILED | rc=1 >>\n{BOOM}non-zero return code\n", [(None, BOOM)]),
        (f'n1 | UNREACHABLE! => {{\n    "msg": "{BOOM}"\n}}\n', [(None, BOOM)]),
        (TASK + fatal(assertion="a > 1", msg="Assertion failed"), [(LOAD, "Assertion failed: a > 1")]),
        ("ERROR! the role 'db' was not found\n", [(None, "the role 'db' was not found")]),
        ("[ERROR]: no module 'x.y'\nOrigin: /p.yml:3:7\n\n3 - x.y:\n", [(None, "no module 'x.y'")]),
        (PREFLIGHT, [("kubeadm phase preflight", CHECKS)]),
        (TASK + fatal(msg="non-zero return code", stderr=PREFLIGHT), [(LOAD, CHECKS)]),
        (json.dumps({"stderr": PREFLIGHT, "stdout": ""})[30:], [("kubeadm phase preflight", CHECKS)]),
        (BOX, [("module.a.x_disk.d[0]", "creating disk: pool is offline")]),
        ("x.y: Creating...\n" * 900 + BOX, [("module.a.x_disk.d[0]", "creating disk: pool is offline")]),
        ('Error: no pool\n\n  on m.tf line 1, in data "x_pool" "p":\n   1: data {\n', [("data.x_pool.p", "no pool")]),
        (
            "ERROR Cluster operator dns Degraded is True with Down: no pod runs\n"
            "INFO Cluster operator insights Disabled is False with AsExpected: no error\n"
            "FATAL failed to initialize the cluster: timed out waiting for the condition\n",
            [
                ("operator dns", "Degraded is True: no pod runs"),
                (
                    "openshift-install: cluster initialization",
                    "failed to initialize the cluster: timed out waiting for the condition",
                ),
            ],
        ),
        (
            "dns   4.15.0   False   True   False   3m   no pod runs\netcd   4.15.0   True   False   False   3m\n",
            [("operator dns", "no pod runs")],
        ),
        (
            "- message: no pod\n    runs\n  status: 'True'\n  type: Degraded\n",
            [("condition Degraded", "Degraded is True: no pod runs")],
        ),
        (
            'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    go()\nKeyError: 7\n',
            [(None, "KeyError: 7")],
        ),
        ("panic: bad page\n\ngoroutine 1 [running]:\nmain.main()\n", [(None, "panic: bad page")]),
        (
            '{"level":"fatal","msg":"cannot start","error":"bad wal","stacktrace":"a"}\n',
            [(None, "cannot start: bad wal")],
        ),
        (
            "Reading...\nE: Unable to locate package a\nE: No packages found\n",
            [("apt", "E: Unable to locate package a E: No packages found")],
        ),
        (
            "No match for argument: a\nError: Unable to find a match: a\n",
            [("dnf", "Error: Unable to find a match: a No match for argument: a")],
        ),
        ("to pull: the tag\ncannot be resolved at quay.io\n", [(None, "cannot be resolved at quay.io")]),
        (journal(*CRASH, *RESTART, RUNNING)[len(journal(CRASH[0])) :].replace("level=error", "level=info"), [CRASHED]),
        (journal(*CHATTER, *CRASH, *CHATTER * 40), [CRASHED]),
        (journal(*CHATTER, *[REFUSED, CHATTER[0]] * 9, step=5), [("kubelet", "dial 192.0.2.1: refused")]),
        ("step\n" * 900 + "Error: no chart\n", [(None, "Error: no chart")]),
        (f"{CURL}\n", [(None, CURL)]),
        ("step\n" * 900 + f"{CURL}\n", [(None, CURL)]),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_the_structure_of_each_program(text, expected):
    assert told(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        TASK + fatal(msg=BOOM) + "...ignoring\n",
        TASK + f"[ERROR]: Task failed: {BOOM}\n" + fatal(msg=BOOM) + "...ignoring\n",
        TASK + fatal(msg=BOOM) + "TASK [Mend] ***\nok: [n1]\n",
        TASK + fatal(msg=BOOM) + RECAP.format(0, 1),
        TASK + "FAILED - RETRYING: [n1]: Load (1 retries left).\nok: [n1]\n",
        TASK + f'ok: [n1] => {{\n    "msg": "{BOOM}"\n}}\n',
        BOX + "Apply complete! Resources: 1 added\n",
        PREFLIGHT + "Your Kubernetes control-plane has initialized successfully!\n",
        'level=debug msg="Still waiting for the Kubernetes API: refused"\nlevel=info msg="API v1.28.2 up"\n',
        "W0303 09:00:00.000001 9 a.go:1] cannot read the hints\n",
        "- message: no error was seen\n  status: 'False'\n  type: Degraded\n",
        journal(REFUSED, "kubelet[9]: I0303 09:00:00.000001 9 a.go:1] Successfully registered node"),
        journal(*[REFUSED] * 30, *CHATTER[:200]),
        journal(*CRASH, *RESTART, *CHATTER * 40, RUNNING),
        journal(*CHATTER, *CRASH).replace("kubelet", "dnf-makecache"),
        "Yesterday my install failed and I cannot see why.\n",
        "Copyright (c) 2020 Someone\nThe authors are not liable for any error: none.\n",
        'def load():\n    if not db:\n        raise OSError("cannot open: no such file")\n',
        "failurePolicy: Fail\ntimeout: 30\nerrors: 0\n",
    ],
    ids=lambda text: text[-30:],
)
def test_what_did_not_stop_a_run_is_no_failure(text):
    assert told(text) == []


def test_a_rescued_failure_stays_only_when_the_rescue_gives_up():
    rescued = TASK + fatal(rc=1, stderr=BOOM) + "TASK [Look] ***\nok: [n1]\nTASK [Next] ***\n"
    assert told(rescued + fatal(rc=2, stderr="Error: other") + RECAP.format(1, 1)) == [("Next", "Error: other")]
    assert told(rescued + fatal(changed=False, msg="No luck") + RECAP.format(1, 1)) == [
        (LOAD, BOOM),
        ("Next", "No luck"),
    ]


def test_hosts_are_folded_and_the_list_is_bounded():
    same = "".join(fatal(f"n{n}", msg=f"n{n} cannot reach 192.0.2.{n}") for n in range(1, 4))
    assert [(one.line, one.hosts) for one in failures(TASK + same)] == [(2, ("n1", "n2", "n3"))]
    assert len(failures(TASK + "".join(fatal(f"n{n}", msg=f"code {n}") for n in range(900)))) == MAX_FAILURES


def test_a_long_reason_keeps_its_start_and_its_root_and_no_secret():
    chain = "".join(f"wrapping layer {n}: " for n in range(900))
    (one,) = failures(f"Error: sync: {chain}password={'Zq9' * 9} open /a: permission denied\n")
    assert one.reason.startswith("Error: sync: ") and one.reason.endswith("open /a: permission denied")
    assert REASON_LENGTH - 40 < len(one.reason) <= REASON_LENGTH
    assert len(one.text) <= 8000 and "Zq9" not in one.reason + one.text


def test_rules_search_a_failure_without_its_warnings_and_its_command():
    signatures = [Signature(word, (word,), in_failure=True) for word in ("Port 2379", "swap is on", "--dry")]
    reading = Reading(SignatureIndex.of(signatures))
    scan_text("log", TASK + fatal(cmd="kubeadm --dry", stderr=PREFLIGHT), reading)
    assert [(hit.key, hit.task, hit.subject) for hit in reading.evidence.hits(*signatures)] == [
        ("Port 2379", LOAD, "n1")
    ]


def test_one_error_counts_in_a_paste_and_not_in_a_live_journal_or_a_folder_of_logs(tmp_path):
    text = journal(REFUSED, *CHATTER[:20])
    assert [one.is_final for one in failures(text)] == [False]
    assert failures(text, live_host="n1") == ()
    (tmp_path / "kubelet.log").write_text(text)
    assert diagnose_paths(tmp_path).failures == ()


@pytest.mark.parametrize(
    ("line", "reasons"),
    [
        ("stderr F E0303 09:00:00.000001 1 a.go:1] error retrieving resource lock a/b: leases is forbidden", []),
        ("stdout F [ERROR] plugin/errors: 2 41.77. HINFO: read udp 192.0.2.9:4100->192.0.2.1:53: i/o timeout", []),
        ("stderr F 2025/03/03 09:00:00 http: TLS handshake error from 192.0.2.1:4100: EOF", []),
        (f"stderr F F0303 09:00:00.000001 1 a.go:1] {BOOM}", [BOOM]),
        (f"stderr F {BOOM}", [BOOM]),
    ],
)
def test_the_log_of_a_pod_is_no_paste_and_only_its_last_words_count(tmp_path, line, reasons):
    path = tmp_path / "var/log/pods/shop_web-1_0a1b/web/0.log"
    path.parent.mkdir(parents=True)
    path.write_text(f"2025-03-03T09:00:00.1Z {line}\n")
    assert [one.reason for one in diagnose_paths(path).failures] == reasons


@pytest.mark.parametrize("indent", [4, None])
def test_the_document_of_the_json_callback(indent):
    """As ansible.posix.json writes it. Only the statistics tell an ignored failure from one that stopped a host."""
    duration = {"start": "2025-03-03T09:00:00Z", "end": "2025-03-03T09:00:01Z"}
    broken = {"action": "command", "failed": True, "msg": "non-zero return code", "rc": 1}
    results = {
        "Probe": {"n1": broken | {"stderr": "Error: ignored"}, "n2": broken | {"stderr": "Error: ignored"}},
        LOAD: {"n1": broken | {"stderr": BOOM}, "n2": {"action": "command", "changed": True}},
    }
    tasks = [{"task": {"name": name, "duration": duration}, "hosts": hosts} for name, hosts in results.items()]
    output = {
        "plays": [{"play": {"name": "all", "duration": duration}, "tasks": tasks}],
        "stats": {"n1": {"failures": 1, "unreachable": 0}, "n2": {"failures": 0, "unreachable": 0}},
        "custom_stats": {},
        "global_custom_stats": {},
    }
    text = "[WARNING]: a hint\n" + json.dumps(output, indent=indent, sort_keys=True) + "\n"
    (one,) = failures(text)
    assert (one.step, one.host, one.reason) == (LOAD, "n1", BOOM)
    assert not indent or BOOM in "".join(text.splitlines()[one.line - 1 : one.last_line])


def test_any_cut_of_any_output_is_read_without_an_error():
    random = Random(1)
    whole = (
        TASK
        + fatal(stderr=PREFLIGHT)
        + BOX
        + journal(*CRASH, *RESTART)
        + PREFLIGHT
        + "fatal: [n1]: FAILED! =>\n  msg: a\n"
    )
    for _ in range(300):
        start, end = sorted(random.sample(range(len(whole)), 2))
        assert all(0 < len(one.reason) <= REASON_LENGTH for one in failures(whole[start:end]))


@pytest.mark.parametrize("age", ["2m", "3m12s", "5d3h", "<unknown>", "45s (x3 over 2m10s)"])
def test_a_row_of_kubectls_events_stands_alone_on_its_own_line(age):
    reason = "pod/web-2   0/1 nodes are available: 1 Insufficient cpu."
    (one,) = failures(
        "LAST SEEN   TYPE      REASON             OBJECT      MESSAGE\n"
        "12m         Normal    Scheduled          pod/web-1   Successfully assigned shop/web-1 to n1\n"
        f"{age}   Warning   FailedScheduling   {reason}\n"
        "1m          Normal    Pulled             pod/web-1   Container image is already present on machine\n"
    )
    assert (one.line, one.last_line) == (3, 3)
    assert one.reason.endswith("Insufficient cpu.")
