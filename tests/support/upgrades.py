# SPDX-License-Identifier: GPL-3.0-or-later
"""OpenShift's objects during an upgrade from OLD to NEW. Ages are in minutes before NOW."""

from datetime import datetime, timedelta, timezone

OLD, NEW = "4.17.3", "4.18.1"
NOW = datetime.now(timezone.utc)
MCO = "machineconfiguration.openshift.io"


def ago(minutes):
    return (NOW - timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%SZ")


def state(type_, status, age=500, message="", reason=""):
    return {"type": type_, "status": str(status), "lastTransitionTime": ago(age), "message": message, "reason": reason}


def _item(version, kind, name, spec, status, states, **metadata):
    status = status | {"conditions": list({one["type"]: one for one in states}.values())}
    metadata = {"name": name, **metadata}
    return {"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec, "status": status}


def version(*states, age=None, waits="machine-config", spec=None, **status):
    """With an `age`, it is upgrading."""
    history = [{"state": "Completed", "version": OLD, "startedTime": ago(9000), "completionTime": ago(8950)}]
    progressing = state("Progressing", False, 8950, f"Cluster version is {OLD}")
    if age is not None:
        history.insert(0, {"state": "Partial", "version": NEW, "startedTime": ago(age)})
        progressing = state("Progressing", True, age, f"Working towards {NEW}: 7 of 9 done, waiting on {waits}")
    status |= {"history": history, "desired": {"version": history[0]["version"]}}
    return _item("config.openshift.io/v1", "ClusterVersion", "version", spec or {}, status, [progressing, *states])


def operator(name, *states, at=NEW):
    sound = [state("Available", True), state("Degraded", False), state("Progressing", False)]
    status = {"versions": [{"name": "operator", "version": at}]}
    return _item("config.openshift.io/v1", "ClusterOperator", name, {}, status, [*sound, *states])


def pool(name, *states, done=0, total=2, age=20, **spec):
    selector = {"matchLabels": {f"node-role.kubernetes.io/{name}": ""}}
    spec |= {"nodeSelector": selector, "configuration": {"name": f"rendered-{name}-b2"}}
    reached = {"name": f"rendered-{name}-{'b2' if done == total else 'a1'}"}
    status = {"machineCount": total, "updatedMachineCount": done, "configuration": reached}
    return _item(f"{MCO}/v1", "MachineConfigPool", name, spec, status, [state("Updated", done == total, age), *states])


def node(name, phase="waiting", reason="", *, role="worker", ready=True, age=500, cordoned=None):
    """`phase` is waiting, draining, rebooting or done. With a `reason`, the node is Degraded."""
    old, new, is_busy = f"rendered-{role}-a1", f"rendered-{role}-b2", phase in ("draining", "rebooting")
    notes = {
        "state": "Degraded" if reason else "Working" if is_busy else "Done",
        "reason": reason,
        "currentConfig": new if phase == "done" else old,
        "desiredConfig": old if phase == "waiting" else new,
        "desiredDrain": f"drain-{new}" if is_busy else f"uncordon-{old}",
        "lastAppliedDrain": f"drain-{new}" if phase == "rebooting" else f"uncordon-{old}",
    }
    return _item(
        "v1",
        "Node",
        name,
        {"unschedulable": is_busy if cordoned is None else cordoned},
        {},
        [state("Ready", ready, age) | {"lastHeartbeatTime": ago(0)}],
        labels={f"node-role.kubernetes.io/{role}": ""},
        annotations={f"{MCO}/{key}": text for key, text in notes.items()},
    )


def upgrading(*states, age=20):
    """The version and the operators, when only the nodes are left. `states` are those of `machine-config`."""
    machine_config = operator("machine-config", state("Progressing", True, age), *states, at=OLD)
    return [version(age=age + 40), operator("etcd"), machine_config]
