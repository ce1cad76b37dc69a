---
id: unit-failing
title: A service that the install needs has failed or keeps restarting
severity: warning
symptom: '`Scheduled restart job, restart counter is at …` again and again, or a unit in `systemctl --failed`.'
explanation: >-
  This is a symptom, and its cause is in the service's own log. While keepalived, HAProxy or kube-vip loops, nothing
  answers at the API's address. Some loops are only waiting: the kubelet before `kubeadm` has configured it, and
  bootkube before the control plane is up.
check: '`systemctl --failed`, and `systemctl show -p NRestarts UNIT`.'
fix: >-
  Mend any cause that is listed for it first. Otherwise read why it stops with `journalctl -b -u UNIT -n 50`, or for a
  static pod with `crictl ps -a` and `crictl logs ID`.
sources:
  - 'ansible/ansible: lib/ansible/modules/systemd_service.py'
  - 'systemd 252: the messages and properties of a service'
is_symptom: true
explains: [bootstrap-timeout]

signatures:
  - name: not-started
    contains: ["Unable to start service ", "Unable to restart service ", "failed because the control process", "failed because a timeout"]
    pattern:
      - 'Unable to (?:re)?start service (?P<unit>[\w@.-]{1,80}):'
      - 'Job for (?P<unit>[\w@.-]{1,80})\.service failed because'
    in_failure: true
    severity: blocker
    summary: The service {unit} does not start.
    fix: The cause is in the service's own log. Read it with `journalctl -u {unit} -n 50 --no-pager` on that machine.
    matches:
      - 'fatal: [n1]: FAILED! => {"changed": false, "msg": "Unable to start service etcd: Job for etcd.service failed because a timeout was exceeded."}'
    lookalikes:
      - 'fatal: [n1]: FAILED! => {"changed": false, "msg": "Unable to stop service etcd: Access denied"}'
  - name: banner
    last_resort: true
    contains:
      - 'Failed Units: '
    pattern: 'Failed Units: \d{1,3} (?:\S{1,200} ){0,12}?(?P<unit>bootkube|kubelet|crio(?:-configure)?|release-image[\w-]{0,20}|machine-config-daemon-[\w-]{1,20}|coreos-installer|approve-csr|nodeip-configuration|ovs-configuration|install-to-disk)\.service'
    summary: 'The login banner lists {unit} as failed.'
    fix: >-
      Read why with `journalctl -b -u {unit} --no-pager` on that machine.
    matches:
      - |
        [systemd]
        Failed Units: 2
          sssd.service
          crio.service
    lookalikes:
      - |
        [systemd]
        Failed Units: 1
          sssd.service
  - name: listed
    contains:
      - ' loaded failed '
    pattern: '(?<![\w-])(?P<unit>bootkube|kubelet|crio(?:-configure)?|release-image[\w-]{0,20}|machine-config-daemon-[\w-]{1,20}|coreos-installer|approve-csr|nodeip-configuration|ovs-configuration|install-to-disk)\.service {1,80}loaded failed '
    summary: 'systemd lists {unit} as failed.'
    fix: >-
      Read why with `journalctl -b -u {unit} --no-pager` on that machine.
    matches:
      - '  approve-csr.service   loaded failed failed Approve CSRs'
    lookalikes:
      - '  sssd.service   loaded failed failed System Security Services'
  - name: not-started-at-boot
    last_resort: true
    contains:
      - 'Failed to start '
    pattern: 'Failed to start (?:[\w-]{1,60}\.service - )?(?P<unit>CoreOS Installer|Machine Config Daemon \w{1,20}|Kubernetes Kubelet|Bootstrap a Kubernetes cluster|Configure CRI-O to use the pause image)'
    summary: 'The service "{unit}" did not start.'
    cleared_by: [started-later]
    matches:
      - '[FAILED] Failed to start CoreOS Installer.'
    lookalikes:
      - '[FAILED] Failed to start RPC Bind.'
  - name: script-ended
    last_resort: true
    contains:
      - 'bootkube'
      - 'coreos-installer'
    pattern: '^(?P<unit>bootkube|coreos-installer)[\w.-]{0,20}\n.{0,600}?(?:unbound variable|unknown flag|install failed|panic: )'
    summary: 'The service {unit} stops with an error: {reason}.'
    fix: >-
      Read why with `journalctl -b -u {unit} --no-pager`. Check that the installer, the release image and the boot image
      belong to the same release.
    matches:
      - |
        May 02 09:00:01 boot0 bootkube.sh[901]: Error: unknown flag: --asset-dir
        May 02 09:00:01 boot0 systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
    lookalikes:
      - |
        May 02 09:00:01 boot0 bootkube.sh[901]: Error: the API is not up yet
        May 02 09:00:01 boot0 systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
  - name: status
    contains: ["Active: failed (Result: "]
    pattern: '^\W{0,40}Active: failed \(Result: (?P<result>[\w-]{1,30})\)'
    before: 6
    near: '(?<![\w-])(?P<unit>(?:bootkube|kubelet|crio|containerd|etcd|release-image|machine-config-daemon)[\w-]{0,20})\.service - '
    summary: The service {unit} has failed ({result}).
    fix: The cause is in the service's own log. Read it with `journalctl -u {unit} -n 50 --no-pager` on that machine.
    matches:
      - "* bootkube.service - Bootstrap a Kubernetes cluster\n   Loaded: loaded (/etc/systemd/system/bootkube.service; static)\n   Active: failed (Result: timeout) since Mon 2025-03-03 10:00:01 UTC; 4s ago"
    lookalikes:
      - "* fwupd.service - Firmware update daemon\n   Loaded: loaded (/lib/systemd/system/fwupd.service; static)\n   Active: failed (Result: timeout) since Mon 2025-03-03 10:00:01 UTC; 4s ago"

clues:
  - name: started-later
    contains: [Kubernetes Kubelet, CoreOS Installer, 'Machine Config Daemon ', Configure CRI-O to use]
    pattern:
      - 'Started (?:kubelet\.service - )?(?P<unit>Kubernetes Kubelet)'
      - 'Finished (?:[\w-]{1,60}\.service - )?(?P<unit>CoreOS Installer|Machine Config Daemon \w{1,20}|Configure CRI-O to use the pause image)'
    before: 0
    after: 0
    matches:
      - 'Apr 02 08:22:10 cp-a systemd[1]: Started Kubernetes Kubelet.'
      - '[  OK  ] Finished machine-config-daemon-pull.service - Machine Config Daemon Pull.'
    lookalikes:
      - 'Apr 02 08:22:10 cp-a systemd[1]: Starting Kubernetes Kubelet...'
  - name: restarted
    contains: ["restart counter is at"]
    pattern: '(?<![\w-])(?P<name>keepalived|haproxy|kube-vip|kubelet|crio|containerd|docker|cri-dockerd|etcd(?:-events)?|bootkube|release-image[\w-]*|node-image-[\w-]+|machine-config-daemon-[\w-]+|nodeip-configuration|ovs-configuration|assisted-service[\w-]*|agent(?:-register-[\w-]+)?|apply-host-config|start-cluster-installation|install-to-disk)\.service: Scheduled restart job, restart counter is at (?P<count>\d{1,9})'
    matches:
      - 'Apr 02 08:22:10 cp-a systemd[1]: keepalived.service: Scheduled restart job, restart counter is at 41.'
    lookalikes:
      - 'Apr 02 08:22:11 cp-a systemd[1]: qemu-guest-agent.service: Scheduled restart job, restart counter is at 90.'
  - name: gave-up
    contains: ["Start request repeated too quickly"]
    pattern: '(?<![\w-])(?P<name>keepalived|haproxy|kube-vip|kubelet|crio|containerd|docker|cri-dockerd|etcd(?:-events)?|bootkube|release-image[\w-]*|node-image-[\w-]+|machine-config-daemon-[\w-]+|nodeip-configuration|ovs-configuration|assisted-service[\w-]*|agent(?:-register-[\w-]+)?|apply-host-config|start-cluster-installation|install-to-disk)\.service: Start request repeated too quickly'
    matches:
      - 'Apr 02 08:22:10 cp-a systemd[1]: haproxy.service: Start request repeated too quickly.'
    lookalikes:
      - 'Apr 02 08:22:10 cp-a systemd[1]: qemu-guest-agent.service: Start request repeated too quickly.'
  - name: api-pod
    contains:
      - restarting failed container=keepalived
      - restarting failed container=haproxy
      - restarting failed container=kube-vip
    pattern: 'restarting failed container=(?P<name>keepalived|haproxy|kube-vip) pod=\S*(?:-infra|kube-system)'
    matches:
      - 'Apr 02 08:22:10 cp-a kubelet[2301]: E0402 08:22:10.1 2301 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to "StartContainer" for "keepalived" with CrashLoopBackOff: "back-off 5m0s restarting failed container=keepalived pod=keepalived-cp-a_openshift-kni-infra(1f)""'
