---
id: upgrade-target-unknown
title: The target version is newer than this collection's data
severity: warning
symptom: '`preflight` is given an `unstuck_target_version` that came out after this release of the collection.'
explanation: >-
  The removed APIs, flags and feature gates of each version are data files. What a newer version removes is not in them,
  so the check can miss it. The versions, budgets, webhooks and pools are still checked.
check: Read the release notes of the target version, above all its removals and urgent upgrade notes.
fix: >-
  Install a newer release of this collection, or read the target's release notes for what it removes. With
  `-e unstuck_fail_on=warning`, this fails the run.
sources:
  - 'kubernetes/kubernetes: the CHANGELOG of each minor version'
