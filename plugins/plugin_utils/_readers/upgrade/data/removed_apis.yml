---
# The APIs that Kubernetes stops serving, by the first release without them. `use` is the version to move to.
# Those from 1.33 on are as their source code schedules them; a release can postpone a removal.
sources:
  - 'kubernetes/api, version 0.36: the zz_generated.prerelease-lifecycle.go of each group'
  - 'FairwindsOps/pluto: versions.yaml, for the kinds that have left that code, and for alpha versions'

removed:
  "1.16":
    - {api: extensions/v1beta1, kinds: [DaemonSet, Deployment, ReplicaSet], use: apps/v1}
    - {api: extensions/v1beta1, kinds: [NetworkPolicy], use: networking.k8s.io/v1}
    - {api: extensions/v1beta1, kinds: [PodSecurityPolicy]}
    - {api: apps/v1beta1, kinds: [ControllerRevision, Deployment, ReplicaSet, StatefulSet], use: apps/v1}
    - {api: apps/v1beta2, kinds: [ControllerRevision, DaemonSet, Deployment, ReplicaSet, StatefulSet], use: apps/v1}
  "1.22":
    - api: admissionregistration.k8s.io/v1beta1
      kinds: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
      use: admissionregistration.k8s.io/v1
    - {api: apiextensions.k8s.io/v1beta1, kinds: [CustomResourceDefinition], use: apiextensions.k8s.io/v1}
    - {api: apiregistration.k8s.io/v1beta1, kinds: [APIService], use: apiregistration.k8s.io/v1}
    - {api: authentication.k8s.io/v1beta1, kinds: [TokenReview], use: authentication.k8s.io/v1}
    - api: authorization.k8s.io/v1beta1
      kinds: [LocalSubjectAccessReview, SelfSubjectAccessReview, SelfSubjectRulesReview, SubjectAccessReview]
      use: authorization.k8s.io/v1
    - {api: certificates.k8s.io/v1beta1, kinds: [CertificateSigningRequest], use: certificates.k8s.io/v1}
    - {api: coordination.k8s.io/v1beta1, kinds: [Lease], use: coordination.k8s.io/v1}
    - {api: extensions/v1beta1, kinds: [Ingress], use: networking.k8s.io/v1}
    - {api: networking.k8s.io/v1beta1, kinds: [Ingress, IngressClass], use: networking.k8s.io/v1}
    - api: rbac.authorization.k8s.io/v1alpha1
      kinds: [ClusterRole, ClusterRoleBinding, Role, RoleBinding]
      use: rbac.authorization.k8s.io/v1
    - api: rbac.authorization.k8s.io/v1beta1
      kinds: [ClusterRole, ClusterRoleBinding, Role, RoleBinding]
      use: rbac.authorization.k8s.io/v1
    - {api: scheduling.k8s.io/v1beta1, kinds: [PriorityClass], use: scheduling.k8s.io/v1}
    - {api: storage.k8s.io/v1beta1, kinds: [CSIDriver, CSINode, StorageClass, VolumeAttachment], use: storage.k8s.io/v1}
  "1.24":
    - {api: storage.k8s.io/v1alpha1, kinds: [CSIStorageCapacity, VolumeAttachment], use: storage.k8s.io/v1}
  "1.25":
    - {api: autoscaling/v2beta1, kinds: [HorizontalPodAutoscaler], use: autoscaling/v2}
    - {api: batch/v1beta1, kinds: [CronJob], use: batch/v1}
    - {api: discovery.k8s.io/v1beta1, kinds: [EndpointSlice], use: discovery.k8s.io/v1}
    - {api: events.k8s.io/v1beta1, kinds: [Event], use: events.k8s.io/v1}
    - {api: node.k8s.io/v1beta1, kinds: [RuntimeClass], use: node.k8s.io/v1}
    - {api: policy/v1beta1, kinds: [PodDisruptionBudget], use: policy/v1}
    - {api: policy/v1beta1, kinds: [PodSecurityPolicy]}
  "1.26":
    - {api: autoscaling/v2beta2, kinds: [HorizontalPodAutoscaler], use: autoscaling/v2}
    - api: flowcontrol.apiserver.k8s.io/v1beta1
      kinds: [FlowSchema, PriorityLevelConfiguration]
      use: flowcontrol.apiserver.k8s.io/v1beta2
  "1.27":
    - {api: storage.k8s.io/v1beta1, kinds: [CSIStorageCapacity], use: storage.k8s.io/v1}
  "1.29":
    - api: flowcontrol.apiserver.k8s.io/v1beta2
      kinds: [FlowSchema, PriorityLevelConfiguration]
      use: flowcontrol.apiserver.k8s.io/v1beta3
  "1.32":
    - api: admissionregistration.k8s.io/v1alpha1
      kinds: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding]
      use: admissionregistration.k8s.io/v1
    - {api: authentication.k8s.io/v1alpha1, kinds: [SelfSubjectReview], use: authentication.k8s.io/v1}
    - api: flowcontrol.apiserver.k8s.io/v1beta3
      kinds: [FlowSchema, PriorityLevelConfiguration]
      use: flowcontrol.apiserver.k8s.io/v1
  "1.33":
    - {api: authentication.k8s.io/v1beta1, kinds: [SelfSubjectReview], use: authentication.k8s.io/v1}
  "1.34":
    - api: admissionregistration.k8s.io/v1beta1
      kinds: [ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding]
      use: admissionregistration.k8s.io/v1
    - api: resource.k8s.io/v1alpha3
      kinds: [DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice]
      use: resource.k8s.io/v1
  "1.35":
    - {api: storage.k8s.io/v1alpha1, kinds: [VolumeAttributesClass], use: storage.k8s.io/v1}
    - {api: storagemigration.k8s.io/v1alpha1, kinds: [StorageVersionMigration], use: storagemigration.k8s.io/v1beta1}
  "1.37":
    - {api: certificates.k8s.io/v1alpha1, kinds: [ClusterTrustBundle], use: certificates.k8s.io/v1beta1}
    - {api: networking.k8s.io/v1beta1, kinds: [IPAddress, ServiceCIDR], use: networking.k8s.io/v1}
    - {api: storage.k8s.io/v1beta1, kinds: [VolumeAttributesClass], use: storage.k8s.io/v1}
  "1.38":
    - api: resource.k8s.io/v1beta1
      kinds: [DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice]
      use: resource.k8s.io/v1
