# Faults in a Service's addresses, ports and policies.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: x, sessionAffinity: x, externalIPs: [x, 127.0.0.1], externalTrafficPolicy: x, internalTrafficPolicy: x, healthCheckNodePort: 5, loadBalancerSourceRanges: [x], loadBalancerClass: a, trafficDistribution: x, ports: [{name: A, port: 1, protocol: x}, {name: b, port: 2, nodePort: 1}, {name: c, port: 2, nodePort: 1}]}}
> EOF
! The Service "a" is invalid: 
! * spec.ports[0].name: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * spec.ports[0].protocol: Unsupported value: "x": supported values: "SCTP", "TCP", "UDP"
! * spec.sessionAffinity: Unsupported value: "x": supported values: "ClientIP", "None"
! * spec.externalIPs[0]: Invalid value: "x": must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)
! * spec.externalIPs[1]: Invalid value: "127.0.0.1": may not be in the loopback range (127.0.0.0/8, ::1/128)
! * spec.type: Unsupported value: "x": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
! * spec.ports[2].nodePort: Duplicate value: 1
! * spec.ports[2]: Duplicate value: {"Name":"","Protocol":"TCP","AppProtocol":null,"Port":2,"TargetPort":0,"NodePort":0}
! * spec.LoadBalancerSourceRanges: Forbidden: may only be used when `type` is 'LoadBalancer'
! * spec.LoadBalancerSourceRanges[0]: Invalid value: "x": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
! * spec.loadBalancerClass: Forbidden: may only be used when `type` is 'LoadBalancer'
! * spec.externalTrafficPolicy: Invalid value: "x": may only be set for externally-accessible services
! * spec.healthCheckNodePort: Invalid value: 5: may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'
! * spec.internalTrafficPolicy: Unsupported value: "x": supported values: "Cluster", "Local"
! * spec.trafficDistribution: Unsupported value: "x": supported values: "PreferClose", "PreferSameZone", "PreferSameNode"
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: ExternalName, clusterIP: 10.96.0.9, ipFamilies: [IPv4], sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}}}
> EOF
! The Service "a" is invalid: 
! * spec.clusterIPs: Forbidden: may not be set for ExternalName services
! * spec.ipFamilies: Forbidden: may not be set for ExternalName services
! * spec.externalName: Required value
! * spec.sessionAffinityConfig.clientIP.timeoutSeconds: Invalid value: 0: must be greater than 0 and less than 86400
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: LoadBalancer, clusterIP: None}}
> EOF
! The Service "a" is invalid: spec.clusterIPs[0]: Invalid value: "None": may not be set to 'None' for LoadBalancer services
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {clusterIP: 1.1.1.1, ports: [{port: 1}]}}
> EOF
! The Service "a" is invalid: spec.clusterIPs: Invalid value: ["1.1.1.1"]: failed to allocate IP 1.1.1.1: the provided IP (1.1.1.1) is not in the valid range. The range of valid IPs is <ip>/16
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {clusterIP: 10.96.0.1, ports: [{port: 1}]}}
> EOF
| service/a created (server dry run)
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {clusterIP: 10.96.0.6, clusterIPs: [10.96.0.5, 10.96.0.7], ports: [{port: 1}]}}
> EOF
! The Service "a" is invalid: 
! * spec.clusterIPs: Invalid value: ["<ip>","<ip>"]: first value must match `clusterIP`
! * spec.clusterIPs: Invalid value: ["<ip>","<ip>"]: may specify no more than one IP for each IP family
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ipFamilies: [IPv6], ports: [{port: 1}]}}
> EOF
! The Service "a" is invalid: spec.ipFamilies[0]: Invalid value: "IPv6": not configured on this cluster
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ipFamilyPolicy: RequireDualStack, ports: [{port: 1}]}}
> EOF
! The Service "a" is invalid: spec.ipFamilyPolicy: Invalid value: "RequireDualStack": this cluster is not configured for dual-stack services
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {clusterIP: None, externalIPs: [01.1.1.1], sessionAffinity: ClientIP, externalName: a}}
> EOF
| service/a created (server dry run)
! Warning: spec.externalIPs is ignored for headless services
! Warning: spec.SessionAffinity is ignored for headless services
! Warning: spec.externalIPs[0]: non-standard IP address "01.1.1.1" will be considered invalid in a future Kubernetes release: use "1.1.1.1"
! Warning: spec.externalName is ignored when spec.type is not "ExternalName"
$ k create service clusterip a --tcp=80 --clusterip=10.96.0.1
! error: failed to create ClusterIP service: Service "a" is invalid: spec.clusterIPs: Invalid value: ["<ip>"]: failed to allocate IP <ip>: provided IP is already allocated
? 1
