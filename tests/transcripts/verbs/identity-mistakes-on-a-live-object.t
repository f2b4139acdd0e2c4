# A miscased kind, a byte order mark before a patch and other slips, when the object already exists.
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: v}}' > a.yaml && kubectl apply -f a.yaml
| configmap/a created
$ sed 's/ConfigMap/configmap/' a.yaml | kubectl apply -f -
! error: error when applying patch:
!
! to:
! Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=configmap"
! Name: "a", Namespace: "default"
! for: "STDIN": error when patching "STDIN": creating patch with:
! original:
! {"apiVersion":"v1","data":{"k":"v"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"a","namespace":"default"}}
!
! modified:
! {"apiVersion":"v1","data":{"k":"v"},"kind":"configmap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"k\":\"v\"},\"kind\":\"configmap\",\"metadata\":{\"annotations\":{},\"name\":\"a\",\"namespace\":\"default\"}}\n"},"name":"a","namespace":"default"}}
!
! current:
! {"apiVersion":"v1","data":{"k":"v"},"kind":"ConfigMap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"k\":\"v\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"a\",\"namespace\":\"default\"}}\n"},"creationTimestamp":"<time>","managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:k":{}},"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}}},"manager":"kubectl-client-side-apply","operation":"Update","time":"<time>"}],"name":"a","namespace":"default","resourceVersion":"<rv>","uid":"<uid>"}}
!
! for: precondition failed for: map[kind:configmap metadata:map[annotations:map[kubectl.kubernetes.io/last-applied-configuration:{"apiVersion":"v1","data":{"k":"v"},"kind":"configmap","metadata":{"annotations":{},"name":"a","namespace":"default"}}
! ]]]
? 1
$ sed 's/ConfigMap/configmap/' a.yaml | kubectl replace -f -
! Error from server (BadRequest): error when replacing "STDIN": configmap in version "v1" cannot be handled as a ConfigMap: no kind "configmap" is registered for version "v1" in scheme "pkg/api/legacyscheme/scheme.go:30"
? 1
$ sed 's/ConfigMap/configmap/' a.yaml | kubectl apply --server-side -f -
! Error from server (BadRequest): invalid object type: /v1, Kind=configmap
? 1
$ sed 's/ConfigMap/configmap/' a.yaml | kubectl delete --dry-run=server -f -
| configmap "a" deleted from default namespace (server dry run)
$ sed 's,v1,core/v1,' a.yaml | kubectl apply -f -
! error: resource mapping not found for name: "a" namespace: "" from "STDIN": no matches for kind "ConfigMap" in version "core/v1"
! ensure CRDs are installed first
? 1
$ sed 's/apiVersion: v1, //' a.yaml | kubectl diff -f -
! Error from server (NotFound): the server could not find the requested resource
? 2
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: b, annotations: {a: true, b: c}}}]}' | kubectl apply -f - -o yaml
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{},"name":"b","namespace":"default"}}
|   creationTimestamp: "<time>"
|   name: b
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ printf '\xef\xbb\xbf{data: {k: bom}}' > bom.json && kubectl patch cm a --patch-file bom.json
| configmap/a patched
$ printf '\xff\xfe{\x00}\x00' > wide.json && kubectl patch cm a --patch-file wide.json
| configmap/a patched (no change)
$ kubectl patch cm a -p ' {"data":{"k":"late"}}' -o table
! error: unable to match a printer suitable for the output format "table", allowed formats are: go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml
? 1
$ kubectl get cm a -o jsonpath='{.data}{"\n"}'
| {"k":"late"}
