# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ....module_utils._kube.conditions import condition
from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ._dumps import on_objects
from ._objects import name
from ._operators import faults
from ._words import gist

CAUSE = declared("router-cert-invalid")

_OPERATORS = ("authentication", "console", "ingress")
_REFUSED = re.compile(
    r"(?:could not validate route hostname |https://)(?P<host>(?:oauth-openshift|console-openshift-console|canary)[\w.-]+)"
    r".{0,200}?(?P<why>x509: .+)"
)


@on_objects(CAUSE)
def on_operators(cluster: Cluster) -> Iterator[Finding]:
    for fault in faults(cluster):
        operator = name(fault.operator)
        told = f"{condition(fault.operator, 'Degraded').get('message', '')}\n{fault.message}"
        if operator in _OPERATORS and not fault.is_young and (found := _REFUSED.search(told)):
            summary = f"The routers' certificate is not valid for {found['host']}: {gist(found['why'])}."
            quote = cluster.quote(fault.operator, f"ClusterOperator {operator}: {gist(found[0])}")
            yield CAUSE.finding("default", "confirmed", summary, [quote], about=_OPERATORS)
