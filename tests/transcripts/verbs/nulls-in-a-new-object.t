# Client-side apply drops nulls before it creates; create, diff and server-side apply send them.
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {gone: null}}, data: {k: v, blank: null}}' > a.yaml
$ kubectl apply -f a.yaml $do
| apiVersion: v1
| data:
|   k: v
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","data":{"blank":null,"k":"v"},"kind":"ConfigMap","metadata":{"annotations":{},"labels":{"gone":null},"name":"a","namespace":"default"}}
|   labels: {}
|   name: a
|   namespace: default
$ kubectl apply -f a.yaml --dry-run=server -o jsonpath='{.metadata.labels} {.data}{"\n"}'
|  {"k":"v"}
$ kubectl create -f a.yaml --dry-run=server -o jsonpath='{.metadata.labels} {.data}{"\n"}'
| {"gone":""} {"blank":"","k":"v"}
$ kubectl apply -f a.yaml --server-side --dry-run=server -o jsonpath='{.metadata.labels} {.data}{"\n"}'
| {"gone":""} {"blank":"","k":"v"}
$ kubectl diff -f a.yaml
| diff -u -N /tmp/LIVE-<n>/v1.ConfigMap.default.a /tmp/MERGED-<n>/v1.ConfigMap.default.a
| --- /tmp/LIVE-<n>/v1.ConfigMap.default.a
| +++ /tmp/MERGED-<n>/v1.ConfigMap.default.a
| @@ -0,0 +1,12 @@
| +apiVersion: v1
| +data:
| +  blank: ""
| +  k: v
| +kind: ConfigMap
| +metadata:
| +  creationTimestamp: "<time>"
| +  labels:
| +    gone: ""
| +  name: a
| +  namespace: default
| +  uid: <uid>
? 1
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: i, args: [null], env: [{name: A, value: null}]}]}}' | kubectl apply -f - $do
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{},"name":"p","namespace":"default"},"spec":{"containers":[{"args":[null],"env":[{"name":"A","value":null}],"image":"i","name":"c"}]}}
|   name: p
|   namespace: default
| spec:
|   containers:
|   - args:
|     - null
|     env:
|     - name: A
|     image: i
|     name: c
$ sed 's/data:\( {k\)/immutable: true, &/' a.yaml > frozen.yaml && kubectl apply -f frozen.yaml
| configmap/a created
$ sed 's/k: v/k: w/' frozen.yaml | kubectl apply -f - --force -o jsonpath='{.metadata.labels} {.data}{"\n"}'
| {"gone":""} {"blank":"","k":"w"}
