---
argument_specs:
  main:
    short_description: Follow a running upgrade, and repair the faults that you allow
    description:
      - Runs once, on the first host of the play, which must reach the API and must not reboot in the upgrade.
      - Repairs only the faults whose ids are in C(unstuck_only).
    version_added: 1.1.0
    options:
      upgrade_watch_kubeconfig:
        description: A kubeconfig on that host. The default is C(unstuck_kubeconfig), or else the usual places.
        type: raw
      upgrade_watch_context:
        description: Its context. The default is C(unstuck_context).
        type: str
      upgrade_watch_target_version:
        description: The version to wait for, as text. The default is C(unstuck_target_version).
        type: raw
      upgrade_watch_stall:
        description: >-
          Seconds without a step forward after which the upgrade counts as stalled. With V(0), it is 40 minutes, or 90
          while OKD updates its nodes.
        type: int
        default: 0
      upgrade_watch_limit:
        description: Seconds after which the watch fails, although the upgrade still advances.
        type: int
        default: 43200
      upgrade_watch_api_limit:
        description: Seconds for which the API may be away at a time. They do not count as a stall.
        type: int
        default: 2700
      upgrade_watch_start_limit:
        description: Seconds to wait for an upgrade to begin, when no target version is given.
        type: int
        default: 120
      upgrade_watch_interval:
        description: Seconds between polls.
        type: int
        default: 20
      upgrade_watch_diagnose_interval:
        description: The least number of seconds between two diagnoses, which find the faults to repair.
        type: int
        default: 120
      upgrade_watch_retry:
        description: >-
          Seconds before a repair that failed or was refused is tried again. The pause doubles each time, up to an
          hour.
        type: int
        default: 300
