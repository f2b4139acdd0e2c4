# An empty list that is stored as null is no change, and moves no time.
$ kubectl create role a --verb=get --resource=pods
| role.rbac.authorization.k8s.io/a created
$ kubectl patch role a --type=merge -p '{"rules":[]}'
| role.rbac.authorization.k8s.io/a patched
$ kubectl label role a tier=front
| role.rbac.authorization.k8s.io/a labeled
$ kubectl patch role a --type=strategic -p '{"rules":[]}'
| role.rbac.authorization.k8s.io/a patched
$ kubectl get role a -o jsonpath='{.metadata.managedFields[*].manager}'
| kubectl-label kubectl-patch
\ no newline
$ kubectl patch role a --type=merge -p '{"rules":[]}'
| role.rbac.authorization.k8s.io/a patched (no change)
$ kubectl get role a -o jsonpath='{.metadata.managedFields[*].manager}'
| kubectl-label kubectl-patch
\ no newline
$ kubectl patch role a --type=json -p '[{"op":"add","path":"/rules","value":[]}]'
| role.rbac.authorization.k8s.io/a patched (no change)
$ kubectl patch role a --type=strategic -p '{"rules":[]}' --field-manager=other
| role.rbac.authorization.k8s.io/a patched
$ kubectl get role a -o yaml --show-managed-fields
| apiVersion: rbac.authorization.k8s.io/v1
| kind: Role
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     tier: front
|   managedFields:
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:tier: {}
|     manager: kubectl-label
|     operation: Update
|     time: "<time>"
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:rules: {}
|     manager: other
|     operation: Update
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| rules: null
$ kubectl patch role a --type=merge -p '{"rules":[]}' --field-manager=third
| role.rbac.authorization.k8s.io/a patched
$ kubectl get role a -o yaml --show-managed-fields
| apiVersion: rbac.authorization.k8s.io/v1
| kind: Role
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     tier: front
|   managedFields:
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:tier: {}
|     manager: kubectl-label
|     operation: Update
|     time: "<time>"
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:rules: {}
|     manager: third
|     operation: Update
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| rules: null
$ kubectl patch role a --type=strategic -p '{"rules":[],"metadata":{"labels":{"b":"c"}}}' --field-manager=fourth
| role.rbac.authorization.k8s.io/a patched
$ kubectl get role a -o yaml --show-managed-fields
| apiVersion: rbac.authorization.k8s.io/v1
| kind: Role
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     b: c
|     tier: front
|   managedFields:
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:tier: {}
|     manager: kubectl-label
|     operation: Update
|     time: "<time>"
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:b: {}
|       f:rules: {}
|     manager: fourth
|     operation: Update
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| rules: null
