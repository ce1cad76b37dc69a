---
id: drain-blocked-by-pdb
title: A PodDisruptionBudget blocks a node's drain
severity: blocker
symptom: "A drain or an upgrade repeats `Cannot evict pod as it would violate the pod's disruption budget`."
explanation: >-
  A pod is evicted only while its budget has one to spare. A budget that wants every replica never has, nor does one
  whose other pods are not Ready.
check: '`kubectl get pdb -A` shows 0 under ALLOWED DISRUPTIONS.'
fix: >-
  Find the budget with `kubectl get pdb -A`. Get its other pods Ready, add a replica that can run on another node, or
  relax the budget for the drain. Deleting the pod bypasses the budget, and can take its service down.
sources:
  - 'kubernetes/kubernetes: the messages of `kubectl drain` and kube-apiserver, version 1.34'
explains: [node-drain-failed, operator-unhealthy, upgrade-progress]

clues:
  - name: refused
    contains: ["s disruption budget", "more than one PodDisruptionBudget"]
    pattern: '(?:evicting pods?[ /]"(?P<pod>[\w.-]+)"(?: -n "(?P<namespace>[\w-]+)")?.{0,60}?)?(?:[Cc]annot evict pod as it would violate the pod.{0,2}s disruption budget|more than one PodDisruptionBudget)'
    matches:
      - 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
  - name: evicted
    contains: [' evicted', ' drained', 'Evicted pod ']
    pattern: '\bpod/(?P<pod>[\w.-]+) evicted|Evicted pod [\w-]+/(?P<other>[\w.-]+)|\bnode/[\w.-]+ drained'
    before: 0
    after: 0
    matches:
      - pod/web-6d5f7c9b8-x2x7q evicted
