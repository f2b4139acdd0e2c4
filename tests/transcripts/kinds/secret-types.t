# What each type of Secret requires, and what an immutable one refuses.
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Secret, metadata: {name: a}, type: kubernetes.io/tls, data: {a b: eA==}}
> EOF
! The Secret "a" is invalid: 
! * data[a b]: Invalid value: "a b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
! * data[tls.crt]: Required value
! * data[tls.key]: Required value
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Secret, metadata: {name: a}, type: kubernetes.io/tls, stringData: {tls.crt: a, tls.key: b}}
> EOF
| secret/a created (server dry run)
! Warning: tls: failed to find any PEM data in certificate input
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Secret, metadata: {name: a}, type: kubernetes.io/basic-auth}
> EOF
! The Secret "a" is invalid: 
! * data[username]: Required value
! * data[password]: Required value
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Secret, metadata: {name: a}, type: kubernetes.io/ssh-auth}
> EOF
! The Secret "a" is invalid: data[ssh-privatekey]: Required value
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Secret, metadata: {name: a}, type: kubernetes.io/service-account-token}
> EOF
! The Secret "a" is invalid: metadata.annotations[kubernetes.io/service-account.name]: Required value
? 1
$ k create --dry-run=server -f - <<'EOF'
> ---
> {apiVersion: v1, kind: Secret, metadata: {name: a}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: nope}}
> EOF
! The Secret "a" is invalid: data[.dockerconfigjson]: Invalid value: "<secret contents redacted>": invalid character 'o' in literal null (expecting 'u')
? 1
$ k create secret generic a --from-literal=a=b
| secret/a created
$ k patch secret a -p '{"immutable":true,"stringData":{"c":"d"}}' -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   a: Yg==
|   c: ZA==
| immutable: true
| kind: Secret
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:data:
|         .: {}
|         f:a: {}
|       f:type: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:data:
|         f:c: {}
|       f:immutable: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: Opaque
$ k patch secret a -p '{"immutable":false,"type":"x","stringData":{"c":"e"}}'
! The Secret "a" is invalid: 
! * type: Invalid value: "x": field is immutable
! * immutable: Forbidden: field is immutable when `immutable` is set
! * data: Forbidden: field is immutable when `immutable` is set
? 1
