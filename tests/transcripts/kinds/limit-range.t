# A LimitRange has defaults of its own, gives defaults to Pods and refuses those outside it.
$ k create -o jsonpath='{.spec}' -f - <<'EOF'
> apiVersion: v1
> kind: LimitRange
> metadata: {name: a}
> spec: {limits: [{type: Container, max: {cpu: 1}, min: {memory: 1Mi}, maxLimitRequestRatio: {cpu: 3}}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
> EOF
| {"limits":[{"default":{"cpu":"1"},"defaultRequest":{"cpu":"1","memory":"1Mi"},"max":{"cpu":"1"},"maxLimitRequestRatio":{"cpu":"3"},"min":{"memory":"1Mi"},"type":"Container"},{"max":{"storage":"1Gi"},"type":"PersistentVolumeClaim"}]}
\ no newline
$ k run a --image=a -o jsonpath='{.metadata.annotations} {.spec.containers[0].resources}'
| {"kubernetes.io/limit-ranger":"LimitRanger plugin set: cpu, memory request for container a; cpu limit for container a"} {"limits":{"cpu":"1"},"requests":{"cpu":"1","memory":"1Mi"}}
\ no newline
$ k run b --image=a --overrides='{"spec":{"containers":[{"name":"b","image":"a","resources":{"limits":{"cpu":"2"},"requests":{"cpu":"300m","memory":"1"}}}]}}'
! Error from server (Forbidden): pods "b" is forbidden: [minimum memory usage per Container is 1Mi, but request is 1, maximum cpu usage per Container is 1, but limit is 2, cpu max limit to request ratio per Container is 3, but provided ratio is 6.666667]
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}
> EOF
! Error from server (Forbidden): error when creating "STDIN": persistentvolumeclaims "a" is forbidden: maximum storage usage per PersistentVolumeClaim is 1Gi, but request is 2Gi
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: LimitRange, metadata: {name: b}, spec: {limits: [{type: x}, {type: Pod, default: {cpu: 1}}, {type: PersistentVolumeClaim}, {type: Container, min: {cpu: 5}, max: {cpu: 1}, default: {cpu: 2}, defaultRequest: {cpu: 3}, maxLimitRequestRatio: {cpu: 0.5}}]}}
> EOF
! The LimitRange "b" is invalid: 
! * spec.limits[0].type: Invalid value: "x": must be a standard limit type or fully qualified
! * spec.limits[1].default: Forbidden: may not be specified when `type` is 'Pod'
! * spec.limits[2].limits: Required value: either minimum or maximum storage value is required, but neither was provided
! * spec.limits[3].min[cpu]: Invalid value: "5": min value 5 is greater than max value 1
! * spec.limits[3].defaultRequest[cpu]: Invalid value: "3": min value 5 is greater than default request value 3
! * spec.limits[3].defaultRequest[cpu]: Invalid value: "3": default request value 3 is greater than max value 1
! * spec.limits[3].defaultRequest[cpu]: Invalid value: "3": default request value 3 is greater than default limit value 2
! * spec.limits[3].default[cpu]: Invalid value: "5": min value 5 is greater than default value 2
! * spec.limits[3].default[cpu]: Invalid value: "1": default value 2 is greater than max value 1
! * spec.limits[3].maxLimitRequestRatio[cpu]: Invalid value: "500m": ratio 500m is less than 1
! * spec.limits[3].maxLimitRequestRatio[cpu]: Invalid value: "500m": ratio 500m is greater than max/min = 0.200000
? 1
$ k get limitrange
| NAME   CREATED AT
| a      <time>
