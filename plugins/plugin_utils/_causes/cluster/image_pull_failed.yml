---
id: image-pull-failed
title: A pod's image cannot be pulled
severity: blocker
symptom: 'A pod shows `ErrImagePull` or `ImagePullBackOff`.'
explanation: >-
  The node's container runtime could not get the image. The name or tag is wrong, the registry wants a login or limits
  pulls, or the node cannot reach or trust the registry. Only the first event gives the reason.
check: 'Read the event `Failed to pull image` in `kubectl -n NAMESPACE describe pod POD`.'
fix: >-
  Run `crictl pull IMAGE` on the pod's node to see the reason. For `not found` or `manifest unknown`, correct the name
  or tag. For `unauthorized` or `denied`, give the pod an `imagePullSecrets` entry. For `toomanyrequests`, log in or use
  a mirror. For a timeout, correct the runtime's proxy or the firewall. The kubelet tries again by itself.
sources:
  - 'kubernetes/kubernetes: the messages of kubelet, versions 1.23 and 1.34'
explains: [operator-unhealthy, service-no-endpoints, webhook-blocking, apiservice-unavailable]

signatures:
  - name: pull-in-log
    in_failure: true
    contains: ['Failed to pull image "', 'Failed to pull image \', 'Back-off pulling image']
    pattern: '(?:Failed to pull|Back-off pulling) image \\*"(?P<image>[^"\\\s]{1,300})\\*"(?:: (?:rpc error: code = \w+ desc = )?(?:.{0,700}?(?=manifest unknown|not found|unauthorized|pull access denied|toomanyrequests|x509|no such host|i/o timeout|connection refused|no match for platform))?(?P<why>.{0,160}))?'
    cleared_by: [pulled]
    summary: 'A pod cannot pull the image {image}. {why}'
    matches:
      - 'E0304 10:00:01.000000    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"cart\" with ImagePullBackOff: \"Back-off pulling image \\\"registry.example.com/shop/cart:9\\\"\""'
    lookalikes:
      - |
        Normal  BackOff  5m  kubelet  Back-off pulling image "cart:9"
        Normal  Pulled  4m  kubelet  Successfully pulled image "cart:9" in 2.1s
  # The same words outside a log, as in `describe`. A healthy log holds them too, so there only a failure counts.
  - name: pull
    contains: ['Failed to pull image "', 'Failed to pull image \', 'Back-off pulling image']
    pattern: '(?:Failed to pull|Back-off pulling) image \\*"(?P<image>[^"\\\s]{1,300})\\*"(?:: (?:rpc error: code = \w+ desc = )?(?:.{0,700}?(?=manifest unknown|not found|unauthorized|pull access denied|toomanyrequests|x509|no such host|i/o timeout|connection refused|no match for platform))?(?P<why>.{0,160}))?'
    unless: '[IWEF]\d{4} \d\d:\d\d|level"?[=:]|\w\[\d+\]: |\b(?:DEBUG|INFO) |\bmessage"?: |\d\dT\d\d:\d\d:\d\d'
    cleared_by: [pulled]
    summary: 'A pod cannot pull the image {image}. {why}'
    matches:
      - 'Warning  Failed  2m (x4 over 4m)  kubelet  Failed to pull image "registry.example.com/shop/cart:9": rpc error: code = Unknown desc = reading manifest 9 in registry.example.com/shop/cart: manifest unknown'
      - 'Normal  BackOff  1m (x20 over 6m)  kubelet  Back-off pulling image "registry.example.com/shop/cart:9"'
    lookalikes:
      - |
        Normal  BackOff  5m  kubelet  Back-off pulling image "cart:9"
        Normal  Pulled  4m  kubelet  Successfully pulled image "cart:9" in 2.1s
  - name: never
    contains: ['with pull policy of Never']
    pattern: 'Container image \\*"(?P<image>[^"\\\s]{1,300})\\*" is not present with pull policy of Never'
    summary: 'The image {image} is not on the node, and the pod''s pull policy is Never.'
    fix: 'Load the image on every node that may run the pod, or set the pod''s `imagePullPolicy` to `IfNotPresent`.'
    matches:
      - 'Warning  ErrImageNeverPull  8s (x6 over 1m)  kubelet  Container image "cart:dev" is not present with pull policy of Never'
    lookalikes:
      - 'Normal  Pulled  8s  kubelet  Container image "cart:dev" already present on machine'
  - name: name
    contains: ['Failed to apply default image tag']
    pattern: 'Failed to apply default image tag \\*"(?P<image>[^"\\]{0,300})'
    summary: 'The image name {image} is not valid.'
    fix: >-
      Correct the image in the pod's workload. It has the form REGISTRY/NAME:TAG, with a name in lower case and no
      `https://`.
    matches:
      - 'Warning  InspectFailed  3s  kubelet  Failed to apply default image tag "Shop/Cart:": couldn''t parse image reference "Shop/Cart:": invalid reference format'
    lookalikes:
      - 'Normal  Pulling  3s  kubelet  Pulling image "shop/cart"'
  - name: row
    contains: ['ImagePullBackOff', 'ErrImage', 'InvalidImageName']
    pattern: '(?<![\w.-])(?P<pod>[a-z0-9][\w.-]{0,252})\s+\d+/\d+\s+(?:Init:)?(?P<state>ImagePullBackOff|ErrImagePull|ErrImageNeverPull|InvalidImageName)\s'
    cleared_by: [running]
    summary: 'The pod {pod} cannot get its image ({state}).'
    matches:
      - 'cart-7c9d5b6f4-k2x8p   0/1   ImagePullBackOff   0   7m'
      - 'agent-x7k2p   0/1   Init:ErrImagePull   0   2m'
    lookalikes:
      - |
        cart-1   0/1   ErrImagePull   0   9s
        cart-1   1/1   Running   0   40s

clues:
  - name: pulled
    contains: ['Successfully pulled image', 'Pulled image: ']
    pattern: '(?:Successfully pulled image \\*"|Pulled image: )(?P<image>[^"\\\s]{1,300})'
    before: 0
    after: 0
    matches:
      - 'Normal  Pulled  4m  kubelet  Successfully pulled image "cart:9" in 2.1s'
  - name: running
    contains: ['  Running  ', '  Completed  ']
    pattern: '(?<![\w.-])(?P<pod>[a-z0-9][\w.-]{0,252})\s+\d+/\d+\s+(?:Running|Completed)\s'
    before: 0
    after: 0
    matches:
      - 'cart-1   1/1   Running   0   40s'
