---
ancestor: null
releases:
  1.0.0:
    release_date: "2026-12-25"
    changes:
      release_summary: >-
        The first release: the playbooks ``diagnose``, ``repair``, ``preflight``, ``verify`` and ``undo``, their roles,
        the modules ``diagnosis_info`` and ``exact_apply``, the inventory plugin ``terraform`` and the callback
        ``explain``. Reports and change records have format 1.
  1.1.0:
    release_date: "2026-12-31"
    changes:
      release_summary: >-
        Reports say where a run stopped, and name many more causes. You can give a whole folder, or a paste from a CI
        page. Six repairs bring back a stopped kubeadm or Kubespray cluster. An upgrade can be checked, watched and,
        when it is stuck, diagnosed and repaired. You can add your own rules, ignore known cases, and run a repair as
        one task. Guards refuse what they could not read. Change records have format 2, which 1.0.0 cannot read; this
        release reads both formats.
      minor_changes:
        - Reports, ``diagnosis_info`` and the callback list ``failures``, with the step, the host and the reason.
        - New causes cover Ansible, Kubespray, kubeadm, the kubelet, etcd, OKD, workloads, Terraform and the clouds.
        - A finding has ``check`` and ``is_symptom``. A symptom ranks below its cause.
        - A preflight that passed, and a watch that ended well, say so in the report's ``success``.
        - The report says when ``unstuck_only`` limits the run.
        - "``diagnose`` reads a node's certificates, kubelet, runtime, static pods, etcd and kernel while the API is down."
        - >-
          The new repairs are ``cluster_certs``, ``etcd_space``, ``etcd_members``, ``kubelet_flags``,
          ``container_runtime`` and ``node_kernel``.
        - >-
          ``diagnose`` follows a stuck upgrade from the ClusterVersion to the node's reason, says whether it advances, and
          reports trouble with the console at its first broken link.
        - >-
          From a cluster's objects, ``diagnose`` names broken pods, pending claims, quotas, dead webhooks and APIServices,
          and namespaces that stay Terminating. With ``unstuck_fail_on``, they can fail a run that passed before.
        - Apply ``examples/rbac/read.yml`` again to let it read these kinds. Until then they are listed as skipped.
        - "``preflight`` with ``unstuck_target_version`` checks the cluster, manifests and hosts before an upgrade."
        - The role and playbook ``upgrade_watch`` follow a running upgrade, and apply the repairs that you allow.
        - The repairs ``admission_webhook``, ``api_service`` and ``machine_config_files`` get an upgrade moving.
        - "``diagnosis_info`` has the options ``rules`` and ``ignore``. The module ``rules_info`` checks your rules."
        - The callback ``brief`` prints the answer without task banners. Long lists fold on the terminal.
        - "``unstuck_paths`` takes globs and pipes. ``unstuck_exclude`` leaves paths out."
        - The report lists the files of a folder that are no evidence under ``passed_over``.
        - Dumps and must-gathers are read faster and in less memory.
        - A host that is not examined gets no task, so it is not in the recap. The playbooks have two plays for this.
        - Large logs are read faster when the optional library ``hyperscan`` is installed.
        - "``unstuck_rules`` loads your own rules from YAML files, and the playbook ``check_rules`` runs their samples."
        - "``unstuck_ignore`` silences a known case. The report lists it under ``ignored``."
        - Each remedy is a public module with the name of its role.
        - Each role sets ``ROLE_result`` with ``outcome``, ``changed`` and ``msg``.
        - The playbooks publish their counts and outcomes as the statistic ``unstuck``, for AWX workflows.
        - Change records of format 2 name their run, project and machine. ``unstuck_undo=last`` takes back one run.
        - "``verify`` can check a Kubespray cluster from its own node, without the ``kubernetes`` library."
        - A Kubespray inventory that lacks the group ``etcd`` is reported.
      security_fixes:
        - What a node answers over SSH is not printed at ``-vvv``.
        - Secrets are masked in more commands, addresses and layouts, in every report, message and diff.
        - "``unstuck_anonymize`` also hides addresses inside names, and the hosts of an inventory given as a path."
      bugfixes:
        - In a folder, documentation, source code, tests and samples are not evidence. Name such a file to have it read.
        - An inventory in a Kubespray checkout is judged by that release. A Jinja template is not an invalid inventory.
        - A checkout in ``unstuck_paths`` gives a note on its Ansible versions. Only ``preflight`` judges your own Ansible.
        - A list of paths with commas may be longer than 255 characters.
        - The command that reboots a node by hand has the address, user and port that Ansible used.
        - A fault of a Yandex cluster is reported once, and not for each node group.
        - >-
          CI prefixes, shell prompts, padded tables, AWX's JSON and ``journalctl -o export`` give the same result as the
          clean file. An install config is recognised under any name.
        - A journal from ``journalctl -r`` is read in the order of time.
        - A List that starts with other kinds, and a bare array of objects, are read as dumps.
        - The times in a dump are understood also with a space or an offset, as after ``yq`` or PyYAML.
        - The time to read a very long line grows in step with its length.
        - A node that starts or restarts for its update, and an operator that rolls out, raise no alarm.
        - "``node_csrs_rejoin`` copes with a serving certificate that is still valid, an old request, and a stale Ready."
        - A kubelet that waits for its join, a restart loop that has ended, and errors that have cleared raise no alarm.
        - "``unstuck_fail_on`` and the roles' ``fail_on`` also fail on a source that could not be read."
        - A finding is ``resolved`` only after a fresh reading. Otherwise the report lists it under ``unverified``.
        - A role or playbook judges only what it has read itself.
        - "``caused_by`` links two findings only when they share a host, object or address."
        - A rule that raises an error is reported as skipped, and the others still answer.
        - Undo in a copied project changes the copy, and refuses another machine under the same name.
        - A file with hard links is refused, because replacing it would split them.
        - The guards of reboots, etcd, single nodes, the handover and the health check refuse what they could not read.
        - "``exact_apply`` keeps a Service and its change record when a write fails or its result is not known."
        - "``kubespray_inventory`` refuses an edit that could change another variable."
        - "``node_swap`` keeps swap where the kubelet allows it."
        - "``ostree_finalize`` restages the kernel arguments too, and leaves a locked deployment alone."
        - Terraform's files and templates are changed only when the evidence shows the fault.
