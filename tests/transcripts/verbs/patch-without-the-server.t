# A client dry run patches in kubectl, which words its errors in its own way.
$ kubectl create configmap a --from-literal=k=v
| configmap/a created
$ kubectl patch cm a -p '{a' --dry-run=client
! error: invalid JSON document
? 1
$ kubectl patch cm a -p '{a' --dry-run=client --type=merge
! error: Invalid JSON Patch
? 1
$ kubectl patch cm a -p '{a' --dry-run=client --type=json
! error: invalid character 'a' looking for beginning of object key string
? 1
$ kubectl patch cm a -p '{}' --dry-run=client --type=json
! error: json: cannot unmarshal object into Go value of type jsonpatch.Patch
? 1
$ kubectl patch cm a -p '[1]' --dry-run=client
! error: invalid JSON document
? 1
$ kubectl patch cm a -p '[1]' --dry-run=client --type=merge
! error: json: cannot unmarshal array into Go value of type unstructured.detector
? 1
$ kubectl patch cm a -p '[1]' --dry-run=client --type=json
! error: json: cannot unmarshal number into Go value of type jsonpatch.Operation
? 1
$ kubectl patch cm a -p 'text' --dry-run=client --type=merge
! error: Invalid JSON Patch
? 1
$ kubectl patch cm a -p '[{"op":"remove","path":"/x"}]' --dry-run=client --type=json
! error: error in remove for path: '/x': Unable to remove nonexistent key: x: missing value
? 1
$ kubectl patch cm a -p '{"data":{"k":1},"typo":{"a":1}}' $do
| apiVersion: v1
| data:
|   k: 1
| kind: ConfigMap
| metadata:
|   creationTimestamp: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| typo:
|   a: 1
$ kubectl patch cm a -p 'a: ['
! error: unable to parse "a: [": yaml: line 1: did not find expected node content
? 1
$ kubectl patch cm a -p '{}' --type=MERGE
| configmap/a patched (no change)
$ kubectl patch cm a -p '{}' --subresource=logs
! Error from server (NotFound): the server could not find the requested resource
? 1
$ mkdir folder && kubectl patch cm a --patch-file folder
! error: unable to read patch file: read folder: is a directory
? 1
$ printf '' > empty.yaml && kubectl patch cm a --patch-file empty.yaml
| configmap/a patched (no change)
$ echo 'data: {k: w}' | kubectl patch cm a --patch-file /dev/stdin --record -o yaml
| apiVersion: v1
| data:
|   k: w
| kind: ConfigMap
| metadata:
|   annotations:
|     kubernetes.io/change-cause: kubectl patch cm a --patch-file=/dev/stdin --record=true
|       --output=yaml
|   creationTimestamp: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
! Flag --record has been deprecated, --record will be removed in the future
$ echo '{apiVersion: example.com/v1, kind: Lamp, metadata: {name: l}}' | kubectl patch --local -f - --type=merge -p 'spec: {lit: true}' -o yaml
| apiVersion: example.com/v1
| kind: Lamp
| metadata:
|   name: l
| spec:
|   lit: true
