# The resize subresource changes CPU and memory, within the Pod's class.
$ k run web --image=a --overrides='{"spec":{"containers":[{"name":"web","image":"a","resources":{"requests":{"cpu":"1","memory":"1Gi"}}}]}}'
| pod/web created
$ k patch pod web --subresource=resize -p '{"spec":{"containers":[{"name":"web","image":"b","resources":{"requests":{"cpu":"2"}}}]}}'
| pod/web patched
$ k get pod web -o jsonpath='{.spec.containers[0].image} {.spec.containers[0].resources} {.metadata.generation}'
| a {"requests":{"cpu":"2","memory":"1Gi"}} 2
\ no newline
$ k patch pod web --subresource=resize -p '{"spec":{"containers":[{"name":"web","resources":{"limits":{"cpu":"2","memory":"1Gi"}}}]}}'
! The Pod "web" is invalid: spec: Invalid value: "Burstable": Pod QOS Class may not change as a result of resizing
? 1
$ k patch pod web --subresource=resize -p '{"spec":{"containers":[{"name":"web","resources":{"requests":{"cpu":null}}}]}}'
! The Pod "web" is invalid: spec.containers[0].resources.requests: Forbidden: resource requests cannot be removed
? 1
$ k patch pod web --subresource=resize -p '{"spec":{"containers":[{"name":"web","resources":{"requests":{"ephemeral-storage":"1Gi"}}}]}}'
! The Pod "web" is invalid: spec: Forbidden: only cpu and memory resources are mutable
? 1
