# Warnings about port numbers, port names and what follows them.
$ k create -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: p}
> spec:
>   terminationGracePeriodSeconds: 1
>   affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a}]}}
>   initContainers:
>   - {name: i, image: a, ports: [{containerPort: 80, name: http}]}
>   containers:
>   - {name: a, image: a, ports: [{containerPort: 80, name: http}, {containerPort: 443, name: tls}]}
>   - {name: b, image: a, ports: [{containerPort: 80, name: http}, {containerPort: 443, name: tls, hostIP: 192.0.2.1}]}
>   - {name: c, image: a, ports: [{containerPort: 81, name: http}, {containerPort: 443}], env: [{name: A}, {name: A}]}
> EOF
| pod/p created
! Warning: spec.containers[2].env[1]: hides previous definition of "A", which may be dropped when using apply
! Warning: spec.containers[0].ports[0]: duplicate port definition with spec.initContainers[0].ports[0]
! Warning: spec.containers[1].ports[0]: duplicate port definition with spec.initContainers[0].ports[0]
! Warning: spec.containers[1].ports[0]: duplicate port definition with spec.containers[0].ports[0]
! Warning: spec.containers[1].ports[1]: hostIP set without hostPort: {Name:tls HostPort:0 ContainerPort:443 Protocol:TCP HostIP:192.0.2.1}
! Warning: spec.containers[1].ports[1]: overlapping port definition with spec.containers[0].ports[1]
! Warning: spec.containers[2].ports[1]: duplicate port definition with spec.containers[0].ports[1]
! Warning: spec.containers[2].ports[1]: overlapping port definition with spec.containers[1].ports[1]
! Warning: spec.containers[0].ports[0]: duplicate port name "http" with spec.initContainers[0].ports[0], services and probes that select ports by name will use spec.initContainers[0].ports[0]
! Warning: spec.containers[1].ports[0]: duplicate port name "http" with spec.initContainers[0].ports[0], services and probes that select ports by name will use spec.initContainers[0].ports[0]
! Warning: spec.containers[1].ports[1]: duplicate port name "tls" with spec.containers[0].ports[1], services and probes that select ports by name will use spec.containers[0].ports[1]
! Warning: spec.containers[2].ports[0]: duplicate port name "http" with spec.initContainers[0].ports[0], services and probes that select ports by name will use spec.initContainers[0].ports[0]
! Warning: spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].labelSelector: a null labelSelector results in matching no pod
