---
id: apiservice-unavailable
title: An aggregated API does not answer
severity: blocker
symptom: >-
  Clients print `unable to retrieve the complete list of server APIs`, Helm fails, and namespaces stay Terminating.
explanation: >-
  An APIService hands one API group to a Service in the cluster, such as the metrics server. While that Service does not
  answer, every program that lists all the APIs gets an error.
check: '`kubectl get apiservices` shows `False` under AVAILABLE, with the Service''s name.'
fix: >-
  Get the pods behind that Service Ready, and let the control plane reach their port. Only if the product was removed,
  save the APIService to a file and run `kubectl delete apiservice NAME`; that API is then gone.
sources:
  - 'kubernetes/kubernetes: the messages of kube-apiserver and kubectl, versions 1.23 and 1.34'
explains: [namespace-terminating, operator-unhealthy]
remedy: unstuck.k8s.api_service

signatures:
  - name: discovery-in-log
    in_failure: true
    contains: ['complete list of server APIs', 't get resource list for']
    pattern: '(?:complete list of server APIs:|t get resource list for) (?P<api>[\w.-]+\.[\w-]+/v\w+): (?:the server is currently unable to handle the request|stale GroupVersion discovery|received empty response)'
    summary: 'The API {api} is registered, but its server does not answer.'
    matches:
      - 'Error: could not get apiVersions from Kubernetes: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
    lookalikes:
      - 'Error: unable to retrieve the complete list of server APIs: apps/v1: Unauthorized'
  # The same words outside a log, as in `describe`. A healthy log holds them too, so there only a failure counts.
  - name: discovery
    contains: ['complete list of server APIs', 't get resource list for']
    pattern: '(?:complete list of server APIs:|t get resource list for) (?P<api>[\w.-]+\.[\w-]+/v\w+): (?:the server is currently unable to handle the request|stale GroupVersion discovery|received empty response)'
    unless: '[IWEF]\d{4} \d\d:\d\d|level"?[=:]|\w\[\d+\]: |\b(?:DEBUG|INFO) |\bmessage"?: |\d\dT\d\d:\d\d:\d\d'
    summary: 'The API {api} is registered, but its server does not answer.'
    matches:
      - 'unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta1: stale GroupVersion discovery: custom.metrics.k8s.io/v1beta1'
    lookalikes:
      - 'Error: unable to retrieve the complete list of server APIs: apps/v1: Unauthorized'
  - name: row
    contains:
      - 'False (MissingEndpoints)'
      - 'False (FailedDiscoveryCheck)'
      - 'False (ServiceNotFound)'
      - 'False (EndpointsNotFound)'
      - 'False (ServicePortError)'
    pattern: '\b(?P<api>v\d\w{0,12}\.[\w.-]{1,200})\s+(?P<service>[\w-]+/[\w-]+)\s+False \((?P<why>\w+)\)'
    confidence: confirmed
    summary: 'The API {api} is not available from the Service {service}: {why}.'
    matches:
      - 'v1beta1.metrics.k8s.io   kube-system/metrics-server   False (MissingEndpoints)   41d'
    lookalikes:
      - 'v1beta1.metrics.k8s.io   kube-system/metrics-server   True   41d'
  - name: openshift
    in_failure: true
    contains:
      - '.openshift.io'
    pattern:
      - '"(?P<api>\w{1,30}\.openshift\.io)\.v1" is not ready: '
      - 'currently unable to handle the request \(\w{1,10} \w{1,40}\.(?P<api>(?:route|apps|image|project|build|user|oauth|template|security|authorization|quota)\.openshift\.io)'
    summary: 'The API {api} does not answer.'
    fix: >-
      Run `oc get pods -n openshift-apiserver -o wide` and the same for `openshift-oauth-apiserver`. If those pods are
      Ready, check the pod network between the control-plane nodes.
    matches:
      - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get projects.project.openshift.io)'
    lookalikes:
      - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get clusterversions.config.openshift.io)'
