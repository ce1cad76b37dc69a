# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import files, on_objects
from ..cluster._words import gist
from ..upgrade._degraded import degraded

CAUSE = declared("os-update-failed")

_PULL = "Then try `podman pull --authfile /var/lib/kubelet/config.json IMAGE` there. The daemon tries again by itself."
# What went wrong, the words that show it, and the advice.
_REASONS = (
    (
        "rpm-ostree is busy",
        r"Transaction in progress",
        "See with `rpm-ostree status` on the node whether the transaction still makes progress. If it does not, run "
        "`rpm-ostree cancel`, and then `systemctl restart rpm-ostreed`. The running system is not changed.",
    ),
    (
        "the disk is full",
        r"(?i)no space left|min-free-space",
        "Run `df -h /sysroot /boot /run` on the node. `crictl rmi --prune` removes the images that no container uses.",
    ),
    (
        "the registry's name does not resolve",
        r"\blookup [\w.-]+(?: on \S+)?: |Could not resolve host",
        f"On the node, check the name servers in `/etc/resolv.conf`, and that port 53 is open to them. {_PULL}",
    ),
    (
        "the registry's certificate is refused",
        r"x509: ",
        f"Check the node's clock, and that it trusts the CA of the registry or the proxy. {_PULL}",
    ),
    (
        "the registry refuses the pull secret",
        r"(?i)unauthorized|authentication required|invalid username/password",
        f"Correct the Secret `pull-secret` in `openshift-config`, and compare the node's copy with it. {_PULL}",
    ),
    (
        "the registry does not have the image",
        r"manifest unknown|name unknown",
        f"Mirror the whole release again, and log in to the node. {_PULL}",
    ),
    (
        "the registry cannot be reached",
        r"dial tcp|proxyconnect|TLS handshake timeout",
        f"On the node, check the route, the firewall and the proxy on the way to the registry. {_PULL}",
    ),
)


@on_objects(CAUSE)
def on_nodes(cluster: Cluster) -> Iterator[Finding]:
    for group in degraded(cluster, CAUSE):
        # Each retry adds a line, and the last error is the one that stands.
        last = re.sub(r"(?<![\s:])[\s:]*exit status \d+\]?$", "", re.split(r"\b[Ee]rror: ", group.reason)[-1].strip())
        known = (
            (what, fix) for text in (last, group.reason) for what, words, fix in _REASONS if re.search(words, text)
        )
        what, advice = next(known, ("", CAUSE.fix))
        fault = f"the OS of {group.who} was not updated{f', because {what}' if what else ''}: {gist(last)}"
        # A general reason that is found in the dump's text has the file as its subject.
        yield group.finding(CAUSE, fault, advice, about=sorted(files(cluster, "Node", "MachineConfigPool")))
