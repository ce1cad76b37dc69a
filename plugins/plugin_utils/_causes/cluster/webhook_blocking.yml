---
id: webhook-blocking
title: An admission webhook does not answer, and blocks changes
severity: blocker
symptom: 'Creating or changing objects fails with `failed calling webhook`.'
explanation: >-
  The API server asks each webhook before it stores an object. With `failurePolicy: Fail`, it refuses the object when it
  cannot reach or trust the webhook. The webhook's pods are down or removed, or the control plane cannot reach the pod
  network.
check: >-
  Find the webhook in `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml`, and look at
  the pods behind its Service.
fix: >-
  Get the webhook's pods Ready; just after an install, wait for them and try again. For a timeout, let the control plane
  reach the pods' port. For `x509`, renew the webhook's certificate and its `caBundle`. If its product was removed, save
  the webhook's configuration to a file and delete it. Setting `failurePolicy` to `Ignore` also lets changes through,
  but they are not checked until you set it back.
sources:
  - 'kubernetes/kubernetes: the messages of kube-apiserver, versions 1.23 and 1.34'
explains: [operator-unhealthy, node-drain-failed, namespace-terminating]
remedy: unstuck.k8s.admission_webhook

signatures:
  - name: call-in-log
    in_failure: true
    contains: ['failed calling webhook', 'failed calling admission webhook']
    pattern: 'failed calling (?:admission )?webhook \\*"(?P<webhook>[\w.-]+)\\*": (?:failed to call webhook: )?(?:Post \S{1,400} )?(?P<why>.{0,160})'
    unless: 'failing open'
    confidence: confirmed
    cleared_by: [created]
    summary: 'The API server cannot call the webhook {webhook}: {why}'
    matches:
      - 'Error from server (InternalError): error when creating "cart.yml": Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.policy.svc:443/validate?timeout=10s": context deadline exceeded'
    lookalikes:
      - 'W0304 10:00:01.000000 1 dispatcher.go:210] Failed calling webhook, failing open check.example.com: failed calling webhook "check.example.com": EOF'
      - 'Error from server: admission webhook "check.example.com" denied the request: no owner label'
  # The same words outside a log, as in `describe`. A healthy log holds them too, so there only a failure counts.
  - name: call
    contains: ['failed calling webhook', 'failed calling admission webhook']
    pattern: 'failed calling (?:admission )?webhook \\*"(?P<webhook>[\w.-]+)\\*": (?:failed to call webhook: )?(?:Post \S{1,400} )?(?P<why>.{0,160})'
    unless: 'failing open|[IWEF]\d{4} \d\d:\d\d|level"?[=:]|\w\[\d+\]: |\b(?:DEBUG|INFO) |\bmessage"?: |\d\dT\d\d:\d\d:\d\d'
    confidence: confirmed
    cleared_by: [created]
    summary: 'The API server cannot call the webhook {webhook}: {why}'
    matches:
      - 'Warning  FailedCreate  9s  replicaset-controller  Error creating: Internal error occurred: failed calling webhook "check.example.com": Post "https://check.policy.svc:443/?timeout=5s": service "check" not found'
    lookalikes:
      - 'Error from server: admission webhook "check.example.com" denied the request: no owner label'

clues:
  - name: created
    contains: ['SuccessfulCreate']
    before: 0
    after: 0
    matches:
      - 'Normal  SuccessfulCreate  2s  replicaset-controller  Created pod: cart-7c9d-x'
