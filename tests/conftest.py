# SPDX-License-Identifier: GPL-3.0-or-later
import traceback

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence  # noqa: E402
from lab.machine import lacks  # noqa: E402
from support.controller import BROKEN_RULE, Controller  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*names): skip the test where one of lab.machine.NEEDS is not met")


def pytest_runtest_setup(item):
    if reasons := lacks(name for marker in item.iter_markers("needs") for name in marker.args):
        pytest.skip(" ".join(reasons))


@pytest.fixture
def controller(tmp_path):
    return Controller(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def _watch_rules():
    """Yields the tracebacks of the rules that raised. It lasts the session, so it sees shared fixtures too."""
    crashes, skip = [], Evidence.skip

    def watched(self, what, reason, *more, **named):
        if BROKEN_RULE in reason:
            crashes.append(f"{what}: {traceback.format_exc()}")
        return skip(self, what, reason, *more, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Evidence, "skip", watched)
        yield crashes


@pytest.fixture(autouse=True)
def broken_rules(_watch_rules):
    """A run survives a rule that raises, but a test must not. One that breaks a rule on purpose clears this list."""
    yield _watch_rules
    crashes = "\n".join(_watch_rules)
    _watch_rules.clear()
    assert not crashes, crashes
