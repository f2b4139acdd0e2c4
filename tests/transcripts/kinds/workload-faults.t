# Counts, selectors and strategies of each workload.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {replicas: -1, minReadySeconds: -1, progressDeadlineSeconds: -2, selector: {matchExpressions: [{key: a, operator: x}]}, strategy: {rollingUpdate: {maxSurge: x, maxUnavailable: 101%}}}}
> EOF
! The Deployment "a" is invalid: 
! * spec.replicas: Invalid value: -1: must be greater than or equal to 0
! * spec.selector.matchExpressions[0].operator: Invalid value: "x": not a valid selector operator
! * spec.selector: Invalid value: {"matchExpressions":[{"key":"a","operator":"x"}]}: invalid label selector
! * spec.strategy.rollingUpdate.maxSurge: Invalid value: "x": a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or '93%', regex used for validation is '[0-9]+%')
! * spec.strategy.rollingUpdate.maxUnavailable: Invalid value: "101%": must not be greater than 100%
! * spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
! * spec.progressDeadlineSeconds: Invalid value: -2: must be greater than or equal to 0
! * spec.progressDeadlineSeconds: Invalid value: -2: must be greater than minReadySeconds
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {strategy: {type: x, rollingUpdate: {maxSurge: -1}}}}
> EOF
! The Deployment "a" is invalid: 
! * spec.selector: Required value
! * spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
! * spec.template.spec.containers: Required value
! * spec.strategy: Unsupported value: {"Type":"x","RollingUpdate":{"MaxUnavailable":0,"MaxSurge":-1}}: supported values: "Recreate", "RollingUpdate"
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, spec: {replicas: -1, selector: {}}}
> EOF
! The ReplicaSet "a" is invalid: 
! * spec.replicas: Invalid value: -1: must be greater than or equal to 0
! * spec.selector: Invalid value: {}: empty selector is invalid for deployment
! * spec.template.spec.containers: Required value
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a}, spec: {selector: {}, updateStrategy: {rollingUpdate: {maxSurge: 101%}}, template: {spec: {restartPolicy: Never, activeDeadlineSeconds: 1}}}}
> EOF
! The DaemonSet "a" is invalid: 
! * spec.selector: Invalid value: {}: empty selector is invalid for daemonset
! * spec.template.spec.containers: Required value
! * spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
! * spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in DaemonSet is not Supported
! * spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: "101%": must not be greater than 100%
! * spec.updateStrategy.rollingUpdate.maxSurge: Invalid value: "101%": may not be set when maxUnavailable is non-zero
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a}, spec: {updateStrategy: {type: x}}}
> EOF
! The DaemonSet "a" is invalid: 
! * spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
! * spec.template.spec.containers: Required value
! * spec.updateStrategy: Unsupported value: {"Type":"x","RollingUpdate":null}: supported values: "RollingUpdate", "OnDelete"
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a.b}, spec: {serviceName: A, ordinals: {start: -1}, podManagementPolicy: x, selector: {}, updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}, volumeClaimTemplates: [{metadata: {name: A}, spec: {}}]}}
> EOF
! The StatefulSet "a.b" is invalid: 
! * metadata.name: Invalid value: "a.b": must not contain dots
! * spec.podManagementPolicy: Invalid value: "x": must be 'OrderedReady' or 'Parallel'
! * spec.updateStrategy.rollingUpdate: Invalid value: {"Partition":1,"MaxUnavailable":null}: only allowed for updateStrategy 'RollingUpdate'
! * spec.volumeClaimTemplates[0].spec.accessModes: Required value: at least 1 access mode is required
! * spec.volumeClaimTemplates[0].spec.resources[storage]: Required value
! * spec.ordinals.start: Invalid value: -1: must be greater than or equal to 0
! * spec.serviceName: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * spec.selector: Invalid value: {}: empty selector is invalid for statefulset
! * spec.template.spec.volumes[0].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * spec.template.spec.containers: Required value
? 1
