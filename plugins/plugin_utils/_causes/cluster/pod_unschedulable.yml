---
id: pod-unschedulable
title: A pod fits on no node
severity: blocker
symptom: >-
  A pod stays Pending with `0/3 nodes are available`. In OKD, ingress, authentication and the console wait for it.
explanation: >-
  The scheduler counts, for each reason, the nodes that it ruled out. A node may lack free resources or a host port,
  carry a taint, be cordoned, or miss a label. If only the control plane's taint is named, no worker has joined.
check: 'Read the event `FailedScheduling` in `kubectl -n NAMESPACE describe pod POD`, and run `kubectl get nodes`.'
fix: >-
  If the workers are missing from `kubectl get nodes`, boot them and look for their requests in `kubectl get csr`. For
  `Insufficient`, lower the pod's requests or add a node. For `unschedulable`, run `kubectl uncordon NODE` when its
  maintenance is over. For a taint, a selector or a port, change the pod or the node so that they agree. An OKD cluster
  without workers needs `mastersSchedulable: true` in `oc edit scheduler cluster`.
sources:
  - 'kubernetes/kubernetes: the messages of kube-scheduler, versions 1.23 and 1.34'
  - 'openshift/cluster-ingress-operator: pkg/operator/controller/ingress'
  - 'openshift/cluster-authentication-operator: pkg/controllers/ingressnodesavailable'
explains: [operator-unhealthy, service-no-endpoints, webhook-blocking, apiservice-unavailable]

signatures:
  - name: refused-in-log
    in_failure: true
    contains: [' nodes are available: ']
    pattern: '\b(?<!preemption: )(?P<count>0/\d+) nodes are available: (?!.{0,500}?(?:[aA]nti-?[aA]ffinity|PersistentVolumeClaim|persistentvolumeclaim|kubernetes\.io/(?:not-ready|unreachable)))(?P<why>\d.{5,400}?)(?:\.(?: |"|''|\)|$)|$)'
    cleared_by: [scheduled]
    summary: 'A pod fits on no node ({count}): {why}.'
    matches:
      - 'level=error msg=Cluster operator ingress Degraded is True with IngressDegraded: Some pods are not scheduled: Pod "router-default-6b-x2" cannot be scheduled: 0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }. preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
    lookalikes:
      - 'Warning  FailedScheduling  3m  default-scheduler  0/1 nodes are available: 1 node(s) didn''t match pod anti-affinity rules. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
      - 'Warning  FailedScheduling  3m  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
      - |
        Warning  FailedScheduling  3m  default-scheduler  0/1 nodes are available: 1 Insufficient cpu.
        Normal  Scheduled  2m  default-scheduler  Successfully assigned shop/cart-1 to worker1
    also: [operator-unhealthy]
  # The same words outside a log, as in `describe`. A healthy log holds them too, so there only a failure counts.
  - name: refused
    contains: [' nodes are available: ']
    pattern: '\b(?<!preemption: )(?P<count>0/\d+) nodes are available: (?!.{0,500}?(?:[aA]nti-?[aA]ffinity|PersistentVolumeClaim|persistentvolumeclaim|kubernetes\.io/(?:not-ready|unreachable)))(?P<why>\d.{5,400}?)(?:\.(?: |"|''|\)|$)|$)'
    unless: '[IWEF]\d{4} \d\d:\d\d|level"?[=:]|\w\[\d+\]: |\b(?:DEBUG|INFO) |\bmessage"?: |\d\dT\d\d:\d\d:\d\d'
    cleared_by: [scheduled]
    summary: 'A pod fits on no node ({count}): {why}.'
    matches:
      - 'Warning  FailedScheduling  3m  default-scheduler  0/4 nodes are available: 1 node(s) were unschedulable, 3 Insufficient cpu.'
      - 'Warning  FailedScheduling  3m  default-scheduler  0/2 nodes are available: 2 node(s) didn''t have free ports for the requested pod ports.'
      - 'Warning  FailedScheduling  3m  default-scheduler  0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.'
      - 'Warning  FailedScheduling  3m  default-scheduler  0/1 nodes are available: 1 node(s) had taints that the pod didn''t tolerate.'
      - 'Warning  FailedScheduling  3m  default-scheduler  0/3 nodes are available: 3 node(s) had volume node affinity conflict.'
    lookalikes:
      - |
        Warning  FailedScheduling  3m  default-scheduler  0/1 nodes are available: 1 Insufficient cpu.
        Normal  Scheduled  2m  default-scheduler  Successfully assigned shop/cart-1 to worker1
  - name: no-nodes
    contains: ['no nodes available to schedule pods']
    pattern: 'Warning\s+FailedScheduling\s.{0,300}?no nodes available to schedule pods'
    cleared_by: [scheduled]
    summary: A pod cannot be scheduled, because no node has joined the cluster.
    matches:
      - 'Warning  FailedScheduling  20s (x31 over 30m)  default-scheduler  no nodes available to schedule pods'
    lookalikes:
      - 'I0304 10:00:01.000000 1 schedule_one.go:1040] "Unable to schedule pod; no nodes are registered to the cluster; waiting"'
  - name: no-ingress-node-in-log
    in_failure: true
    contains: ['none are schedulable or ready for ingress pods']
    pattern: 'Got (?P<workers>\d+) worker nodes, .{0,80}?none are schedulable or ready for ingress pods'
    summary: >-
      No node can run the ingress pods: the cluster has {workers} worker nodes, and none is schedulable and Ready.
    matches:
      - 'level=error msg=Cluster operator authentication Available is False with ReadyIngressNodes_NoReadyIngressNodes: ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods).'
    lookalikes:
      - 'ReadyIngressNodesAvailable: Got 2 worker nodes, 3 master nodes'
    also: [operator-unhealthy]
  # The same words outside a log, as in `describe`. A healthy log holds them too, so there only a failure counts.
  - name: no-ingress-node
    contains: ['none are schedulable or ready for ingress pods']
    pattern: 'Got (?P<workers>\d+) worker nodes, .{0,80}?none are schedulable or ready for ingress pods'
    unless: '[IWEF]\d{4} \d\d:\d\d|level"?[=:]|\w\[\d+\]: |\b(?:DEBUG|INFO) |\bmessage"?: |\d\dT\d\d:\d\d:\d\d'
    summary: >-
      No node can run the ingress pods: the cluster has {workers} worker nodes, and none is schedulable and Ready.
    matches:
      - 'ReadyIngressNodesAvailable: Authentication requires functional ingress which requires at least one schedulable and ready node. Got 0 worker nodes, 3 master nodes, 0 custom target nodes (none are schedulable or ready for ingress pods).'
    lookalikes:
      - 'ReadyIngressNodesAvailable: Got 2 worker nodes, 3 master nodes'

clues:
  - name: scheduled
    contains: ['Successfully assigned ', 'Successfully bound pod', 'Install complete!']
    before: 0
    after: 0
    matches:
      - 'Normal  Scheduled  2m  default-scheduler  Successfully assigned shop/cart-1 to worker1'
