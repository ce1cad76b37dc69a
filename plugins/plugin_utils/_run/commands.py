# SPDX-License-Identifier: GPL-3.0-or-later
"""Commands for the user to copy."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .._model.findings import Finding
from .._model.settings import Settings, local_path, shown
from .._readers.pipes import is_pipe
from .selection import Selection


def extra_variable(name: str, value: str | Sequence[str]) -> list[str]:
    """Ansible splits `name=value` at spaces and reads quotes in it, so anything unusual goes as JSON."""
    values = [value] if isinstance(value, str) else list(value)
    if all(re.fullmatch(r"[\w@%+:./~*-]+", item) for item in values):
        return ["-e", f"{name}={','.join(values)}"]
    return ["-e", json.dumps({name: value}, ensure_ascii=False)]


def same_scope(settings: Settings, inventories: Sequence[str], options: Mapping[str, Any]) -> list[str]:
    """The arguments that examine the same things again. Other extra variables are left out: they may be secrets."""
    arguments = []
    for source in inventories:
        if "," in source or Path(source).exists():
            arguments += ["-i", shown(Path(source))]
    for flag, option in (("-u", "remote_user"), ("--limit", "subset")):
        if options.get(option):
            arguments += [flag, str(options[option])]
    arguments += ["-b"] if options.get("become") else []
    # A pipe is gone when the run ends.
    if paths := [path for path in settings.paths("unstuck_paths") if not is_pipe(local_path(path))]:
        arguments += extra_variable("unstuck_paths", paths)
    if globs := settings.names("unstuck_exclude"):
        arguments += extra_variable("unstuck_exclude", globs)
    for name in ("unstuck_hosts", "unstuck_kubeconfig", "unstuck_context", "unstuck_report_dir", "unstuck_rules"):
        if value := settings.value(name):
            arguments += extra_variable(name, value if isinstance(value, list) else str(value))
    # These say which VMs are OKD's and with which values, so without them the same finding would not come up.
    for name in ("unstuck_okd_release", "unstuck_okd_vms", "unstuck_terraform_var_files"):
        if value := settings.value(name):
            arguments += extra_variable(name, value) if isinstance(value, str) else ["-e", json.dumps({name: value})]
    if value := settings.value("unstuck_ignore"):  # or the repair would act on what this report leaves out
        arguments += ["-e", json.dumps({"unstuck_ignore": _untemplated(value)}, default=str, ensure_ascii=False)]
    return arguments


def _untemplated(value: Any) -> Any:
    """Ansible would run `{{ }}` in an extra variable. This is how JSON spells `!unsafe`."""
    if isinstance(value, list):
        return [_untemplated(item) for item in value]
    if isinstance(value, dict):
        return {key: _untemplated(item) for key, item in value.items()}
    return {"__ansible_unsafe": value} if isinstance(value, str) and re.search(r"\{[{%#]", value) else value


def repair_command(finding: Finding, scope: Sequence[str]) -> str | None:
    """None for a finding from a log: its advice says what to point the playbook at."""
    if not (finding.remedy and finding.target):
        return None
    variable = finding.target.details.get("named_by")
    permit = extra_variable(variable, finding.subject) if variable else extra_variable("unstuck_only", finding.id)
    only = [] if Selection().repairs(finding) else permit
    needs = [word for setting in finding.target.details.get("needs", ()) for word in ("-e", setting)]
    return shlex.join(["ansible-playbook", "unstuck.k8s.repair", *scope, *only, *needs])
