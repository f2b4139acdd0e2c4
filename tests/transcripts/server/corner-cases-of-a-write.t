# Empty lists, times, repeated owners and stale UIDs, on kinds that treat them in their own way.
$ printf 'apiVersion: v1\nkind: Service\nmetadata: {name: door}\nspec: {ports: [{port: 80}]}\n' | kubectl replace -f -
| service/door replaced
$ printf 'apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: none}\nrules: []\n' > role.yaml
$ kubectl create -f role.yaml -o yaml --show-managed-fields
| apiVersion: rbac.authorization.k8s.io/v1
| kind: Role
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:rules: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: none
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| rules: null
$ kubectl apply -f role.yaml
| role.rbac.authorization.k8s.io/none configured
! Warning: resource roles/none is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ kubectl apply -f role.yaml
| role.rbac.authorization.k8s.io/none configured
$ printf 'apiVersion: coordination.k8s.io/v1\nkind: Lease\nmetadata: {name: lock}\nspec: {renewTime: "2020-01-01T02:00:00.500000+02:00"}\n' > lease.yaml
$ kubectl create -f lease.yaml -o jsonpath='{.spec}{"\n"}'
| {"renewTime":"<time>"}
$ kubectl patch lease lock -p '{"metadata":{"resourceVersion":null}}'
! The leases "lock" is invalid: metadata.resourceVersion: Invalid value: 0: must be specified for an update
? 1
$ kubectl patch lease lock -p '{"spec":{"renewTime":"2020-01-01T00:00:00Z"}}'
! The request is invalid: patch: Invalid value: "map[spec:map[renewTime:<time>]]": parsing time "<time>" as "<time>07:00": cannot parse "Z" as ".000000"
? 1
$ printf 'apiVersion: v1\nkind: Service\nmetadata: {name: kubernetes, uid: abc}\nspec: {ports: [{port: 80}]}\n' | kubectl replace -f -
! Error from server (Conflict): error when replacing "STDIN": Operation cannot be fulfilled on services "kubernetes": StorageError: invalid object, Code: 4, Key: /registry/services/specs/default/kubernetes, ResourceVersion: 0, AdditionalErrorMsg: Precondition failed: UID in precondition: abc, UID in object meta: <uid>
? 1
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: owned\n  ownerReferences:\n  - &o {apiVersion: v1, kind: Pod, name: a, uid: abc}\n  - *o\n' | kubectl create -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:ownerReferences:
|           .: {}
|           k:{"uid":"abc"}: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: owned
|   namespace: default
|   ownerReferences:
|   - apiVersion: v1
|     kind: Pod
|     name: a
|     uid: abc
|   resourceVersion: "<rv>"
|   uid: <uid>
! Warning: .metadata.ownerReferences contains duplicate entries; API server dedups owner references in 1.20+, and may reject such requests as early as 1.24; please fix your requests; duplicate UID(s) observed: abc
