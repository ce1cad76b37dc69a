---
id: etcd-no-space
title: 'etcd''s database is at or near its quota'
severity: blocker
symptom: 'Every write fails with `mvcc: database space exceeded`.'
explanation: >-
  When its database reaches the quota (2 GiB by default), etcd raises the alarm NOSPACE and refuses writes until the
  alarm is cleared. Free disk space does not help, and `/readyz` says ok all the same.
check: 'Run `etcdctl alarm list` and `etcdctl endpoint status --cluster -w json`.'
fix: >-
  Run `repair` on etcd's hosts with `-e unstuck_only=etcd-no-space`. By hand:
  take a snapshot with `etcdctl snapshot save FILE`. Run `etcdctl compact REVISION` with the current revision, which
  drops only old versions of keys. Run `etcdctl defrag` on one member at a time, and then `etcdctl alarm disarm`. If
  the database stays large, raise `--quota-backend-bytes` (in Kubespray, `etcd_quota_backend_bytes`), and find what
  makes so many objects.
remedy: unstuck.k8s.etcd_space
sources:
  - 'etcd-io/etcd: api/v3rpc/rpctypes/error.go, server/etcdserver/api/etcdhttp/health.go, etcdserver/apply.go'
explains:
  - kubeadm-init-failed
  - kubeadm-wait-timeout
  - api-unreachable
  - unit-failing
  - node-not-ready
  - operator-unhealthy
  - static-pod-failing

clues:
  - name: exceeded
    contains:
      - 'database space exceeded'
      - 'alarm:NOSPACE'
      - 'ALARM NOSPACE'
      - 'alarm NOSPACE raised'
      - '"alarm raised","alarm":"NOSPACE"'
    pattern:
      - '(?P<said>database space exceeded)'
      - '(?P<said>alarm:NOSPACE)'
      - '(?P<said>ALARM NOSPACE)'
      - '(?P<said>alarm NOSPACE raised)'
      - '(?P<said>alarm raised)","alarm":"NOSPACE"'
    matches:
      - 'Error from server: etcdserver: mvcc: database space exceeded'
      - 'memberID:1311768467463790320 alarm:NOSPACE'
      - '{"health":"false","reason":"ALARM NOSPACE"}'
      - 'W | etcdserver: alarm NOSPACE raised by peer 1f2e3d4c5b6a7988'
      - '{"level":"warn","msg":"alarm raised","alarm":"NOSPACE","from":"1f2e3d4c5b6a7988"}'
    lookalikes:
      - '{"level":"info","msg":"enabled backend quota with default value","quota-size":"2.1 GB"}'
  - name: disarmed
    contains:
      - 'alarm disarmed'
    pattern: 'alarm disarmed.{0,80}NOSPACE'
    matches:
      - '{"level":"warn","msg":"alarm disarmed","alarm":"NOSPACE","from":"1f2e3d4c5b6a7988"}'
      - 'I | etcdserver: alarm disarmed action:DEACTIVATE memberID:2246800662264969608 alarm:NOSPACE'
    lookalikes:
      - '{"level":"warn","msg":"alarm disarmed","alarm":"CORRUPT","from":"1f2e3d4c5b6a7988"}'
