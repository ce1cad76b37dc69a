# What the role unstuck.k8s.api_service needs. Whoever holds this can take over an API, so delete it afterwards.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: unstuck-api-service
  namespace: default
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: unstuck-api-service
rules:
  # Undo needs `create`.
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [get, list, delete, create]
  - apiGroups: [""]
    resources: [services]
    verbs: [get]
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: unstuck-api-service
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: unstuck-api-service
subjects:
  - kind: ServiceAccount
    name: unstuck-api-service
    namespace: default
