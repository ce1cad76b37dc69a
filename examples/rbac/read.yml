---
# All that the playbook `diagnose` and the module `diagnosis_info` read. It gives no access to Secrets.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: unstuck-read
  namespace: default
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: unstuck-read
rules:
  - apiGroups: [""]
    resources: [nodes, pods, services, replicationcontrollers, namespaces]
    verbs: [list]
  - apiGroups: [""]
    resources: [persistentvolumeclaims, resourcequotas, events]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets, replicasets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [cronjobs, jobs]
    verbs: [list]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list]
  - apiGroups: [certificates.k8s.io]
    resources: [certificatesigningrequests]
    verbs: [list]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list]
  - apiGroups: [config.openshift.io]
    resources: [infrastructures, clusteroperators, clusterversions]
    verbs: [list]
  - apiGroups: [machineconfiguration.openshift.io]
    resources: [machineconfigpools]
    verbs: [list]
  - apiGroups: [operator.openshift.io]
    resources: [ingresscontrollers]
    verbs: [list]
  - apiGroups: [route.openshift.io]
    resources: [routes]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: unstuck-read
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: unstuck-read}
subjects:
  - {kind: ServiceAccount, name: unstuck-read, namespace: default}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: unstuck-read
  namespace: kube-system
rules:
  # Whether OKD's bootstrap has finished.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [bootstrap]
    verbs: [get]
  # The last lines of a DNS server that crashes. On OKD, grant this in openshift-dns too.
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: unstuck-read
  namespace: kube-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: unstuck-read}
subjects:
  - {kind: ServiceAccount, name: unstuck-read, namespace: default}
