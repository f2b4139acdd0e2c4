# The patch that an error quotes has lost its $patch directive.
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> binaryData: {"x":"YQ=="}
> EOF
$ kubectl create -f alice.yaml
| configmap/web14 created
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> binaryData: {}
> EOF
$ kubectl apply --server-side --field-manager=alice --dry-run=server -o yaml -f alice.yaml
| apiVersion: v1
| binaryData:
|   x: YQ==
| kind: ConfigMap
| metadata:
|   annotations:
|     note: two words
|   creationTimestamp: "<time>"
|   finalizers:
|   - example.com/c
|   labels:
|     example.com/stage: b
|     tier: b
|   name: web14
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ kubectl patch configmap web14 --type=json -p '[{"op":"test","path":"/metadata/annotations","value":{"note":"two words"}},{"op":"test","path":"/metadata/finalizers","value":["example.com/c"]}]'
| configmap/web14 patched (no change)
$ kubectl patch configmap web14 --type=merge -p '{"metadata":{"finalizers":null}}'
| configmap/web14 patched
$ cat > alice.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> binaryData: {}
> EOF
$ kubectl replace --force -f alice.yaml
| configmap "web14" deleted from default namespace
| configmap/web14 replaced
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> binaryData: {}
> data: {"k":"c","l":"c"}
> EOF
$ kubectl diff --server-side --field-manager=carol -f carol.yaml
| diff -u -N /tmp/LIVE-<n>/v1.ConfigMap.default.web14 /tmp/MERGED-<n>/v1.ConfigMap.default.web14
| --- /tmp/LIVE-<n>/v1.ConfigMap.default.web14
| +++ /tmp/MERGED-<n>/v1.ConfigMap.default.web14
| @@ -1,4 +1,7 @@
|  apiVersion: v1
| +data:
| +  k: c
| +  l: c
|  kind: ConfigMap
|  metadata:
|    annotations:
? 1
$ kubectl patch configmap web14 --type=strategic -p '{"metadata":{"labels":{"tier":"b","$retainKeys":["tier"]},"$patch":"replace"}}'
! The request is invalid: patch: Invalid value: "map[metadata:map[labels:map[$retainKeys:[tier] tier:b]]]": unrecognized type: string
? 1
$ cat > bob.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> data: {"k":"c","l":"c"}
> binaryData: {"x":"YQ=="}
> EOF
$ kubectl apply --server-side --field-manager=bob -f bob.yaml
| configmap/web14 serverside-applied
$ cat > bob.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> binaryData: {"x":"YQ=="}
> EOF
$ kubectl apply --server-side --field-manager=bob -f bob.yaml
| configmap/web14 serverside-applied
$ cat > carol.yaml <<'EOF'
> apiVersion: "v1"
> kind: "ConfigMap"
> metadata:
>   annotations: {"note":"two words"}
>   name: "web14"
>   finalizers: ["example.com/c"]
>   labels: {"tier":"b","example.com/stage":"b"}
> binaryData: {}
> data: {"k":"c","l":"c"}
> EOF
$ kubectl apply --server-side --field-manager=carol -o yaml --show-managed-fields -f carol.yaml
| apiVersion: v1
| binaryData:
|   x: YQ==
| data:
|   k: c
|   l: c
| kind: ConfigMap
| metadata:
|   annotations:
|     note: two words
|   creationTimestamp: "<time>"
|   finalizers:
|   - example.com/c
|   labels:
|     example.com/stage: b
|     tier: b
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:binaryData:
|         f:x: {}
|       f:metadata:
|         f:annotations: {}
|         f:finalizers:
|           v:"example.com/c": {}
|         f:labels:
|           f:example.com/stage: {}
|           f:tier: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:binaryData: {}
|       f:data:
|         f:k: {}
|         f:l: {}
|       f:metadata:
|         f:annotations:
|           f:note: {}
|         f:finalizers:
|           v:"example.com/c": {}
|         f:labels:
|           f:example.com/stage: {}
|           f:tier: {}
|     manager: carol
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:note: {}
|         f:finalizers:
|           .: {}
|           v:"example.com/c": {}
|         f:labels:
|           .: {}
|           f:example.com/stage: {}
|           f:tier: {}
|     manager: kubectl-replace
|     operation: Update
|     time: "<time>"
|   name: web14
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ KUBE_EDITOR="sed -i '/^    tier:/d'" kubectl edit configmap web14
| configmap/web14 edited
$ kubectl patch configmap web14 --type=merge -p '{"metadata":{"labels":{"team":"a","tier":"c"}}}'
| configmap/web14 patched
$ kubectl get configmap web14 -o yaml --show-managed-fields
| apiVersion: v1
| binaryData:
|   x: YQ==
| data:
|   k: c
|   l: c
| kind: ConfigMap
| metadata:
|   annotations:
|     note: two words
|   creationTimestamp: "<time>"
|   finalizers:
|   - example.com/c
|   labels:
|     example.com/stage: b
|     team: a
|     tier: c
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:binaryData:
|         f:x: {}
|       f:metadata:
|         f:annotations: {}
|         f:finalizers:
|           v:"example.com/c": {}
|         f:labels:
|           f:example.com/stage: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:binaryData: {}
|       f:data:
|         f:k: {}
|         f:l: {}
|       f:metadata:
|         f:annotations:
|           f:note: {}
|         f:finalizers:
|           v:"example.com/c": {}
|         f:labels:
|           f:example.com/stage: {}
|     manager: carol
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:note: {}
|         f:finalizers:
|           .: {}
|           v:"example.com/c": {}
|         f:labels:
|           .: {}
|           f:example.com/stage: {}
|     manager: kubectl-replace
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:team: {}
|           f:tier: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: web14
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
