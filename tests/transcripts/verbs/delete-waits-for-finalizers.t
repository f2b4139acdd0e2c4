# delete and the forced verbs wait for an object to go, as long as --timeout allows.
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [example.com/hold]}, immutable: true, data: {a: one}}' > held.yaml && kubectl apply -f held.yaml
| configmap/held created
$ kubectl delete cm held --timeout=1s
| configmap "held" deleted from default namespace
! error: timed out waiting for the condition on configmaps/held
? 1
$ kubectl delete cm held --force --timeout=1s -o name
| configmap/held
! Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
! error: timed out waiting for the condition on configmaps/held
? 1
$ kubectl delete cm held --force --wait=false
| configmap "held" force deleted from default namespace
! Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
$ kubectl delete cm held --grace-period=0 --wait=false
| configmap "held" deleted from default namespace
$ kubectl replace --force -f held.yaml --timeout=1s
| configmap "held" deleted from default namespace
! error: context deadline exceeded
? 1
$ sed 's/one/two/' held.yaml | kubectl apply --force --timeout=1s -f -
! error: error when applying patch:
! {"apiVersion":"v1","data":{"a":"two"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"a\":\"two\"},\"immutable\":true,\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"finalizers\":[\"example.com/hold\"],\"name\":\"held\",\"namespace\":\"default\"}}\n"},"finalizers":["example.com/hold"],"name":"held","namespace":"default"}}
!
! to:
! Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
! Name: "held", Namespace: "default"
! for: "STDIN": context deadline exceeded
? 1
$ kubectl apply -f held.yaml --dry-run=client
| configmap/held configured (dry run)
$ kubectl apply -f held.yaml --server-side
| configmap/held serverside-applied
! Warning: Detected changes to resource held which is currently being deleted.
$ kubectl diff -f held.yaml
! Warning: Detected changes to resource held which is currently being deleted.
$ kubectl patch cm held --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
| configmap/held patched
$ kubectl delete cm held --ignore-not-found
$ kubectl create configmap x && kubectl create configmap y
| configmap/x created
| configmap/y created
$ kubectl delete cm x y --cascade=foreground --wait=false
| configmap "x" deleted from default namespace
| configmap "y" deleted from default namespace
$ kubectl get cm x -o jsonpath='{.metadata.finalizers}{"\n"}'
| ["foregroundDeletion"]
