# SPDX-License-Identifier: GPL-3.0-or-later
"""Options, defaults and their documentation agree, and roles keep to their own names."""

import ast
import importlib
import re
from unittest import mock

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.plugin_utils._runtime.options import documented_spec, validated
from support.controller import CHECKOUT
from support.interface import interface

ROLES = sorted(path.name for path in (CHECKOUT / "roles").iterdir())
REMEDIES = sorted(path.parent.name for path in CHECKOUT.glob("plugins/plugin_utils/_remedies/*/remedy.py"))
# A module runs on one host. These steer the tasks that their role delegates to others.
ON_OTHER_HOSTS = {f"bootstrap_handover_{name}" for name in ("machine", "masters", "power_off", "kubeconfig_host")}
MODULES = sorted((CHECKOUT / "plugins/modules").glob("*.py"))


def load(role, name):
    return yaml.safe_load((CHECKOUT / "roles" / role / name).read_text()) or {}


def tasks(items):
    for task in items:
        yield task
        for section in ("block", "rescue", "always"):
            yield from tasks(task.get(section, ()))


def comparable(spec):
    keys = ("type", "elements", "required", "default", "choices", "aliases")
    return {
        name: {key: option[key] for key in keys if option.get(key)} | {"options": comparable(option.get("options", {}))}
        for name, option in spec.items()
    }


@pytest.mark.parametrize("role", ROLES)
def test_a_roles_defaults_and_argument_specs_agree(role):
    defaults, options = load(role, "defaults/main.yml"), load(role, "meta/argument_specs.yml")["argument_specs"]
    options = options["main"]["options"]
    assert set(defaults) == {name for name, option in options.items() if not option.get("required")}
    for name, value in defaults.items():
        assert "{{" in str(value) or (options[name].get("default") or None) == (value or None), name


@pytest.mark.parametrize("role", ROLES)
def test_every_variable_that_a_role_sets_starts_with_its_name(role):
    files = (CHECKOUT / "roles" / role).glob("tasks/*.yml")
    names = [
        name
        for part in ("defaults", "vars")
        for path in (CHECKOUT / "roles" / role).glob(f"{part}/*.yml")
        for name in yaml.safe_load(path.read_text()) or ()
    ]
    for task in (task for path in files for task in tasks(yaml.safe_load(path.read_text()))):
        names += [*task.get("ansible.builtin.set_fact", ()), *filter(None, [task.get("register")])]
    assert [name for name in names if not re.match(rf"_*({role}|unstuck)_", name)] == []


@pytest.mark.parametrize("role", REMEDIES)
def test_a_remedy_has_a_public_module_whose_options_are_its_roles_variables(role):
    variables = load(role, "meta/argument_specs.yml")["argument_specs"]["main"]["options"]
    options = documented_spec(role)
    assert {f"{role}_{name}" for name in options} >= set(variables) - ON_OTHER_HOSTS
    # A module that talks to a cluster also takes the usual ways to connect.
    assert {name for name in options if f"{role}_{name}" not in variables} <= set(documented_spec("exact_apply"))
    assert {"outcome", "msg", "outcomes"} <= set(interface()["plugins"][f"modules/{role}"]["returns"])


@pytest.mark.parametrize("role", REMEDIES)
def test_a_remedy_sets_its_result_alone_and_under_repair(role):
    folder = CHECKOUT / "roles" / role / "tasks"

    def sets_result(name):
        for task in tasks(yaml.safe_load((folder / name).read_text())):
            inner = task.get("ansible.builtin.import_tasks") or task.get("ansible.builtin.include_tasks")
            names = [task.get("register"), *task.get("ansible.builtin.set_fact", ())]
            branches = re.findall(r"\w+\.yml", str(inner)) if "when" not in task else []
            if f"{role}_result" in names or (branches and all(map(sets_result, branches))):
                return True
        return False

    assert sets_result("main.yml")
    assert not (folder / "repair.yml").exists() or sets_result("repair.yml")


@pytest.mark.parametrize(
    "path", [path for path in MODULES if "AnsibleModule(" in path.read_text()], ids=lambda p: p.stem
)
def test_a_modules_options_are_the_documented_ones(path):
    module = importlib.import_module(f"ansible_collections.unstuck.k8s.plugins.modules.{path.stem}")
    with mock.patch.object(module, "AnsibleModule", side_effect=SystemExit) as made, pytest.raises(SystemExit):
        module.main()
    spec = made.call_args.kwargs.get("argument_spec") or made.call_args.args[0]
    assert comparable(spec) == comparable(documented_spec(path.stem))


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.stem)
def test_a_modules_examples_have_valid_options(path):
    assigned = (node for node in ast.parse(path.read_text()).body if isinstance(node, ast.Assign))
    examples = yaml.safe_load(next(node.value.value for node in assigned if node.targets[0].id == "EXAMPLES"))
    calls = [task[f"unstuck.k8s.{path.stem}"] or {} for task in tasks(examples) if f"unstuck.k8s.{path.stem}" in task]
    assert calls or path.stem.startswith("internal_")
    for arguments in calls:
        assert validated(path.stem, arguments).keys() >= arguments.keys()


def test_the_reference_names_every_variable_of_the_playbooks():
    sources = [
        path for folder in ("plugins", "playbooks", "roles") for path in (CHECKOUT / folder).rglob("*.[py][ym]*")
    ]
    text = "\n".join(path.read_text() for path in sources if path.suffix in (".py", ".yml"))
    reference = (CHECKOUT / "docs/reference.md").read_text()
    assert {
        name for name in re.findall(r"(?<![\w.])unstuck_\w*[a-z0-9]\b", text) if f"`{name}`" not in reference
    } == set()
