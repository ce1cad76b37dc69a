---
id: pod-crash-loop
title: A container keeps exiting
severity: blocker
symptom: 'A pod shows `CrashLoopBackOff` or `OOMKilled`, and its count of restarts grows.'
explanation: >-
  The container starts and then ends, so the kubelet waits longer before each new try, up to five minutes. This is a
  symptom. The reason is in the log of the container's last run, or in its exit code.
check: '`kubectl -n NAMESPACE describe pod POD` shows the exit code under `Last State`.'
fix: >-
  Read the log of the last run with `kubectl -n NAMESPACE logs POD -c CONTAINER --previous`, and examine that log. Exit
  code 137 means a kill, for memory or after a failed probe. Codes 126 and 127 mean that the command cannot be run. Code
  0 means that the program ended though it should stay.
sources:
  - 'kubernetes/kubernetes: the messages of kubelet and `kubectl describe pod`, versions 1.23 and 1.34'
  - 'openshift/library-go: pkg/operator/staticpod/controller/staticpodstate'
explains: [operator-unhealthy, service-no-endpoints, webhook-blocking, apiservice-unavailable]
is_symptom: true

signatures:
  - name: out-of-memory
    contains: ['OOMKilled']
    pattern: '^\W*Reason:\s+OOMKilled'
    near: 'CrashLoopBackOff|(?m:^\W*State:\s+Terminated)'
    before: 3
    confidence: confirmed
    summary: A container was killed because it ran out of memory (OOMKilled).
    fix: >-
      Compare the container's memory limit in `kubectl -n NAMESPACE describe pod POD` with what it needs, and raise
      `resources.limits.memory` in its workload. If it has no limit, the node itself ran out of memory.
    matches:
      - |
        State:          Waiting
          Reason:       CrashLoopBackOff
        Last State:     Terminated
          Reason:       OOMKilled
          Exit Code:    137
    lookalikes:
      - |
        State:          Running
          Started:      Tue, 04 Mar 2025 10:01:12 +0000
        Last State:     Terminated
          Reason:       OOMKilled
  - name: exit-code
    contains: ['Exit Code:']
    pattern: '^\W*Exit Code:\s+(?P<code>\d+)'
    near: 'Reason:\s+CrashLoopBackOff\s+Last State:\s+Terminated\s+Reason:\s+(?!\s|OOMKilled)'
    before: 3
    after: 0
    confidence: confirmed
    summary: 'A container is in CrashLoopBackOff, and its last run ended with exit code {code}.'
    matches:
      - |
        Ready:          True
        State:          Waiting
          Reason:       CrashLoopBackOff
        Last State:     Terminated
          Reason:       Error
          Exit Code:    2
    lookalikes:
      - |
        State:          Terminated
          Reason:       Completed
          Exit Code:    0
  - name: row
    contains: ['CrashLoopBackOff', 'OOMKilled', 'RunContainerError']
    pattern: '(?<![\w.-])(?P<pod>[a-z0-9][\w.-]{0,252})\s+\d+/\d+\s+(?:Init:)?(?P<state>CrashLoopBackOff|OOMKilled|RunContainerError)\s+(?P<restarts>[3-9]|[1-9]\d+)\b'
    cleared_by: [running]
    summary: 'The pod {pod} is in {state} after {restarts} restarts.'
    matches:
      - 'shop   cart-7c9d5b6f4-k2x8p   0/1   CrashLoopBackOff   14 (2m ago)   51m'
      - 'agent-x7k2p   0/1   Init:CrashLoopBackOff   6   9m'
    lookalikes:
      - 'cart-7c9d5b6f4-k2x8p   0/1   CrashLoopBackOff   1 (4s ago)   12s'
      - |
        cart-7c9d5b6f4-k2x8p   0/1   CrashLoopBackOff   4   3m
        cart-7c9d5b6f4-k2x8p   1/1   Running   5   6m
  - name: back-off
    contains: ['restarting failed container=']
    pattern: '[Bb]ack-off (?P<wait>\d+m\d+s) restarting failed container=(?!(?:kube-apiserver|etcd|kube-scheduler|kube-controller-manager|keepalived|haproxy|kube-vip) pod=\S{1,253}(?:_kube-system|-infra))(?P<container>[\w-]+) pod=(?P<pod>[a-z0-9][a-z0-9.-]*)'
    in_failure: true
    summary: 'The container {container} of the pod {pod} keeps exiting (CrashLoopBackOff, back-off {wait}).'
    matches:
      - 'E0304 10:00:01.000000    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"cart\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=cart pod=cart-7c9d5b6f4-k2x8p_shop(0b6f)\""'
    lookalikes:
      - 'E0304 10:00:01.000000    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"cart\" with CrashLoopBackOff: \"back-off 10s restarting failed container=cart pod=cart-7c9d5b6f4-k2x8p_shop(0b6f)\""'
  - name: event
    contains: ['Back-off restarting failed container']
    pattern: 'Warning\s+BackOff\s.{0,80}?\(x\d{2,} over .{0,200}?Back-off restarting failed container'
    severity: warning
    summary: The kubelet has held back a container that keeps exiting (Back-off restarting failed container).
    matches:
      - 'Warning  BackOff  2m (x212 over 50m)  kubelet  Back-off restarting failed container cart in pod cart-7c9d5b6f4-k2x8p_shop(0b6f)'
    lookalikes:
      - 'Warning  BackOff  40m (x2 over 40m)  kubelet  Back-off restarting failed container'
  - name: state
    contains: [CrashLoopBackOff]
    pattern: '^\W{0,40}Reason:\s{1,40}CrashLoopBackOff\s{0,200}$'
    after: 4
    unless: 'Exit Code:|OOMKilled'
    summary: A container waits in CrashLoopBackOff, because it keeps exiting.
    matches: ["    State:          Waiting\n      Reason:       CrashLoopBackOff"]
    lookalikes: ['# A pod with Reason: CrashLoopBackOff restarts again and again']

clues:
  - name: running
    contains: ['  Running  ', '  Completed  ']
    pattern: '(?<![\w.-])(?P<pod>[a-z0-9][\w.-]{0,252})\s+(?:(\d+)/\2\s+Running|\d+/\d+\s+Completed)\s'
    before: 0
    after: 0
    matches:
      - 'cart-7c9d5b6f4-k2x8p   1/1   Running   5   6m'
