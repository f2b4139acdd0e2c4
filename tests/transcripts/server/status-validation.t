# What a write to status is checked for.
$ k create service loadbalancer lb --tcp=80 && k create service clusterip in --tcp=80
| service/lb created
| service/in created
$ k patch svc lb --subresource=status -p '{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.1"},{"hostname":"a.example.com"}]}}}' -o jsonpath='{.status}'
| {"loadBalancer":{"ingress":[{"ip":"192.0.2.1","ipMode":"VIP"},{"hostname":"a.example.com"}]}}
\ no newline
$ k patch svc lb --subresource=status -p '{"status":{"loadBalancer":{"ingress":[{"ip":"x"},{"hostname":"192.0.2.1"},{"hostname":"A"},{"ipMode":"VIP"},{"ip":"192.0.2.1","ipMode":"x"}]}}}'
! The Service "lb" is invalid: 
! * status.loadBalancer.ingress[0].ip: Invalid value: "x": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
! * status.loadBalancer.ingress[1].hostname: Invalid value: "192.0.2.1": must be a DNS name, not an IP address
! * status.loadBalancer.ingress[2].hostname: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * status.loadBalancer.ingress[3].ipMode: Forbidden: may not be specified when `ip` is not set
! * status.loadBalancer.ingress[4].ipMode: Unsupported value: "x": supported values: "Proxy", "VIP"
? 1
$ k patch svc lb --subresource=status -p '{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.01"}]}}}'
| service/lb patched
! Warning: status.loadBalancer.ingress[0]: non-standard IP address "192.0.2.01" will be considered invalid in a future Kubernetes release: use "192.0.2.1"
$ k patch svc in --subresource=status -p '{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.1"}]}}}'
! The Service "in" is invalid: status.loadBalancer.ingress: Forbidden: may only be used when `spec.type` is 'LoadBalancer'
? 1
$ k create ingress i --rule=a/=s:80
| ingress.networking.k8s.io/i created
$ k patch ingress i --subresource=status -p '{"status":{"loadBalancer":{"ingress":[{"ip":"x"},{"hostname":"192.0.2.1"},{"hostname":"A"}]}}}'
! The Ingress "i" is invalid: 
! * status.loadBalancer.ingress[0].ip: Invalid value: "x": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
! * status.loadBalancer.ingress[1].hostname: Invalid value: "192.0.2.1": must be a DNS name, not an IP address
! * status.loadBalancer.ingress[2].hostname: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
? 1
$ k patch ingress i --subresource=status -p '{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.01"}]}}}'
| ingress.networking.k8s.io/i patched
! Warning: status.loadBalancer.ingress[0]: non-standard IP address "192.0.2.01" will be considered invalid in a future Kubernetes release: use "192.0.2.1"
$ k create ns n
| namespace/n created
$ k patch ns n --subresource=status -p '{"status":{"phase":"Terminating"}}'
! The Namespace "n" is invalid: status.Phase: Invalid value: "Terminating": may only be 'Active' if `deletionTimestamp` is empty
? 1
$ k delete ns n --wait=false
| namespace "n" deleted
$ k patch ns n --subresource=status -p '{"status":{"phase":"Active"}}'
! The Namespace "n" is invalid: status.Phase: Invalid value: "Active": may only be 'Terminating' if `deletionTimestamp` is not empty
? 1
$ k run p --image=nginx
| pod/p created
$ k patch pod p --subresource=status -p '{"status":{"podIP":"192.0.2.1","hostIP":"192.0.2.2"}}' -o jsonpath='{.status}'
| {"hostIP":"192.0.2.2","phase":"Pending","podIP":"192.0.2.1","podIPs":[{"ip":"192.0.2.1"}],"qosClass":"BestEffort"}
\ no newline
$ k patch pod p --subresource=status -p '{"status":{"podIP":"192.0.2.3"}}' -o jsonpath='{.status}'
| {"hostIP":"192.0.2.2","phase":"Pending","podIP":"192.0.2.3","podIPs":[{"ip":"192.0.2.3"}],"qosClass":"BestEffort"}
\ no newline
$ k patch pod p --subresource=status --type=merge -p '{"status":{"podIP":null,"podIPs":[{"ip":"192.0.2.4"}]}}' -o jsonpath='{.status}'
| {"hostIP":"192.0.2.2","phase":"Pending","podIP":"192.0.2.4","podIPs":[{"ip":"192.0.2.4"}],"qosClass":"BestEffort"}
\ no newline
$ k patch pod p --subresource=status --type=merge -p '{"status":{"podIP":"x"}}'
! The Pod "p" is invalid: status.podIPs[0]: Invalid value: "x": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
? 1
$ k patch pod p --subresource=status --type=merge -p '{"status":{"podIPs":[{"ip":"192.0.2.4"},{"ip":"192.0.2.5"}]}}'
! The Pod "p" is invalid: status.podIPs: Invalid value: [{"IP":"192.0.2.4"},{"IP":"192.0.2.5"}]: may specify no more than one IP for each IP family
? 1
$ k get pod p -o yaml --show-managed-fields | grep -A12 'f:status'
|       f:status:
|         f:hostIP: {}
|         f:podIP: {}
|         f:podIPs:
|           .: {}
|           k:{"ip":"192.0.2.4"}:
|             .: {}
|             f:ip: {}
|     manager: kubectl-patch
|     operation: Update
|     subresource: status
|     time: "<time>"
|   name: p
$ k create job j --image=busybox
| job.batch/j created
$ k patch job j --subresource=status -p '{"status":{"conditions":[{"type":"Complete","status":"True"}]}}'
! The Job "j" is invalid: 
! * status.completionTime: Required value: completionTime is required for Complete jobs
! * status.conditions: Invalid value: cannot set Complete=True condition without the SuccessCriteriaMet=true condition
! * status.startTime: Required value: startTime is required for finished job
? 1
$ k patch job j --subresource=status -p '{"status":{"conditions":[{"type":"Failed","status":"True"}]}}'
! The Job "j" is invalid: 
! * status.conditions: Invalid value: cannot set Failed=True condition without the FailureTarget=true condition
! * status.startTime: Required value: startTime is required for finished job
? 1
$ k patch job j --subresource=status -p '{"status":{"completionTime":"2026-01-01T00:00:00Z"}}'
! The Job "j" is invalid: status.completionTime: Invalid value: "<time>": cannot set completionTime when there is no Complete=True condition
? 1
$ k patch job j --subresource=status -p '{"status":{"active":1,"ready":2}}'
! The Job "j" is invalid: status.ready: Invalid value: 2: cannot set more ready pods than active
? 1
$ k patch job j --subresource=status -p '{"status":{"completedIndexes":"1","failedIndexes":"1"}}'
! The Job "j" is invalid: 
! * status.completedIndexes: Invalid value: "1": error parsing completedIndexes: too large index: "1"
! * status.completedIndexes: Invalid value: "1": cannot set non-empty completedIndexes when non-indexed completion mode
! * status.failedIndexes: Invalid value: "1": cannot set non-null failedIndexes when backoffLimitPerIndex is null
? 1
$ k patch job j --subresource=status -p '{"status":{"succeeded":2,"failed":2,"startTime":"2026-01-02T00:00:00Z"}}'
| job.batch/j patched
$ k patch job j --subresource=status -p '{"status":{"succeeded":1,"failed":1,"startTime":"2026-01-03T00:00:00Z"}}'
! The Job "j" is invalid: 
! * status.failed: Invalid value: 1: cannot decrease the failed counter
! * status.succeeded: Invalid value: 1: cannot decrease the succeeded counter
! * status.startTime: Required value: startTime cannot be removed for unsuspended job
? 1
$ k patch job j --subresource=status -p '{"status":{"startTime":null}}'
! The Job "j" is invalid: status.startTime: Required value: startTime cannot be removed for unsuspended job
? 1
$ k patch job j --subresource=status -p '{"status":{"active":1,"terminating":1,"uncountedTerminatedPods":{"failed":["a"]},"completionTime":"2026-01-01T00:00:00Z","conditions":[{"type":"Complete","status":"True"},{"type":"Failed","status":"True"},{"type":"FailureTarget","status":"True"},{"type":"SuccessCriteriaMet","status":"True"}]}}'
! The Job "j" is invalid: 
! * status.conditions: Invalid value: cannot set Complete=True and Failed=true conditions
! * status.conditions: Invalid value: cannot set Complete=True and FailureTarget=true conditions
! * status.completionTime: Invalid value: "<time>": must be equal to or after `startTime`
! * status.active: Invalid value: 1: active>0 is invalid for finished job
! * status.uncountedTerminatedPods: Invalid value: {"Succeeded":null,"Failed":["a"]}: must be empty for finished job
! * status.terminating: Invalid value: 1: terminating>0 is invalid for finished job
! * status.conditions: Invalid value: cannot set SuccessCriteriaMet=True and Failed=true conditions
! * status.conditions: Invalid value: cannot set SuccessCriteriaMet=True and FailureTarget=true conditions
? 1
$ k patch job j --subresource=status -p '{"status":{"completionTime":"2026-01-03T00:00:00Z","conditions":[{"type":"SuccessCriteriaMet","status":"True"},{"type":"Complete","status":"True"}]}}'
| job.batch/j patched
$ k patch job j --subresource=status -p '{"status":{"completionTime":"2026-01-04T00:00:00Z"}}'
! The Job "j" is invalid: status.completionTime: Invalid value: "<time>": field is immutable
? 1
$ k patch job j --subresource=status -p '{"status":{"conditions":null,"completionTime":null}}'
! The Job "j" is invalid: 
! * status.conditions: Invalid value: cannot disable the terminal Complete=True condition
! * status.conditions: Invalid value: cannot disable the SuccessCriteriaMet=True condition
? 1
$ k create job f --image=busybox
| job.batch/f created
$ k patch job f --subresource=status -p '{"status":{"startTime":"2026-01-02T00:00:00Z","conditions":[{"type":"FailureTarget","status":"True"},{"type":"Failed","status":"True"}]}}'
| job.batch/f patched
$ k patch job f --subresource=status -p '{"status":{"conditions":null}}'
! The Job "f" is invalid: 
! * status.conditions: Invalid value: cannot disable the terminal Failed=True condition
! * status.conditions: Invalid value: cannot disable the terminal FailureTarget=True condition
? 1
