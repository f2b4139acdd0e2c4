# Admission turns a PriorityClass into a number.
$ k run a --image=a --overrides='{"spec":{"priorityClassName":"high"}}'
! Error from server (Forbidden): pods "a" is forbidden: no PriorityClass with name high was found
? 1
$ k create priorityclass high --value=1000 --global-default --preemption-policy=Never
| priorityclass.scheduling.k8s.io/high created
$ k create priorityclass other --value=1 --global-default
! error: failed to create priorityclass: priorityclasses.scheduling.k8s.io "other" is forbidden: PriorityClass high is already marked as default. Only one default can exist
? 1
$ k create priorityclass huge --value=2000000000
! error: failed to create priorityclass: PriorityClass.scheduling.k8s.io "huge" is invalid: value: Forbidden: maximum allowed value of a user defined priority is 1000000000
? 1
$ k run a --image=a -o jsonpath='{.spec.priorityClassName} {.spec.priority} {.spec.preemptionPolicy}'
| high 1000 Never
\ no newline
$ k run b --image=a --overrides='{"spec":{"priority":5}}'
! Error from server (Forbidden): pods "b" is forbidden: the integer value of priority (5) must not be provided in pod spec; priority admission controller computed 1000 from the given PriorityClass name
? 1
$ k run c --image=a --overrides='{"spec":{"runtimeClassName":"x"}}'
! Error from server (Forbidden): pods "c" is forbidden: pod rejected: RuntimeClass "x" not found
? 1
$ k patch priorityclass high -p '{"value":2,"preemptionPolicy":"PreemptLowerPriority"}'
! The PriorityClass "high" is invalid: 
! * value: Forbidden: may not be changed in an update.
! * preemptionPolicy: Invalid value: "PreemptLowerPriority": field is immutable
? 1
$ k get priorityclass
| NAME                      VALUE        GLOBAL-DEFAULT   AGE   PREEMPTIONPOLICY
| high                      1000         true             <age>   Never
| system-cluster-critical   2000000000   false            <age>   PreemptLowerPriority
| system-node-critical      2000001000   false            <age>   PreemptLowerPriority
