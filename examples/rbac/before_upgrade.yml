---
# What `preflight` reads with unstuck_target_version, besides all that read.yml grants. Apply both files.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: unstuck-before-upgrade
rules:
  # The API server's version, and its count of requests to deprecated APIs.
  - nonResourceURLs: [/version, /metrics]
    verbs: [get]
  - apiGroups: [apiserver.openshift.io]
    resources: [apirequestcounts]
    verbs: [list]
  # OKD's gates, and their acknowledgements.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [admin-gates, admin-acks]
    verbs: [get]
  # Helm's release records. RBAC cannot select by label, so this lets the account read EVERY Secret.
  # Leave this rule out if that is too much: Helm's records are then listed as skipped.
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: unstuck-before-upgrade
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: unstuck-before-upgrade}
subjects:
  - {kind: ServiceAccount, name: unstuck-read, namespace: default}
