---
argument_specs:
  main:
    short_description: Let requests pass an admission webhook that has no backend
    description:
      - Runs once, on the first host of the play.
      - Sets the C(failurePolicy) of each dead hook to C(Ignore). Its policy is then off until undo restores it.
      - Leaves a hook alone when it answers, when its backend is starting, or when it is called by a URL.
    options:
      admission_webhook_kubeconfig:
        description: A kubeconfig on that host. The default is C(unstuck_kubeconfig), or else the usual places.
        type: str
      admission_webhook_context:
        description: Its context. The default is C(unstuck_context).
        type: str
      admission_webhook_names:
        description: The hooks that may be touched, as C(configuration/hook) or either name. Empty means all.
        type: list
        elements: str
        default: []
      admission_webhook_timeout:
        description: Seconds for a dry run to pass after the change.
        type: int
        default: 60
