# The last-applied annotation that server-side apply keeps up spells a null annotation as empty text.
$ cat > a.yaml <<'END'
> apiVersion: v1
> kind: ConfigMap
> metadata:
>   name: a
>   annotations: {ticket: null, note: b}
>   labels: {tier: null}
> data: {key: null}
> END
$ kubectl create configmap a --save-config
| configmap/a created
$ kubectl apply --server-side -f a.yaml -o yaml --show-managed-fields
| apiVersion: v1
| data:
|   key: ""
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","data":{"key":null},"kind":"ConfigMap","metadata":{"annotations":{"note":"b","ticket":""},"labels":{"tier":null},"name":"a","namespace":"default"}}
|     note: b
|     ticket: ""
|   creationTimestamp: "<time>"
|   labels:
|     tier: ""
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-last-applied
|     operation: Apply
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:data:
|         f:key: {}
|       f:metadata:
|         f:annotations:
|           f:note: {}
|           f:ticket: {}
|         f:labels:
|           f:tier: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ sed -i 's/  annotations:.*/  annotations: {}/' a.yaml; kubectl apply --server-side -f a.yaml -o yaml
| apiVersion: v1
| data:
|   key: ""
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","data":{"key":null},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"tier":null},"name":"a","namespace":"default"}}
|   creationTimestamp: "<time>"
|   labels:
|     tier: ""
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ sed -i 's/  annotations:.*/  annotations: null/' a.yaml; kubectl apply --server-side -f a.yaml -o yaml
| apiVersion: v1
| data:
|   key: ""
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","data":{"key":null},"kind":"ConfigMap","metadata":{"labels":{"tier":null},"name":"a","namespace":"default"}}
|   creationTimestamp: "<time>"
|   labels:
|     tier: ""
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
