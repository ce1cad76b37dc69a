---
argument_specs:
  main:
    short_description: Save and remove an APIService whose Service is gone
    description:
      - Runs once, on the first host of the play.
      - Saves and removes each such APIService, and waits for the namespaces that it kept Terminating.
      - Leaves an APIService alone while its Service exists, or when the API server manages it. It strips no finalizer.
    options:
      api_service_kubeconfig:
        description: A kubeconfig on that host. The default is C(unstuck_kubeconfig), or else the usual places.
        type: str
      api_service_context:
        description: Its context. The default is C(unstuck_context).
        type: str
      api_service_names:
        description: The APIServices that may be removed. Empty means all whose Service is gone.
        type: list
        elements: str
        default: []
      api_service_timeout:
        description: Seconds for the namespaces to finish.
        type: int
        default: 180
