# What the verbs make of an annotation that is odd, broken or absent.
$ kubectl create configmap a --from-literal=k=v --save-config
| configmap/a created
$ kubectl apply view-last-applied cm a -o json
| {
|   "kind": "ConfigMap",
|   "apiVersion": "v1",
|   "metadata": {
|     "name": "a"
|   },
|   "data": {
|     "k": "v"
|   }
| }
$ kubectl apply view-last-applied cm a -o wide
! error: Unexpected -o output mode: wide, the flag 'output' must be one of yaml|json
! See 'kubectl apply view-last-applied -h' for help and examples
? 1
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {k: w}}' > a.yaml
$ kubectl apply set-last-applied -f a.yaml --dry-run=client
| configmap/a configured (dry run)
$ kubectl apply set-last-applied -f a.yaml $do
| apiVersion: v1
| data:
|   k: v
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"a"},"data":{"k":"v"}}
|   creationTimestamp: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ kubectl apply set-last-applied -f a.yaml --dry-run=server
| configmap/a configured (server dry run)
$ kubectl annotate cm a --overwrite 'kubectl.kubernetes.io/last-applied-configuration={"b": [1, {}], "a":[ ]}'
| configmap/a annotated
$ kubectl apply view-last-applied cm -o json
! error: resource(s) were provided, but no name was specified
? 1
$ kubectl apply view-last-applied cm --all
| a: []
| b:
| - 1
| - {}
$ kubectl annotate cm a --overwrite kubectl.kubernetes.io/last-applied-configuration=broken
| configmap/a annotated
$ kubectl apply view-last-applied cm a
| broken
$ kubectl apply view-last-applied cm a -o json
! error: invalid character 'b' looking for beginning of value
? 1
$ kubectl apply -f a.yaml
! warning: error calculating patch from openapi v3 spec: invalid JSON document
! warning: error calculating patch from openapi spec: invalid JSON document
! error: error when applying patch:
!
! to:
! Resource: "/v1, Resource=configmaps", GroupVersionKind: "/v1, Kind=ConfigMap"
! Name: "a", Namespace: "default"
! for: "a.yaml": error when patching "a.yaml": creating patch with:
! original:
! broken
! modified:
! {"apiVersion":"v1","data":{"k":"w"},"kind":"ConfigMap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"{\"apiVersion\":\"v1\",\"data\":{\"k\":\"w\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"name\":\"a\",\"namespace\":\"default\"}}\n"},"name":"a","namespace":"default"}}
!
! current:
! {"apiVersion":"v1","data":{"k":"v"},"kind":"ConfigMap","metadata":{"annotations":{"kubectl.kubernetes.io/last-applied-configuration":"broken"},"creationTimestamp":"<time>","managedFields":[{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:k":{}},"f:metadata":{"f:annotations":{}}},"manager":"kubectl-create","operation":"Update","time":"<time>"},{"apiVersion":"v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:kubectl.kubernetes.io/last-applied-configuration":{}}}},"manager":"kubectl-annotate","operation":"Update","time":"<time>"}],"name":"a","namespace":"default","resourceVersion":"<rv>","uid":"<uid>"}}
!
! for: invalid JSON document
? 1
$ kubectl apply -f a.yaml --openapi-patch=false 2>&1 | head -n 1
| error: error when applying patch:
$ kubectl annotate cm a --overwrite kubectl.kubernetes.io/last-applied-configuration=
| configmap/a annotated
$ kubectl apply view-last-applied cm a
| null
$ kubectl apply set-last-applied -f a.yaml --dry-run=client
| configmap/a configured (dry run)
$ kubectl apply -f a.yaml
| configmap/a configured
$ kubectl apply set-last-applied -f a.yaml
| configmap/a configured
$ kubectl apply set-last-applied
! error: You must provide one or more resources by argument or filename.
! Example resource specifications include:
!    '-f rsrc.yaml'
!    '--filename=rsrc.json'
!    '<resource> <name>'
!    '<resource>'
? 1
$ sed 's/name: a/name: absent/' a.yaml | kubectl apply set-last-applied -f -
! Error from server (NotFound): configmaps "absent" not found
? 1
