---
# What each version of Kubernetes asks of a host. The feature gates are in feature_gates.yml.
sources:
  - 'the kubelets of 1.22 to 1.25 and 1.29 to 1.34: their --help, and what they say to each flag'
  - 'kubernetes/kubernetes: cmd/kubelet/app, of 1.34 to 1.36'
  - 'kubernetes/kubernetes: pull requests 114017 and 133779 (flags), 139870 (flags of cAdvisor)'
  - 'kubernetes-sigs/sig-windows-tools: pull request 259 (flags of klog)'
  - 'kubernetes/kubernetes: pull requests 112000 and 133778 (the flags that kubeadm takes out)'
  - 'kubernetes/kubernetes: CHANGELOG/CHANGELOG-1.37.md (RuntimeConfig)'
  - 'kubernetes/website: the pages on upgrading with kubeadm (cgroup v1)'
  - 'kubernetes-sigs/kubespray: the history of roles/kubernetes/node/templates/kubelet.env.v1beta1.j2'
  - 'containerd/containerd: RELEASES.md'

# Both files are complete for these targets. What they say of later ones is checked too.
oldest: "1.23"
newest: "1.36"

# By the first version that is known to refuse them.
removed_flags:
  "1.23": [experimental-bootstrap-kubeconfig, seccomp-profile-root]
  "1.24":
    [cni-bin-dir, cni-cache-dir, cni-conf-dir, docker, docker-endpoint, docker-env-metadata-whitelist, docker-only,
     docker-root, docker-tls, docker-tls-ca, docker-tls-cert, docker-tls-key, dynamic-config-dir,
     experimental-check-node-capabilities-before-mount, experimental-dockershim-root-directory,
     experimental-logging-sanitization, image-pull-progress-deadline, network-plugin, network-plugin-mtu,
     non-masquerade-cidr, really-crash-for-testing]
  "1.25": [experimental-kernel-memcg-notification]
  "1.26":
    [add-dir-header, alsologtostderr, log-backtrace-at, log-dir, log-file, log-file-max-size, logtostderr, one-output,
     skip-headers, skip-log-headers, stderrthreshold]
  "1.27": [container-runtime]
  "1.29": [master-service-namespace]  # it went after 1.25, and may have gone before 1.29
  "1.30": [azure-container-registry-config]
  "1.31": [iptables-drop-bit, iptables-masquerade-bit, keep-terminated-pod-volumes]
  "1.34": [cloud-config, register-schedulable]
  "1.35": [pod-infra-container-image]
  "1.37":
    [application-metrics-count-limit, boot-id-file, container-hints, containerd, containerd-namespace,
     enable-load-reader, event-storage-age-limit, event-storage-event-limit, global-housekeeping-interval,
     log-cadvisor-usage, machine-id-file, storage-driver-buffer-duration, storage-driver-db, storage-driver-host,
     storage-driver-password, storage-driver-secure, storage-driver-table, storage-driver-user]

# Only the `kubeadm upgrade` to that version takes these out, and only from kubeadm-flags.env.
dropped_by_kubeadm:
  "1.26": [container-runtime]
  "1.35": [pod-infra-container-image]

# Kubespray's own template wrote these into kubelet.env. Its upgrade writes that file anew, without them.
dropped_by_kubespray:
  [cloud-config, cni-bin-dir, cni-conf-dir, container-runtime, dynamic-config-dir, logtostderr, network-plugin,
   pod-infra-container-image]

# The first version whose kubelet does this.
first_to:
  lack_dockershim: "1.24"
  need_cri_v1: "1.26"
  refuse_cgroup_v1: "1.35"
  need_runtime_config: "1.38"  # announced, and put off before

# The oldest containerd that its makers recommend, from that version of Kubernetes on.
recommended_containerd:
  "1.26": "1.6"
  "1.35": "1.7"
  "1.36": "2.2"
