# What apply prints for several objects, and what it prunes.
$ printf 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: b}\n' > two.yaml
$ kubectl apply -f two.yaml -o yaml
| apiVersion: v1
| items:
| - apiVersion: v1
|   kind: ConfigMap
|   metadata:
|     annotations:
|       kubectl.kubernetes.io/last-applied-configuration: |
|         {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{},"name":"a","namespace":"default"}}
|     creationTimestamp: "<time>"
|     name: a
|     namespace: default
|     resourceVersion: "<rv>"
|     uid: <uid>
| - apiVersion: v1
|   kind: ConfigMap
|   metadata:
|     annotations:
|       kubectl.kubernetes.io/last-applied-configuration: |
|         {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{},"name":"b","namespace":"default"}}
|     creationTimestamp: "<time>"
|     name: b
|     namespace: default
|     resourceVersion: "<rv>"
|     uid: <uid>
| kind: List
| metadata: {}
$ kubectl apply -f two.yaml -o name
| configmap/a
| configmap/b
$ kubectl apply -f two.yaml -o jsonpath='{.kind} {.items[*].metadata.name}{"\n"}'
| List a b
$ kubectl apply -f two.yaml --all -l a=b
! error: cannot set --all and --selector at the same time
? 1
$ kubectl apply -f two.yaml --prune --all --force
! error: --force cannot be used with --prune
? 1
$ kubectl apply -f two.yaml --prune --all --server-side
! error: --prune is in alpha and doesn't currently work on objects created by server-side apply
? 1
$ kubectl apply -f two.yaml --server-side --dry-run=client
! error: --dry-run=client doesn't work with --server-side (did you mean --dry-run=server instead?)
? 1
$ kubectl apply -f two.yaml --prune --all --prune-allowlist=ConfigMap
! error: invalid GroupVersionKind format: ConfigMap, please follow <group/version/kind>
? 1
$ kubectl apply -f two.yaml --prune --all --prune-allowlist=apps/v1/ConfigMap
! error: no matches for kind "ConfigMap" in version "apps/v1"
? 1
$ echo '{apiVersion: v1, kind: Namespace, metadata: {name: old}}' | kubectl apply -f -
| namespace/old created
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: far, namespace: old}}' | kubectl apply -f -
| configmap/far created
$ head -n 3 two.yaml | kubectl apply -f - --prune --all --dry-run=server
| configmap/a unchanged (server dry run)
| configmap/b pruned (server dry run)
| namespace/old pruned (server dry run)
! W<log> Deprecated: kubectl apply will no longer prune non-namespaced resources by default when used with the --namespace flag in a future release. To preserve the current behaviour, list the resources you want to target explicitly in the --prune-allowlist flag.
! Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
$ head -n 3 two.yaml | kubectl apply -f - --prune --all --prune-allowlist=/v1/ConfigMap $do
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{},"name":"a","namespace":"default"}}
|   creationTimestamp: "<time>"
|   name: a
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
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
$ head -n 3 two.yaml | kubectl apply -f - --prune --all --prune-allowlist=core/v1/ConfigMap -o name
| configmap/a
| configmap/b
$ kubectl get cm -A -o name | grep -v kube-
| configmap/a
| configmap/far
