# What becomes of the server's own metadata when a client sends it.
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, uid: abc, generation: 4, selfLink: /x, creationTimestamp: "2020-01-01T00:00:00Z", deletionTimestamp: "2020-01-01T00:00:00Z", deletionGracePeriodSeconds: 3, generateName: x-}\n' > a.yaml
$ kubectl create -f a.yaml -o yaml --show-managed-fields
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   generateName: x-
|   generation: 4
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:generateName: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ sed -e 's/uid: abc, //' -e 's/name: a/name: b/' a.yaml | kubectl apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   deletionGracePeriodSeconds: 3
|   deletionTimestamp: "<time>"
|   generateName: x-
|   generation: 4
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:deletionGracePeriodSeconds: {}
|         f:deletionTimestamp: {}
|         f:generateName: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: b
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
! Warning: Detected changes to resource b which is currently being deleted.
$ sed 's/uid: abc, //' a.yaml | kubectl replace -f -
! The ConfigMap "a" is invalid: 
! * metadata.deletionTimestamp: Invalid value: "<time>": field is immutable
! * metadata.deletionGracePeriodSeconds: Invalid value: 3: field is immutable
? 1
$ kubectl patch configmap a -p '{"metadata":{"generation":9,"selfLink":"/y","creationTimestamp":null}}' -o yaml --show-managed-fields
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   generateName: x-
|   generation: 4
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:generateName: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c, resourceVersion: "5"}\n' > c.yaml
$ kubectl create -f c.yaml --dry-run=server -o yaml
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   name: c
|   namespace: default
|   uid: <uid>
$ kubectl apply -f c.yaml
| configmap/c created
$ kubectl create configmap d --dry-run=server -o yaml --show-managed-fields
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   name: d
|   namespace: default
|   uid: <uid>
$ kubectl label configmap a x=y --field-manager='two words'
| configmap/a labeled
$ printf 'apiVersion: v1\nkind: Namespace\nmetadata: {name: n1, namespace: default}\n' | kubectl apply --server-side -f - -o yaml
| apiVersion: v1
| kind: Namespace
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     kubernetes.io/metadata.name: n1
|   name: n1
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   finalizers:
|   - kubernetes
| status:
|   phase: Active
$ kubectl get configmaps -A -o name
| configmap/a
| configmap/b
| configmap/c
| configmap/kube-apiserver-legacy-service-account-token-tracking
$ kubectl get priorityclasses
| NAME                      VALUE        GLOBAL-DEFAULT   AGE   PREEMPTIONPOLICY
| system-cluster-critical   2000000000   false            <age>   PreemptLowerPriority
| system-node-critical      2000001000   false            <age>   PreemptLowerPriority
$ kubectl get endpoints
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
! No resources found in default namespace.
