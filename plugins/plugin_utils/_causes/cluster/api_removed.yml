---
id: api-removed
title: An API version is in use that this or the target release does not serve
severity: blocker
symptom: '`kubectl apply` or Helm fails with `no matches for kind`, often after an upgrade.'
explanation: >-
  Kubernetes removes beta versions of its APIs some releases after their successors come. Manifests, charts and Helm's
  stored releases that name an old version then fail. PodSecurityPolicy was removed in 1.25 and has no newer version.
check: >-
  `kubectl api-resources` shows the version in which each kind is served. Before an upgrade, run `preflight` with
  `unstuck_target_version`.
fix: >-
  Use a newer release of the manifest or chart, or change its `apiVersion` and the fields that differ. If Helm names the
  current release's manifest, the old version is in Helm's own record: back up the release's Secret, and rewrite it with
  the plugin `helm mapkubeapis`.
sources:
  - 'kubernetes/kubernetes: the messages of kubectl, versions 1.23 and 1.34'
  - 'helm/helm: pkg/action/upgrade.go'

signatures:
  - name: kind-in-log
    in_failure: true
    contains: ['no matches for kind']
    pattern: 'no matches for kind \\*"(?P<kind>\w+)\\*" in version \\*"(?P<version>(?:extensions|apps|batch|policy|autoscaling|(?:networking|apiextensions|apiregistration|admissionregistration|rbac\.authorization|authorization|authentication|certificates|coordination|scheduling|storage|discovery|events|node|resource|flowcontrol\.apiserver)\.k8s\.io)/v\d(?:alpha|beta)\d)'
    confidence: confirmed
    summary: 'The cluster does not serve {kind} in the version {version}.'
    matches:
      - 'error: unable to recognize "cart.yml": no matches for kind "Deployment" in version "extensions/v1beta1"'
    lookalikes:
      - 'error: unable to recognize "cart.yml": no matches for kind "Certificate" in version "cert-manager.io/v1"'
      - 'error: unable to recognize "cart.yml": no matches for kind "Gateway" in version "gateway.networking.k8s.io/v1beta1"'
  # The same words outside a log, as in `describe`. A healthy log holds them too, so there only a failure counts.
  - name: kind
    contains: ['no matches for kind']
    pattern: 'no matches for kind \\*"(?P<kind>\w+)\\*" in version \\*"(?P<version>(?:extensions|apps|batch|policy|autoscaling|(?:networking|apiextensions|apiregistration|admissionregistration|rbac\.authorization|authorization|authentication|certificates|coordination|scheduling|storage|discovery|events|node|resource|flowcontrol\.apiserver)\.k8s\.io)/v\d(?:alpha|beta)\d)'
    unless: '[IWEF]\d{4} \d\d:\d\d|level"?[=:]|\w\[\d+\]: |\b(?:DEBUG|INFO) |\bmessage"?: |\d\dT\d\d:\d\d:\d\d'
    confidence: confirmed
    summary: 'The cluster does not serve {kind} in the version {version}.'
    matches:
      - 'resource mapping not found for name: "cart" namespace: "" from "cart.yml": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
    lookalikes:
      - 'error: unable to recognize "cart.yml": no matches for kind "Gateway" in version "gateway.networking.k8s.io/v1beta1"'
  - name: stored
    contains: ['contains removed kubernetes api(s)']
    summary: Helm's record of the release names an API version that the cluster has removed.
    matches:
      - 'Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version and it is therefore unable to build the kubernetes objects for performing the diff.'
    lookalikes:
      - 'Warning: policy/v1beta1 PodSecurityPolicy is deprecated in v1.21+, unavailable in v1.25+'
