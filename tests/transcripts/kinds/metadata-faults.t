# Owner references, finalizers and generated names.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: ConfigMap, metadata: {name: a, generateName: X_, finalizers: [foo, orphan, foregroundDeletion], ownerReferences: [{controller: true}, {apiVersion: v1, kind: Event, name: a, uid: b, controller: true}]}, data: {x: a}, binaryData: {x: eA==}}
> EOF
! The ConfigMap "a" is invalid: 
! * metadata.generateName: Invalid value: "X_": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * metadata.ownerReferences.apiVersion: Invalid value: "": version must not be empty
! * metadata.ownerReferences.kind: Invalid value: "": must not be empty
! * metadata.ownerReferences.name: Invalid value: "": must not be empty
! * metadata.ownerReferences.uid: Invalid value: "": must not be empty
! * metadata.ownerReferences: Invalid value: {"apiVersion":"v1","kind":"Event","name":"a","uid":"b","controller":true}: /v1, Kind=Event is disallowed from being an owner
! * metadata.ownerReferences: Invalid value: [{"apiVersion":"","kind":"","name":"","uid":"","controller":true},{"apiVersion":"v1","kind":"Event","name":"a","uid":"b","controller":true}]: Only one reference can have Controller set to true. Found "true" in references for / and Event/a
! * metadata.finalizers: Invalid value: ["foo","orphan","foregroundDeletion"]: finalizer orphan and foregroundDeletion cannot be both set
! * metadata.finalizers[0]: Invalid value: "foo": name is neither a standard finalizer name nor is it fully qualified
! * data[x]: Invalid value: "x": duplicate of key present in binaryData
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Namespace, metadata: {name: a}, spec: {finalizers: [x]}}
> EOF
! The Namespace "a" is invalid: spec.finalizers: Invalid value: "x": name is neither a standard finalizer name nor is it fully qualified
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {pod-security.kubernetes.io/enforce: x}}}
> EOF
! The Namespace "a" is invalid: metadata.labels[pod-security.kubernetes.io/enforce]: Invalid value: "x": must be one of privileged, baseline, restricted
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a%b}}
> EOF
! The Role "a%b" is invalid: metadata.name: Invalid value: "a%b": may not contain '%'
? 1
