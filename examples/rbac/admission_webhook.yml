# What the role unstuck.k8s.admission_webhook needs. Whoever holds this can turn off any webhook, and start any pod,
# so delete it afterwards.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: unstuck-admission-webhook
  namespace: default
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: unstuck-admission-webhook
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [get, list, update]
  - apiGroups: [""]
    resources: [namespaces, services, pods]
    verbs: [list]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [list]
  # Only for dry runs, which RBAC cannot tell from real requests. Without these, the repair says that it made none.
  - apiGroups: [""]
    resources: [configmaps, pods, services, secrets, namespaces]
    verbs: [create]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [create]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: unstuck-admission-webhook
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: unstuck-admission-webhook
subjects:
  - kind: ServiceAccount
    name: unstuck-admission-webhook
    namespace: default
