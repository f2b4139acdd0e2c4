# An applier owns stringData, which is never stored, so releasing a key leaves it in data.
$ printf 'apiVersion: v1\nkind: Secret\nmetadata: {name: key}\nstringData: {a: one, b: two}\n' > key.yaml
$ kubectl apply --server-side -f key.yaml -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   a: b25l
|   b: dHdv
| kind: Secret
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:stringData:
|         f:a: {}
|         f:b: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: key
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: Opaque
$ kubectl apply --server-side -f key.yaml -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   a: b25l
|   b: dHdv
| kind: Secret
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:stringData:
|         f:a: {}
|         f:b: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: key
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: Opaque
$ sed 's/, b: two//' key.yaml | kubectl apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   a: b25l
|   b: dHdv
| kind: Secret
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:stringData:
|         f:a: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: key
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: Opaque
$ sed 's/one/uno/' key.yaml | kubectl apply --server-side --field-manager=other -f - -o yaml --show-managed-fields
! error: Apply failed with 1 conflict: conflict with "kubectl": .stringData.a
! Please review the fields above--they currently have other managers. Here
! are the ways you can resolve this warning:
! * If you intend to manage all of these fields, please re-run the apply
!   command with the `--force-conflicts` flag.
! * If you do not intend to manage all of the fields, please edit your
!   manifest to remove references to the fields that should keep their
!   current managers.
! * You may co-own fields by updating your manifest to match the existing
!   value; in this case, you'll become the manager if the other manager(s)
!   stop managing the field (remove it from their configuration).
! See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
? 1
$ kubectl patch secret key -p '{"stringData":{"c":"three"}}' -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   a: b25l
|   b: dHdv
|   c: dGhyZWU=
| kind: Secret
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:stringData:
|         f:a: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:data:
|         f:c: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: key
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: Opaque
$ kubectl apply -f key.yaml -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   a: b25l
|   b: dHdv
|   c: dGhyZWU=
| kind: Secret
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Secret","metadata":{"annotations":{},"name":"key","namespace":"default"},"stringData":{"a":"one","b":"two"}}
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:stringData:
|         f:a: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:data:
|         f:c: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: key
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| type: Opaque
! Warning: resource secrets/key is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
