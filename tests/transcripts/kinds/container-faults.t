# Faults in ports, variables, resources, probes and hooks come in the server's order.
$ k create -f - <<'EOF'
> apiVersion: v1
> kind: Pod
> metadata: {name: a}
> spec:
>   containers:
>   - name: ""
>     image: " a"
>     terminationMessagePolicy: x
>     ports: [{name: a, containerPort: 0, hostPort: -1, protocol: x}, {name: a, containerPort: 1, hostPort: 5}, {name: -A--, containerPort: 1, hostPort: 5}]
>     env:
>     - {name: a=b, value: a, valueFrom: {}}
>     - {name: a, value: a, valueFrom: {fieldRef: {fieldPath: x}, secretKeyRef: {key: ""}}}
>     - {name: a, valueFrom: {fieldRef: {fieldPath: metadata.labels}, configMapKeyRef: {name: A, key: a b}}}
>     - {name: a, valueFrom: {fieldRef: {fieldPath: "metadata.name['a']"}}}
>     - {name: a, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 3}}}
>     envFrom: [{prefix: "="}, {configMapRef: {}, secretRef: {name: A}}]
>     resources: {requests: {example.com/gpu: 500m}, claims: [{name: x}]}
>     resizePolicy: [{resourceName: x, restartPolicy: x}, {resourceName: cpu, restartPolicy: ""}]
>     lifecycle: {postStart: {}, preStop: {sleep: {seconds: 100}}}
>     livenessProbe: {httpGet: {port: "", scheme: x, httpHeaders: [{name: a b, value: b}]}, grpc: {port: 1}, periodSeconds: -1, successThreshold: 2}
>     readinessProbe: {grpc: {port: 0}, terminationGracePeriodSeconds: 3}
>   - {name: b, image: b, resources: {limits: {hugepages-2Mi: 3Mi}}}
>   initContainers: [{name: b, image: "", livenessProbe: {}}, {name: d, image: d, restartPolicy: Always, livenessProbe: {}}]
> EOF
! The Pod "a" is invalid: 
! * spec.containers[0].name: Required value
! * spec.containers[0].terminationMessagePolicy: Unsupported value: "x": supported values: "File", "FallbackToLogsOnError"
! * spec.containers[0].ports[0].containerPort: Required value
! * spec.containers[0].ports[0].hostPort: Invalid value: -1: must be between 1 and 65535, inclusive
! * spec.containers[0].ports[0].protocol: Unsupported value: "x": supported values: "SCTP", "TCP", "UDP"
! * spec.containers[0].ports[1].name: Duplicate value: "a"
! * spec.containers[0].ports[2].name: Invalid value: "-A--": must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)
! * spec.containers[0].ports[2].name: Invalid value: "-A--": must contain at least one letter (a-z)
! * spec.containers[0].ports[2].name: Invalid value: "-A--": must not contain consecutive hyphens
! * spec.containers[0].ports[2].name: Invalid value: "-A--": must not begin or end with a hyphen
! * spec.containers[0].env[0].name: Invalid value: "a=b": a valid environment variable name must consist only of printable ASCII characters other than '='
! * spec.containers[0].env[0].valueFrom: Invalid value: "": must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`
! * spec.containers[0].env[1].valueFrom.fieldRef.fieldPath: Invalid value: "x": error converting fieldPath: field label not supported: x
! * spec.containers[0].env[1].valueFrom.secretKeyRef.name: Invalid value: "": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.containers[0].env[1].valueFrom.secretKeyRef.key: Required value
! * spec.containers[0].env[1].valueFrom: Invalid value: "": may not be specified when `value` is not empty
! * spec.containers[0].env[2].valueFrom.fieldRef.fieldPath: Unsupported value: "metadata.labels": supported values: "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"
! * spec.containers[0].env[2].valueFrom.configMapKeyRef.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.containers[0].env[2].valueFrom.configMapKeyRef.key: Invalid value: "a b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
! * spec.containers[0].env[2].valueFrom: Invalid value: "": may not have more than one field specified at a time
! * spec.containers[0].env[3].valueFrom.fieldRef.fieldPath: Invalid value: "metadata.name['a']": error converting fieldPath: field label does not support subscript: metadata.name['a']
! * spec.containers[0].env[4].valueFrom.resourceFieldRef.divisor: Invalid value: "limits.cpu": only divisor's values 1m and 1 are supported with the cpu resource
! * spec.containers[0].envFrom[0].prefix: Invalid value: "=": a valid environment variable name must consist only of printable ASCII characters other than '='
! * spec.containers[0].envFrom: Invalid value: "": must specify one of: `configMapRef` or `secretRef`
! * spec.containers[0].envFrom[1].configMapRef.name: Required value
! * spec.containers[0].envFrom[1].secretRef.name: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.containers[0].envFrom: Invalid value: "": may not have more than one field specified at a time
! * spec.containers[0].resources.requests[example.com/gpu]: Invalid value: "500m": must be an integer
! * spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources
! * spec.containers[0].resources.claims[0]: Not found: "x": must be one of the names in pod.spec.resourceClaims which is empty
! * spec.containers[0].resizePolicy: Unsupported value: "x": supported values: "cpu", "memory"
! * spec.containers[0].resizePolicy: Unsupported value: "x": supported values: "NotRequired", "RestartContainer"
! * spec.containers[0].resizePolicy: Required value
! * spec.containers[0].lifecycle.postStart: Required value: must specify a handler type
! * spec.containers[0].lifecycle.preStop.sleep: Invalid value: 100: must be non-negative and less than terminationGracePeriodSeconds (30)
! * spec.containers[0].livenessProbe.httpGet.port: Invalid value: "": must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)
! * spec.containers[0].livenessProbe.httpGet.port: Invalid value: "": must contain at least one letter (a-z)
! * spec.containers[0].livenessProbe.httpGet.scheme: Unsupported value: "x": supported values: "HTTP", "HTTPS"
! * spec.containers[0].livenessProbe.httpGet.httpHeaders: Invalid value: "a b": a valid HTTP header must consist of alphanumeric characters or '-' (e.g. 'X-Header-Name', regex used for validation is '[-A-Za-z0-9]+')
! * spec.containers[0].livenessProbe.grpc: Forbidden: may not specify more than 1 handler type
! * spec.containers[0].livenessProbe.periodSeconds: Invalid value: -1: must be greater than or equal to 0
! * spec.containers[0].livenessProbe.successThreshold: Invalid value: 2: must be 1
! * spec.containers[0].readinessProbe.grpc.port: Invalid value: 0: must be between 1 and 65535, inclusive
! * spec.containers[0].readinessProbe.terminationGracePeriodSeconds: Invalid value: 3: must not be set for readinessProbes
! * spec.containers[1].resources.limits[hugepages-2Mi]: Invalid value: "3Mi": 3Mi is not positive integer multiple of hugepages-2Mi
! * spec.containers[1].resources.requests[hugepages-2Mi]: Invalid value: "3Mi": 3Mi is not positive integer multiple of hugepages-2Mi
! * spec.containers[1].resources: Forbidden: HugePages require cpu or memory
! * spec.containers[0].ports[2].hostPort: Duplicate value: "TCP//5"
! * spec.initContainers[0].image: Required value
! * spec.initContainers[0].name: Duplicate value: "b"
! * spec.initContainers[0].livenessProbe: Forbidden: may not be set for init containers without restartPolicy=Always
! * spec.initContainers[1].livenessProbe: Required value: must specify a handler type
! * spec.containers[0].image: Invalid value: " a": must not have leading or trailing whitespace
? 1
