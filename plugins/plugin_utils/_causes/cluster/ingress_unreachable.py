# SPDX-License-Identifier: GPL-3.0-or-later
"""Walks the way to the console, link by link: a node, the routers, the route, DNS, and the load balancer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ....module_utils._kube.conditions import condition, holds
from ..._catalogue.built_in import declared
from ..._model.findings import Finding, Quote
from ..._readers.cluster.facts import Cluster, Json
from ._dumps import on_objects
from ._objects import explained, name, namespace, subject
from ._operators import faults
from ._words import gist, oc

CAUSE = declared("ingress-unreachable")

_OPERATORS = ("ingress", "authentication", "console")
_ROUTES = ("openshift-authentication/oauth-openshift", "openshift-console/console", "openshift-ingress-canary/canary")
_PROBE = r"(?:canary|OAuthServerRoute|RouteHealth)"
# A probe of a route fails too when the pods behind it do not answer.
_OWN_PODS = re.compile(r"OAuthServerService(?:Endpoints)?Endpoint|OAuthServerDeploymentAvailable|^DeploymentAvailable:")


@dataclass(frozen=True)
class Link:
    words: str
    fault: str
    advice: str
    is_probe: bool = False


_LINKS = (
    Link(
        r"NoReadyIngressNodes|ReadyIngressNodesAvailable",
        "no node is Ready and schedulable for the routers",
        "Run `oc get nodes` and `oc get csr`. The routers need a worker, or control-plane nodes that take workloads.",
    ),
    Link(
        r"DeploymentAvailable=False",
        "the router pods are not available",
        "Run `oc -n openshift-ingress get pods -o wide`, and describe a pod that is not Ready.",
    ),
    Link(
        r"RouteNotAdmitted|Route \S+ is not admitted",
        "the routers have not admitted the route",
        "Read the route's status in `oc get routes -A`. Remove an older route that claims the same host, or correct "
        f"the selectors in {oc('-n', 'openshift-ingress-operator', 'edit', 'ingresscontroller', 'default')}.",
    ),
    Link(
        r"LoadBalancerReady=False",
        "the routers' load balancer was not created",
        "Read the events in `oc -n openshift-ingress describe service router-default`.",
    ),
    Link(
        rf"DNSReady=False|(?is:{_PROBE}.*?(?:DNS error|\blookup [\w.-]+(?: on \S+)?: ))",
        "the names under *.apps do not resolve",
        "Add a wildcard record for `*.apps.CLUSTER.DOMAIN` that points at the load balancer, on the name servers that "
        "the nodes use. Test it on a node with `getent hosts test.apps.CLUSTER.DOMAIN`.",
    ),
    Link(
        rf"(?is:{_PROBE}.*?(?:EOF|connection re|no route to host|timeout|deadline exceeded))"
        r"|CanaryChecksRepetitiveFailures",
        "the way through the load balancer to the routers is broken",
        "See that `*.apps` points at the load balancer, and that it passes TCP ports 80 and 443, without ending TLS, "
        "to the nodes in `oc -n openshift-ingress get pods -o wide`. If the cluster has a proxy, add the `apps` domain "
        "to `noProxy`.",
        is_probe=True,
    ),
)


@on_objects(CAUSE, sole_judge_of="ClusterOperator")
def at_the_first_broken_link(cluster: Cluster) -> Iterator[Finding]:
    told = list(_complaints(cluster))
    for link in _LINKS:
        fitting = [(text, quote) for text, quote in told if re.search(link.words, text)]
        if link.is_probe:
            fitting = [(text, quote) for text, quote in fitting if "x509: " not in text]
            if any(map(_OWN_PODS.search, (text for text, _ in told))):
                fitting = [(text, quote) for text, quote in fitting if "anary" in text]
        if fitting:
            summary = f"The first broken link on the way to the console is that {link.fault}: {gist(fitting[0][0])}."
            yield CAUSE.finding(
                "default",
                "likely" if link.is_probe else "confirmed",
                summary,
                [quote for _, quote in fitting],
                advice=link.advice,
                about=[*_OPERATORS, "openshift-ingress/"],
            )
            return


def _complaints(cluster: Cluster) -> Iterator[tuple[str, Quote]]:
    """The controller and the routes count only while an operator is unwell, or where the operators were not read."""
    unwell = [fault for fault in faults(cluster) if name(fault.operator) in _OPERATORS and not fault.is_young]
    if not unwell and cluster.objects.get("ClusterOperator"):
        return
    for kind, read in (("IngressController", _of_controller), ("Route", _of_route)):
        for item in cluster.objects.get(kind, ()):
            yield from ((text, cluster.quote(item, f"{kind} {subject(item)}: {gist(text)}")) for text in read(item))
    for operator in sorted((fault.operator for fault in unwell), key=lambda one: _OPERATORS.index(name(one))):
        for type_, bad in (("Available", "False"), ("Degraded", "True")):
            state = condition(operator, type_)
            # Each of an operator's controllers begins a line with the name of its own condition.
            parts = re.split(r"\n(?=\w+(?:Available|Degraded): )", state.get("message", ""))
            for text in parts if state.get("status") == bad else ():
                yield text, cluster.quote(operator, f"ClusterOperator {name(operator)}: {gist(text)}")


def _of_controller(controller: Json) -> Iterator[str]:
    if name(controller) != "default" or namespace(controller) != "openshift-ingress-operator":
        return
    types = ["DeploymentAvailable", "CanaryChecksSucceeding"]
    types += [f"{part}Ready" for part in ("LoadBalancer", "DNS") if holds(controller, f"{part}Managed")]
    for type_ in types:
        if (state := condition(controller, type_)).get("status") == "False":
            yield f"{type_}=False ({state.get('reason', '')}: {state.get('message', '')})"


def _of_route(route: Json) -> Iterator[str]:
    if subject(route) in _ROUTES:
        states = [condition({"status": router}, "Admitted") for router in route["status"].get("ingress", ())]
        if states and all(state.get("status") == "False" for state in states):
            yield f"Route {subject(route)} is not admitted: {explained(states[0])}"
