---
# The feature gates that the kubelet and the control plane refuse, by the first version that does.
sources:
  - 'kubernetes/kubernetes: pkg/features, and the features packages under staging, of 1.22 to 1.30 and 1.32 to 1.36'
  - 'the kubelets of 1.22 to 1.25 and 1.29 to 1.34, started with the gates that changed in their version'

removed:
  "1.23":
    [AllowInsecureBackendProxy, BoundServiceAccountTokenVolume, CronJobControllerV2, NodeLease,
     ServiceAccountIssuerDiscovery, StartupProbe, SupportNodePidsLimit, SupportPodPidsLimit, Sysctls]
  "1.24":
    [HugePageStorageMediumSize, ImmutableEphemeralVolumes, NamespaceDefaultLabelName, RuntimeClass, SetHostnameAsFQDN,
     StreamingProxyRedirects, ValidateProxyRedirects, WarningHeaders]
  "1.25":
    [CSIServiceAccountToken, CSIVolumeFSGroupPolicy, ConfigurableFSGroupPolicy, EndpointSlice, EndpointSliceNodeName,
     EndpointSliceProxying, GenericEphemeralVolume, IngressClassNamespacedParams, PodDisruptionBudget, SelectorIndex,
     StorageObjectInUseProtection, TTLAfterFinished, VolumeSubpath, WindowsEndpointSliceProxying]
  "1.26":
    [CSIMigrationOpenStack, CSRDuration, DefaultPodTopologySpread, DynamicKubeletConfig, IndexedJob,
     NonPreemptingPriority, PodAffinityNamespaceSelector, PodOverhead, PreferNominatedNode, ServiceLBNodePortControl,
     ServiceLoadBalancerClass, SuspendJob]
  "1.27":
    [CSIInlineVolume, CSIMigration, CSIMigrationAWS, CSIMigrationAzureDisk, ControllerManagerLeaderMigration,
     DaemonSetUpdateSurge, EphemeralContainers, ExpandCSIVolumes, ExpandInUsePersistentVolumes,
     ExpandPersistentVolumes, IPv6DualStack, IdentifyPodOS, LocalStorageCapacityIsolation, NetworkPolicyEndPort,
     StatefulSetMinReadySeconds]
  "1.28":
    [AdvancedAuditing, CSIMigrationGCE, CSIStorageCapacity, DelegateFSGroupToCSIDriver, DevicePlugins,
     DisableAcceleratorUsageMetrics, DryRun, EndpointSliceTerminatingCondition, KubeletCredentialProviders,
     MixedProtocolLBService, NetworkPolicyStatus, PodHasNetworkCondition, PodSecurity, ServiceIPStaticSubrange,
     ServiceInternalTrafficPolicy, UserNamespacesStatelessPodsSupport, WindowsHostProcessContainers]
  "1.29":
    [CSIMigrationvSphere, CronJobTimeZone, DownwardAPIHugePages, GRPCContainerProbe,
     JobMutableNodeSchedulingDirectives, JobTrackingWithFinalizers, LegacyServiceAccountTokenNoAutoGeneration,
     MultiCIDRRangeAllocator, OpenAPIV3, ProbeTerminationGracePeriod, RetroactiveDefaultStorageClass, SeccompDefault,
     TopologyManager]
  "1.30":
    [APISelfSubjectReview, CSIMigrationAzureFile, ExpandedDNSConfig, ExperimentalHostUserNamespaceDefaulting,
     IPTablesOwnershipCleanup, KubeletPodResources, KubeletPodResourcesGetAllocatable,
     LegacyServiceAccountTokenTracking, MinimizeIPTablesRestore, ProxyTerminatingEndpoints, RemoveSelfLink,
     SecurityContextDeny]
  "1.31":
    [APIPriorityAndFairness, CSIMigrationRBD, CSINodeExpandSecret, ConsistentHTTPGetHandlers,
     CustomResourceValidationExpressions, DefaultHostNetworkHostPortsInPodTemplates, InTreePluginAWSUnregister,
     InTreePluginAzureDiskUnregister, InTreePluginAzureFileUnregister, InTreePluginGCEUnregister,
     InTreePluginOpenStackUnregister, InTreePluginRBDUnregister, InTreePluginvSphereUnregister, JobReadyPods,
     ReadWriteOncePod, ServiceNodePortStaticSubrange, SkipReadOnlyValidationGCE]
  "1.32":
    [CloudDualStackNodeIPs, HPAContainerMetrics, KMSv2, KMSv2KDF, LegacyServiceAccountTokenCleanUp,
     MinDomainsInPodTopologySpread, NewVolumeManagerReconstruction, NodeOutOfServiceVolumeDetach, PodHostIPs,
     ServerSideApply, ServerSideFieldValidation, StableLoadBalancerNodeSet, ValidatingAdmissionPolicy,
     ZeroLimitedNominalConcurrencyShares]
  "1.33":
    [APIListChunking, AdmissionWebhookMatchConditions, AggregatedDiscoveryEndpoint, AppArmor, AppArmorFields,
     CPUManager, DisableCloudProviders, DisableKubeletCloudCredentialProviders, EfficientWatchResumption,
     JobPodFailurePolicy, KubeProxyDrainingTerminatingNodes, PDBUnhealthyPodEvictionPolicy,
     PersistentVolumeLastPhaseTransitionTime, RemainingItemCount, VolumeCapacityPriority, WatchBookmark]
  "1.34":
    [DevicePluginCDIDevices, ElasticIndexedJob, LegacySidecarContainers, PodDisruptionConditions,
     StatefulSetStartOrdinal]
  "1.35":
    [AllowServiceLBStatusOnNonLB, ComponentSLIs, CronJobsScheduledAnnotation, LoadBalancerIPMode, PodIndexLabel,
     ProbeHostPodSecurityStandards, SizeMemoryBackedVolumes, StatefulSetAutoDeletePVC, StrictCostEnforcementForVAP,
     StrictCostEnforcementForWebhooks, UserNamespacesPodSecurityStandards]
  "1.36":
    [CSIMigrationPortworx, HonorPVReclaimPolicy, InPlacePodVerticalScalingAllocatedStatus,
     InTreePluginPortworxUnregister, MemoryManager, ServiceTrafficDistribution, StructuredAuthorizationConfiguration,
     TopologyAwareHints, WatchFromStorageWithoutResourceVersion]

# These may still be named, but only as true.
locked_on:
  "1.23":
    [CSIVolumeFSGroupPolicy, ConfigurableFSGroupPolicy, GenericEphemeralVolume, IPv6DualStack,
     IngressClassNamespacedParams, StorageObjectInUseProtection, TTLAfterFinished, VolumeSubpath]
  "1.24":
    [CSIMigrationOpenStack, CSIStorageCapacity, CSRDuration, ControllerManagerLeaderMigration,
     DefaultPodTopologySpread, EfficientWatchResumption, IndexedJob, NonPreemptingPriority,
     PodAffinityNamespaceSelector, PodOverhead, PreferNominatedNode, RemoveSelfLink, ServiceLBNodePortControl,
     ServiceLoadBalancerClass, SuspendJob]
  "1.25":
    [CSIInlineVolume, CSIMigration, CSIMigrationAWS, CSIMigrationAzureDisk, CSIMigrationGCE, DaemonSetUpdateSurge,
     DisableAcceleratorUsageMetrics, EphemeralContainers, IdentifyPodOS, LocalStorageCapacityIsolation,
     NetworkPolicyEndPort, PodSecurity, StatefulSetMinReadySeconds]
  "1.26":
    [CPUManager, DelegateFSGroupToCSIDriver, DevicePlugins, DryRun, EndpointSliceTerminatingCondition,
     JobTrackingWithFinalizers, KubeletCredentialProviders, MixedProtocolLBService, ServerSideApply,
     ServiceIPStaticSubrange, ServiceInternalTrafficPolicy, WindowsHostProcessContainers]
  "1.27":
    [AdvancedAuditing, CSIMigrationAzureFile, CSIMigrationvSphere, CronJobTimeZone, DownwardAPIHugePages,
     GRPCContainerProbe, JobMutableNodeSchedulingDirectives, LegacyServiceAccountTokenNoAutoGeneration, OpenAPIV3,
     SeccompDefault, ServerSideFieldValidation, TopologyManager]
  "1.28":
    [APISelfSubjectReview, ExpandedDNSConfig, IPTablesOwnershipCleanup, KubeletPodResources,
     KubeletPodResourcesGetAllocatable, LegacyServiceAccountTokenTracking, MinimizeIPTablesRestore,
     NodeOutOfServiceVolumeDetach, ProbeTerminationGracePeriod, ProxyTerminatingEndpoints,
     RetroactiveDefaultStorageClass]
  "1.29":
    [APIListChunking, APIPriorityAndFairness, CSINodeExpandSecret, CustomResourceValidationExpressions, JobReadyPods,
     KMSv2, KMSv2KDF, ReadWriteOncePod, RemainingItemCount, ServiceNodePortStaticSubrange]
  "1.30":
    [AdmissionWebhookMatchConditions, AggregatedDiscoveryEndpoint, CloudDualStackNodeIPs, ConsistentHTTPGetHandlers,
     HPAContainerMetrics, LegacyServiceAccountTokenCleanUp, MinDomainsInPodTopologySpread,
     NewVolumeManagerReconstruction, PodHostIPs, PodSchedulingReadiness, StableLoadBalancerNodeSet,
     ValidatingAdmissionPolicy, ZeroLimitedNominalConcurrencyShares]
  "1.31":
    [AppArmor, AppArmorFields, DevicePluginCDIDevices, DisableCloudProviders, DisableKubeletCloudCredentialProviders,
     ElasticIndexedJob, JobPodFailurePolicy, KubeProxyDrainingTerminatingNodes, LogarithmicScaleDown,
     PDBUnhealthyPodEvictionPolicy, PersistentVolumeLastPhaseTransitionTime, PodDisruptionConditions,
     StatefulSetStartOrdinal]
  "1.32":
    [ComponentSLIs, CronJobsScheduledAnnotation, CustomResourceFieldSelectors, LoadBalancerIPMode, MemoryManager,
     PodIndexLabel, RetryGenerateName, ServiceAccountTokenJTI, ServiceAccountTokenNodeBindingValidation,
     ServiceAccountTokenPodNodeInfo, SizeMemoryBackedVolumes, StatefulSetAutoDeletePVC, StrictCostEnforcementForVAP,
     StrictCostEnforcementForWebhooks, StructuredAuthorizationConfiguration]
  "1.33":
    [AnyVolumeDataSource, BtreeWatchCache, CPUManagerPolicyOptions, CRDValidationRatcheting, CSIMigrationPortworx,
     HonorPVReclaimPolicy, JobBackoffLimitPerIndex, JobSuccessPolicy, MatchLabelKeysInPodAffinity, NFTablesProxyMode,
     NodeInclusionPolicyInPodTopologySpread, RecursiveReadOnlyMounts, ServiceAccountTokenNodeBinding,
     ServiceTrafficDistribution, SidecarContainers, TopologyAwareHints]
  "1.34":
    [APIServerTracing, AnonymousAuthConfigurableEndpoints, AuthorizeNodeWithSelectors, AuthorizeWithSelectors,
     ConsistentListFromCache, JobPodReplacementPolicy, KubeletCgroupDriverFromCRI, KubeletTracing,
     MultiCIDRServiceAllocator, NodeSwap, OrderedNamespaceDeletion, PodLifecycleSleepAction,
     PodLifecycleSleepActionAllowZero, ProbeHostPodSecurityStandards, RecoverVolumeExpansionFailure,
     RelaxedDNSSearchValidation, RelaxedEnvironmentVariableValidation, ResilientWatchCacheInitialization,
     SchedulerQueueingHints, SeparateTaintEvictionController, StreamingCollectionEncodingToJSON,
     StreamingCollectionEncodingToProtobuf, StructuredAuthenticationConfiguration, WinDSR, WinOverlay]
  "1.35":
    [AggregatedDiscoveryRemoveBetaType, DisableAllocatorDualWrite, DynamicResourceAllocation, ExecProbeTimeout,
     ImageMaximumGCAge, InPlacePodVerticalScaling, JobManagedBy, PodObservedGenerationTracking,
     PreferSameTrafficDistribution, SupplementalGroupsPolicy, SystemdWatchdog]
  "1.36":
    [CSIServiceAccountTokenSecrets, DRAAdminAccess, DeclarativeValidation, DisableNodeKubeProxyVersion,
     ExternalServiceAccountTokenSigner, ImageVolume, InOrderInformers, KubeletFineGrainedAuthz, KubeletPSI,
     KubeletPodResourcesDynamicResources, KubeletPodResourcesGet, MutableCSINodeAllocatableCount, NodeLogQuery,
     ProcMountType, SELinuxChangePolicy, SELinuxMountReadWriteOncePod, TopologyManagerPolicyOptions,
     UserNamespacesSupport, VolumeAttributesClass]

# These may still be named, but only as false.
locked_off:
  "1.28":
    [ExperimentalHostUserNamespaceDefaulting]
  "1.32":
    [AllowServiceLBStatusOnNonLB]
  "1.33":
    [WatchFromStorageWithoutResourceVersion]
  "1.35":
    [AllowOverwriteTerminationGracePeriodSeconds]
  "1.36":
    [GitRepoVolumeDriver, SeparateCacheWatchRPC]
