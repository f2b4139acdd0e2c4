# NetworkPolicy, PodDisruptionBudget and ResourceQuota.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: b}, spec: {policyTypes: [x], ingress: [{ports: [{protocol: x, port: 0}, {port: 5, endPort: 4}, {endPort: 4}], from: [{}, {podSelector: {}, ipBlock: {cidr: x}}, {ipBlock: {cidr: 10.0.0.0/8, except: [11.0.0.0/24]}}]}]}}
> EOF
! The NetworkPolicy "b" is invalid: 
! * spec.ingress[0].ports[0].protocol: Unsupported value: "x": supported values: "TCP", "UDP", "SCTP"
! * spec.ingress[0].ports[0].port: Invalid value: 0: must be between 1 and 65535, inclusive
! * spec.ingress[0].ports[1].endPort: Invalid value: 5: must be greater than or equal to `port`
! * spec.ingress[0].ports[2].endPort: Invalid value: 4: may not be specified when `port` is not specified
! * spec.ingress[0].from[0]: Required value: must specify a peer
! * spec.ingress[0].from[1].ipBlock.cidr: Invalid value: "x": must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)
! * spec.ingress[0].from[1]: Forbidden: may not specify both ipBlock and another peer
! * spec.ingress[0].from[2].ipBlock.except[0]: Invalid value: "11.0.0.0/24": must be a strict subset of `cidr`
! * spec.policyTypes[0]: Unsupported value: "x": supported values: "Ingress", "Egress"
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: b}, spec: {minAvailable: 101%, maxUnavailable: -1}}
> EOF
! The PodDisruptionBudget "b" is invalid: 
! * spec: Invalid value: {"MinAvailable":"101%","Selector":null,"MaxUnavailable":-1,"UnhealthyPodEvictionPolicy":null}: minAvailable and maxUnavailable cannot be both set
! * spec.minAvailable: Invalid value: "101%": must not be greater than 100%
! * spec.maxUnavailable: Invalid value: -1: must be greater than or equal to 0
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: ResourceQuota, metadata: {name: b}, spec: {hard: {pod: 1}, scopes: [x, BestEffort, NotBestEffort]}}
> EOF
! The ResourceQuota "b" is invalid: 
! * spec.hard[pod]: Invalid value: "pod": must be a standard resource type or fully qualified
! * spec.hard[pod]: Invalid value: "pod": must be a standard resource for quota
! * spec.scopes: Invalid value: ["x","BestEffort","NotBestEffort"]: unsupported scope
! * spec.scopes: Invalid value: ["x","BestEffort","NotBestEffort"]: conflicting scopes
? 1
$ k create -o yaml -f - <<'EOF'
> apiVersion: networking.k8s.io/v1
> kind: NetworkPolicy
> metadata: {name: a}
> spec: {podSelector: {matchLabels: {a: b}}, egress: [{ports: [{port: 53}], to: [{ipBlock: {cidr: 10.0.0.1/8}}]}]}
> EOF
| apiVersion: networking.k8s.io/v1
| kind: NetworkPolicy
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   egress:
|   - ports:
|     - port: 53
|       protocol: TCP
|     to:
|     - ipBlock:
|         cidr: 10.0.0.1/8
|   podSelector:
|     matchLabels:
|       a: b
|   policyTypes:
|   - Ingress
|   - Egress
! Warning: spec.egress[0].to[0].ipBlock.cidr: CIDR value "10.0.0.1/8" is ambiguous in this context (should be "10.0.0.0/8" or "10.0.0.1/32"?)
$ k create pdb a --selector=a=b --min-available=50%
| poddisruptionbudget.policy/a created
$ k create quota a --hard=cpu=1,limits.cpu=2
| resourcequota/a created
$ k patch quota a --subresource=status -p '{"status":{"hard":{"cpu":"1","limits.cpu":"2"},"used":{"cpu":"500m"}}}'
| resourcequota/a patched
$ k patch quota a -p '{"spec":{"scopes":["Terminating"]}}'
! The ResourceQuota "a" is invalid: spec.scopes: Invalid value: ["Terminating"]: field is immutable
? 1
$ k get netpol,pdb,quota
| NAME                                POD-SELECTOR   AGE
| networkpolicy.networking.k8s.io/a   a=b            <age>
|
| NAME                           MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
| poddisruptionbudget.policy/a   50%             N/A               0                     <age>
|
| NAME              REQUEST       LIMIT             AGE
| resourcequota/a   cpu: 500m/1   limits.cpu: 0/2   <age>
