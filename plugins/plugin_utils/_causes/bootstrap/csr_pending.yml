---
id: csr-pending
title: A node's certificate request waits for approval
severity: blocker
symptom: 'Workers boot but are missing from `oc get nodes`, or `oc logs` fails with `tls: internal error`.'
explanation: >-
  A kubelet asks for a client certificate to join, then for a serving certificate. Once the bootstrap machine is gone,
  nothing approves either for a machine that the cluster did not create itself. A kubelet whose certificate
  expired while the cluster was off must join again, and nothing approves that for a node that exists.
check: '`oc get csr` lists requests as `Pending`.'
fix: >-
  Approve the requests of the nodes that you expect, and no others: `ansible-playbook unstuck.k8s.repair -e
  unstuck_kubeconfig=KUBECONFIG -e unstuck_only=csr-pending -e node_csrs_nodes=NAME,NAME` checks each one, approves both
  rounds, and waits until the nodes are Ready. For nodes that exist and are not Ready, add `-e node_csrs_rejoin=true`.
sources:
  - 'openshift/cluster-machine-approver: pkg/controller/csr_check.go'
  - 'kubernetes/kubernetes: pkg/kubelet/kubelet.go'
explains: [node-not-ready, operator-unhealthy]
remedy: unstuck.k8s.node_csrs

signatures:
  - name: no-serving
    contains: ["no serving certificate available for the kubelet"]
    confidence: likely
    summary: 'The kubelet has no serving certificate: `oc logs`, `oc exec` and metrics fail for that node.'
    cleared_by: [issued]
    matches:
      - 'Mar 03 10:02:11 w1 kubelet[1412]: I0303 10:02:11.100231    1412 log.go:245] http: TLS handshake error from 10.128.0.7:41822: no serving certificate available for the kubelet'
    lookalikes:
      - 'http: TLS handshake error from 10.128.0.7:41822: EOF'
  - name: not-signed
    contains: ["equest was not signed"]
    pattern: '[Cc]ertificate request was not signed\W.{0,40}timed out'
    confidence: likely
    summary: The kubelet's certificate request was not signed in time.
    cleared_by: [issued]
    matches:
      - 'E0303 10:19:02.004417    1412 certificate_manager.go:485] "Certificate request was not signed" err="timed out waiting for the condition"'
    lookalikes:
      - '"Certificate request was not signed" err="context canceled"'
  - name: no-machine
    contains: ["failed to find machine for node"]
    pattern: 'csr-.{0,80}failed to find machine for node [\w.-]'
    confidence: likely
    summary: The machine approver leaves a node's request to you.
    cleared_by: [issued]
    matches:
      - 'E0303 10:04:40.551902       1 csr_check.go:263] csr-8qw7n: failed to find machine for node w1.okd.example.com, cannot approve'
    lookalikes:
      - 'E0303 10:04:40.551902       1 controller.go:90] failed to find machine for node w1.okd.example.com'
  - name: kubelet-tls
    contains: ['tls: internal error']
    pattern: ':10250\b.{0,400}tls: internal error'
    confidence: likely
    summary: A kubelet fails TLS, as one does that has no serving certificate yet.
    matches:
      - 'Error from server: Get "https://192.0.2.20:10250/containerLogs/default/web/web": remote error: tls: internal error'
    lookalikes:
      - 'Get "https://192.0.2.20:8443/healthz": remote error: tls: internal error'
  - name: anonymous
    contains: ['system:anonymous']
    pattern: '(?:nodes|csinodes|leases)[\w.]{0,30} "[\w.-]{1,253}" is forbidden: User "system:anonymous" cannot'
    confidence: possible
    summary: A kubelet calls the API as system:anonymous, as it does until its request is approved.
    cleared_by: [issued, registered]
    matches:
      - 'Mar 03 10:00:04 w1 kubelet[1412]: E0303 10:00:04.220118    1412 controller.go:145] "Failed to ensure lease exists, will retry" err="leases.coordination.k8s.io "w1" is forbidden: User "system:anonymous" cannot get resource "leases" in API group "coordination.k8s.io""'
    lookalikes:
      - 'forbidden: User "system:anonymous" cannot get path "/"'
  - name: anonymous-watch
    contains: ['User "system:anonymous" cannot list']
    pattern: '(?:kubelet|hyperkube|kubenswrapper).{0,400}\b(?:pods|services|nodes|csidrivers|runtimeclasses)[\w.]{0,30} is forbidden: User "system:anonymous"'
    confidence: possible
    summary: A kubelet calls the API as system:anonymous, as it does until its request is approved.
    cleared_by: [issued, registered]
    matches:
      - 'Mar 03 10:00:04 w1 hyperkube[1412]: E0303 10:00:04.220118 1412 reflector.go:138] Failed to list *v1.Service: services is forbidden: User "system:anonymous" cannot list resource "services" in API group "" at the cluster scope'
    lookalikes:
      - 'Error from server (Forbidden): pods is forbidden: User "system:anonymous" cannot list resource "pods" in API group "" in the namespace "default"'

clues:
  - name: row
    contains: [node-bootstrapper, ' system:node:', ' system:bootstrap:']
    pattern: '\b(?P<name>csr-[\w-]{1,64})\s+(?P<age>\d\w{1,8})\s+(?:(?P<signer>\S{1,80})\s+)?(?P<requester>system:(?:node:|bootstrap:|serviceaccount:\S{1,80}:node-bootstrapper)\S{0,253})\s+(?:\S{1,12}\s+)?(?P<state>Pending|Approved)\b'
    before: 0
    after: 0
    matches:
      - 'csr-8qw7n   3m2s  kubernetes.io/kube-apiserver-client-kubelet   system:serviceaccount:openshift-machine-config-operator:node-bootstrapper   <none>   Pending'
      - 'csr-b7m4c   12m   system:node:w1.okd.example.com   Pending'
  - name: registered
    contains: ["Successfully registered node"]
    matches:
      - 'I0303 10:05:02.118200    1412 kubelet_node_status.go:76] "Successfully registered node" node="w1"'
  - name: issued
    contains: [' is issued', ' approved']
    pattern: 'csr-[\w-]{1,64}\W{0,2} (?:is issued|approved)|request is issued'
    matches:
      - 'Mar 03 10:05:00 w1 kubelet[1412]: I0303 10:05:00.310077    1412 csr.go:257] certificate signing request csr-b7m4c is issued'
      - certificatesigningrequest.certificates.k8s.io/csr-c5d2f approved
