# What -f reads, and in which order.
$ mkdir -p app/sub empty
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}' > app/b.yml
$ echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"z","labels":{"x":"y"}}}' > app/z.json
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: text}}' > app/c.txt
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: deep, namespace: gone}}' > app/sub/d.yaml
$ kubectl create -f ./app/ -R
| configmap/b created
| configmap/z created
! Error from server (NotFound): error when creating "app/sub/d.yaml": namespaces "gone" not found
? 1
$ kubectl create -f ./app//
! Error from server (AlreadyExists): error when creating "app/b.yml": configmaps "b" already exists
! Error from server (AlreadyExists): error when creating "app/z.json": configmaps "z" already exists
? 1
$ kubectl apply -f 'app/*.txt' -f './app/?.yml' --dry-run=client
| configmap/text created (dry run)
| configmap/b configured (dry run)
$ kubectl apply -f 'app/*.nope'
! error: the path "app/*.nope" does not exist
? 1
$ kubectl apply -f empty
! error: error reading [empty]: recognized file extensions are [.json .yaml .yml]
? 1
$ kubectl apply -f one -f two
! the path "one" does not exist
! the path "two" does not exist
? 1
$ kubectl apply -f - -f -
! error: standard input cannot be used for multiple arguments
? 1
$ kubectl apply -f ''
! error: must specify one of -f and -k
? 1
$ kubectl apply -f app -l x=y --dry-run=client
| configmap/z configured (dry run)
$ kubectl apply -f app -l 'x y'
! error: the provided selector "x y" is not valid: unable to parse requirement: found 'y', expected: in, notin, =, ==, !=, gt, lt
? 1
$ kubectl apply -f app -R -n default --dry-run=client
| configmap/b configured (dry run)
| configmap/z configured (dry run)
! error: the namespace from the provided object "gone" does not match the namespace "default". You must pass '--namespace=gone' to perform this operation.
? 1
$ kubectl diff -f app -R -n default
! error: the namespace from the provided object "gone" does not match the namespace "default". You must pass '--namespace=gone' to perform this operation.
? 2
$ kubectl delete -f app -R
| configmap "b" deleted from default namespace
| configmap "z" deleted from default namespace
! Error from server (NotFound): error when deleting "app/sub/d.yaml": configmaps "deep" not found
? 1
$ printf '' > none.yaml
$ kubectl create -f none.yaml
! error: no objects passed to create
? 1
$ kubectl replace -f none.yaml
$ kubectl replace -f none.yaml --force
| No resources found
! error: no objects passed to replace
? 1
$ kubectl delete -f none.yaml
| No resources found
$ kubectl diff -f none.yaml
$ kubectl patch -f none.yaml -p '{}'
! error: no objects passed to patch
? 1
$ kubectl scale -f none.yaml --replicas=1
! error: no objects passed to scale
? 1
$ echo '{apiVersion: v1, kind: Namespace, metadata: {name: shop, namespace: ignored}}' | kubectl apply -f - -n other $do
| apiVersion: v1
| kind: Namespace
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"Namespace","metadata":{"annotations":{},"name":"shop"}}
|   name: shop
