---
provisioner:
  env:
    LAB: kubeadm nodes=1 version=1.33
