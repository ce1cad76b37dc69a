---
# The releases that the check before an upgrade knows, and how far apart their components may be.
sources:
  - 'kubernetes/website: content/en/releases/version-skew-policy.md'
  - 'kubernetes/kubernetes: CHANGELOG/CHANGELOG-1.37.md'
  - 'openshift/oc: the version of k8s.io/api in go.mod, on the branch of each release'
  - 'openshift/machine-config-operator: go.mod and Dockerfile, for 5.0'
  - 'openshift/cluster-version-operator: pkg/payload/precondition/clusterversion/gianthop.go and upgradeable.go'

kubernetes:
  oldest: "1.10"
  newest: "1.37"  # raise it only together with removed_apis.yml and the facts about hosts

# By how many minor versions a kubelet may be older than the API server, from this version of the kubelet on.
kubelet_lag:
  "1.0": 2
  "1.25": 3

# Up to this release of OKD, overrides in the ClusterVersion forbid even an update within a minor version.
overrides_stop_patches_until: "4.21"

# The Kubernetes of each OKD release. Each release follows the one above it.
okd:
  "4.4": "1.17"
  "4.5": "1.18"
  "4.6": "1.19"
  "4.7": "1.20"
  "4.8": "1.21"
  "4.9": "1.22"
  "4.10": "1.23"
  "4.11": "1.24"
  "4.12": "1.25"
  "4.13": "1.26"
  "4.14": "1.27"
  "4.15": "1.28"
  "4.16": "1.29"
  "4.17": "1.30"
  "4.18": "1.31"
  "4.19": "1.32"
  "4.20": "1.33"
  "4.21": "1.34"
  "4.22": "1.35"
  "5.0": "1.36"
