# Counts, indexes and the failure and success policies of a Job.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {parallelism: -1, backoffLimit: -1, managedBy: x, completionMode: x, podReplacementPolicy: x, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {job-name: x}}}}}
> EOF
! The Job "a" is invalid: 
! * spec.template.metadata.labels[job-name]: Invalid value: {"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"a","controller-uid":"<uid>","job-name":"x"}: must be 'a'
! * spec.selector: Invalid value: {"matchLabels":{"a":"b","batch.kubernetes.io/controller-uid":"<uid>"}}: `selector` not auto-generated
! * spec.parallelism: Invalid value: -1: must be greater than or equal to 0
! * spec.backoffLimit: Invalid value: -1: must be greater than or equal to 0
! * spec.managedBy: Invalid value: "x": must be a domain-prefixed path (such as "acme.io/foo")
! * spec.completionMode: Unsupported value: "x": supported values: "NonIndexed", "Indexed"
! * spec.podReplacementPolicy: Unsupported value: "x": supported values: "Failed", "TerminatingOrFailed"
! * spec.template.spec.containers: Required value
! * spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
! * spec.template.metadata.labels: Invalid value: {"batch.kubernetes.io/controller-uid":"<uid>","batch.kubernetes.io/job-name":"a","controller-uid":"<uid>","job-name":"x"}: `selector` does not match template `labels`
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {manualSelector: true, backoffLimitPerIndex: 1, podFailurePolicy: {rules: [{action: ""}, {action: x, onExitCodes: {containerName: z, operator: x, values: []}, onPodConditions: [{type: a, status: x}]}, {action: Ignore, onExitCodes: {operator: In, values: [3, 0, 3]}}]}, template: {spec: {restartPolicy: OnFailure}}}}
> EOF
! The Job "a" is invalid: 
! * spec.backoffLimitPerIndex: Invalid value: 1: requires indexed completion mode
! * spec.podFailurePolicy.rules[0].action: Required value: valid values: ["Count" "FailIndex" "FailJob" "Ignore"]
! * spec.podFailurePolicy.rules[0]: Invalid value: specifying one of OnExitCodes and OnPodConditions is required
! * spec.podFailurePolicy.rules[1].action: Unsupported value: "x": supported values: "Count", "FailIndex", "FailJob", "Ignore"
! * spec.podFailurePolicy.rules[1].onExitCodes.operator: Unsupported value: "x": supported values: "In", "NotIn"
! * spec.podFailurePolicy.rules[1].onExitCodes.containerName: Invalid value: "z": must be one of the container or initContainer names in the pod template
! * spec.podFailurePolicy.rules[1].onExitCodes.values: Invalid value: []: at least one value is required
! * spec.podFailurePolicy.rules[1].onPodConditions[0].status: Unsupported value: "x": supported values: "False", "True", "Unknown"
! * spec.podFailurePolicy.rules[1]: Invalid value: specifying both OnExitCodes and OnPodConditions is not supported
! * spec.podFailurePolicy.rules[2].onExitCodes.values[1]: Invalid value: 0: must not be 0 for the In operator
! * spec.podFailurePolicy.rules[2].onExitCodes.values[2]: Duplicate value: 3
! * spec.podFailurePolicy.rules[2].onExitCodes.values: Invalid value: [3,0,3]: must be ordered
! * spec.template.spec.containers: Required value
! * spec.template.spec.restartPolicy: Invalid value: "OnFailure": only "Never" is supported when podFailurePolicy is specified
! * spec.selector: Required value
! * spec.template.metadata.labels: Invalid value: null: `selector` does not match template `labels`
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: batch/v1, kind: Job, metadata: {name: a.b}, spec: {completionMode: Indexed, completions: 3, maxFailedIndexes: 4, successPolicy: {rules: [{}, {succeededIndexes: 0-5}, {succeededIndexes: "1,0"}, {succeededIndexes: 0-1, succeededCount: 4}]}, template: {spec: {restartPolicy: Never}}}}
> EOF
! The Job "a.b" is invalid: 
! * spec.backoffLimitPerIndex: Required value: when maxFailedIndexes is specified
! * spec.maxFailedIndexes: Invalid value: 4: must be less than or equal to completions
! * spec.successPolicy.rules[0]: Required value: at least one of succeededCount or succeededIndexes must be specified
! * spec.successPolicy.rules[1].succeededIndexes: Invalid value: "0-5": error parsing succeededIndexes: too large index: "5"
! * spec.successPolicy.rules[2].succeededIndexes: Invalid value: "1,0": error parsing succeededIndexes: non-increasing order, previous: 1, current: 0
! * spec.successPolicy.rules[3].succeededCount: Invalid value: 4: must be less than or equal to 3 (the number of specified completions)
! * spec.successPolicy.rules[3].succeededCount: Invalid value: 4: must be less than or equal to 2 (the number of indexes in the specified succeededIndexes field)
! * spec.template.spec.containers: Required value
! * metadata.name: Invalid value: "a.b": will not able to create pod with invalid DNS label: a.b-2
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {completionMode: Indexed, parallelism: 200000, template: {spec: {restartPolicy: x}}}}
> EOF
! The Job "a" is invalid: 
! * spec.completions: Required value: when completion mode is Indexed
! * spec.parallelism: Invalid value: 200000: must be less than or equal to 100000 when completion mode is Indexed
! * spec.template.spec.containers: Required value
! * spec.template.spec.restartPolicy: Unsupported value: "x": supported values: "Always", "OnFailure", "Never"
! * spec.template.spec.restartPolicy: Unsupported value: "x": supported values: "OnFailure", "Never"
? 1
