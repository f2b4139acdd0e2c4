# What apply sends when the file carries a stale resourceVersion, with and without --force.
$ kubectl create configmap app --from-literal=mode=slow --save-config
| configmap/app created
$ kubectl get cm app -o yaml | sed 's/mode: slow/mode: fast/' > stale.yaml
$ kubectl label cm app team=shop
| configmap/app labeled
$ kubectl diff -f stale.yaml
| diff -u -N /tmp/LIVE-<n>/v1.ConfigMap.default.app /tmp/MERGED-<n>/v1.ConfigMap.default.app
| --- /tmp/LIVE-<n>/v1.ConfigMap.default.app
| +++ /tmp/MERGED-<n>/v1.ConfigMap.default.app
| @@ -1,6 +1,6 @@
|  apiVersion: v1
|  data:
| -  mode: slow
| +  mode: fast
|  kind: ConfigMap
|  metadata:
|    annotations:
? 1
$ kubectl diff -f stale.yaml --server-side
! W<log> Object (/v1, Kind=ConfigMap: app) keeps changing, diffing without lock
! Error from server (Conflict): Operation cannot be fulfilled on configmaps "app": the object has been modified; please apply your changes to the latest version and try again
? 2
$ kubectl apply -f stale.yaml --server-side
! error: Operation cannot be fulfilled on configmaps "app": the object has been modified; please apply your changes to the latest version and try again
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
$ kubectl apply -f stale.yaml --force
| configmap/app configured
$ kubectl get cm app --show-labels
| NAME   DATA   AGE   LABELS
| app    1      <age>   <none>
$ kubectl create -f stale.yaml --dry-run=client -o yaml
| apiVersion: v1
| data:
|   mode: fast
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","data":{"mode":"fast"},"kind":"ConfigMap","metadata":{"annotations":{},"creationTimestamp":"<time>","name":"app","namespace":"default","resourceVersion":"<rv>","uid":"<uid>"}}
|   creationTimestamp: "<time>"
|   name: app
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ kubectl delete -f stale.yaml && kubectl create -f stale.yaml -o yaml
| configmap "app" deleted from default namespace
| apiVersion: v1
| data:
|   mode: fast
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","data":{"mode":"fast"},"kind":"ConfigMap","metadata":{"annotations":{},"creationTimestamp":"<time>","name":"app","namespace":"default","resourceVersion":"<rv>","uid":"<uid>"}}
|   creationTimestamp: "<time>"
|   name: app
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, typo: 1}' | kubectl apply --force -f -
! Error from server (BadRequest): error when applying patch:
! {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"app\",\"namespace\":\"default\"},\"typo\":1}\n"},"name":"app","namespace":"default"},"typo":1}
!
! to:
! Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
! Name: "app", Namespace: "default"
! for: "STDIN": ConfigMap in version "v1" cannot be handled as a ConfigMap: strict decoding error: unknown field "typo"
? 1
$ kubectl get cm app -o jsonpath='{.data}{"\n"}'
| {"mode":"fast"}
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {a: 1}}' | kubectl apply --force --cascade=orphan --timeout=1s -f - 2>&1 | tail -n 1
| for: "STDIN": context deadline exceeded
