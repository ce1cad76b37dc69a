---
id: node-not-ready
title: A node is not Ready
severity: blocker
symptom: '`kubectl get nodes` shows `NotReady`, and pods stay Pending or Terminating.'
explanation: >-
  Either the kubelet reports a fault, in the network plugin or the container runtime, or it has stopped reporting: it is
  down, cannot reach the API, or its certificate has expired.
check: 'Read the `Ready` condition in `kubectl describe node NAME`.'
fix: >-
  Read the `Ready` condition in `kubectl describe node NAME`, then `journalctl -b -u kubelet` on the node, or examine it
  with `-i INVENTORY -b -e unstuck_hosts=NAME`.
sources:
  - 'kubernetes/kubernetes: the messages of kubelet and kube-controller-manager, version 1.34'
  - 'okd-project/okd: issue 275'
explains: [anti-affinity-unschedulable, operator-unhealthy, pod-unschedulable, service-no-endpoints, upgrade-progress]

clues:
  - name: row
    contains: ["NotReady"]
    pattern: '(?:^|[\s\"''])(?:node/)?(?P<node>[a-zA-Z0-9][\w.-]*)\s+NotReady(?:,SchedulingDisabled)?\s+(?:\S+\s+)?\d+[smhdy]\w*(?:\s|$)'
    matches:
      - 'worker1   NotReady,SchedulingDisabled   <none>          39m   v1.31.4'
    lookalikes:
      - migrate-8k2lx   1/2     NotReady   0          3m
  - name: condition
    contains: ["KubeletNotReady", "NodeStatusUnknown", "NodeStatusNeverUpdated"]
    pattern:
      - '\bReady\s+(?:False|Unknown)\s.{0,120}?\b(?P<why>(?:KubeletNotReady|NodeStatus[A-Za-z]+)\s.*)'
      - 'node "(?P<node>[\w.-]+)" not ready since .{0,60}? because (?P<because>\w+ \([^)]*\))'
    after: 8
    matches:
      - '  Ready            Unknown   Tue, 04 Mar 2025 10:01:12 +0000   Tue, 04 Mar 2025 10:02:03 +0000   NodeStatusUnknown   Kubelet stopped posting node status.'
  - name: event
    contains: ['status is now: NodeNotReady', "Node became not ready"]
    pattern:
      - 'Node (?P<node>[\w.-]+) status is now: NodeNotReady'
      - 'Node became not ready(?:" node="(?P<own>[\w.-]+))?'
    matches:
      - '  Normal  NodeNotReady  4m  node-controller  Node worker1 status is now: NodeNotReady'
  - name: ready
    contains: [' Ready ', ' Ready,Sch', "NodeReady", "just became ready"]
    pattern:
      - '(?:^|[\s\"''])(?:node/)?(?P<node>[a-zA-Z0-9][\w.-]*)\s+Ready(?:,SchedulingDisabled)?\s+(?:\S+\s+)?\d+[smhdy]\w*(?:\s|$)'
      - 'Node (?P<own>[\w.-]+) status is now: NodeReady'
      - 'event="NodeReady"'
      - just became ready
    before: 0
    after: 0
    matches:
      - master1   Ready                         control-plane   41m   v1.31.4
      - '  Normal  NodeReady  2d   kubelet  Node worker1 status is now: NodeReady'
