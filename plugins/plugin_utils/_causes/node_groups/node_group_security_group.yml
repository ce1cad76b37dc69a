---
id: node-group-security-group
title: The security groups lack a rule that the cluster needs
severity: blocker
symptom: The VMs run, but the node group stays in creation. The vendor's module works.
explanation: >-
  Attached groups deny all that none of them allows. A rule for `self_security_group` helps only when the master and the
  nodes share that group.
check: 'Compare `yc vpc security-group get ID` for each attached group with the rules in docs/terraform-node-groups.md.'
fix: Let the nodes and the control plane reach each other, in the security groups and in any firewall between.
sources:
  - 'yandex-cloud/docs: en/managed-kubernetes/operations/connect/security-groups.md'
  - 'terraform-yc-modules/terraform-yc-kubernetes: network.tf'
  - 'hashicorp/terraform-provider-azurerm: issue 9342'
explains: [node-group-timeout]

clues:
  - name: api-blocked
    contains: ["K8SAPIServerConnFail", "Unable to establish connection from agents to Kubernetes API server"]
    before: 6
    after: 10
    matches:
      - 'Error: waiting for creation of Cluster: Code="CreateVMSSAgentPoolFailed" Message="Unable to establish connection from agents to Kubernetes API server"'
    also: [node-group-timeout]
