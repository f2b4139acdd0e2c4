# A cluster-wide custom resource with nullable, embedded, atomic and keyed fields.
$ k apply -f - <<'EOF'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata: {name: apps.example.com}
> spec:
>   group: example.com
>   names: {kind: App, plural: apps, shortNames: [ap], categories: [all]}
>   scope: Cluster
>   versions:
>   - name: v1
>     served: true
>     storage: true
>     subresources: {status: {}, scale: {specReplicasPath: .spec.n, statusReplicasPath: .status.n, labelSelectorPath: .status.s}}
>     schema:
>       openAPIV3Schema:
>         type: object
>         properties:
>           spec:
>             type: object
>             default: {}
>             properties:
>               "n": {type: integer, default: 1}
>               opt: {type: string, nullable: true, default: d}
>               port: {x-kubernetes-int-or-string: true}
>               r: {type: number}
>               tpl: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
>               m: {type: object, additionalProperties: {type: object, x-kubernetes-map-type: atomic, properties: {a: {type: string}, b: {type: string, default: b}}}}
>               l: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k, p], items: {type: object, required: [k], properties: {k: {type: integer}, p: {type: string, default: TCP}, v: {type: array, x-kubernetes-list-type: set, items: {type: number}}}}}
>           status: {type: object, x-kubernetes-preserve-unknown-fields: true}
> EOF
| customresourcedefinition.apiextensions.k8s.io/apps.example.com created
$ sleep 2
$ cat > a.yaml <<'EOF'
> apiVersion: example.com/v1
> kind: App
> metadata: {name: a, namespace: x}
> spec:
>   opt: null
>   port: "80"
>   r: 1.0
>   tpl: {apiVersion: v1, kind: Pod, metadata: {name: p, foo: 1, labels: {a: b}}, spec: {x: [1, {y: null}]}}
>   m: {one: {a: a}}
>   l: [{k: 1, v: [1.5, 2]}, {k: 1, p: UDP}]
> status: {n: 1}
> EOF
$ k apply --server-side -f a.yaml
! Error from server: failed to create typed patch object (/a; example.com/v1, Kind=App): .spec.tpl.metadata.foo: field not declared in schema
? 1
$ k apply --server-side -f a.yaml --validate=warn
! Error from server: failed to create typed patch object (/a; example.com/v1, Kind=App): .spec.tpl.metadata.foo: field not declared in schema
? 1
$ sed -i 's/ foo: 1,//; s/{n: 1}/{"n": 1}/; s/{y: null}/{"y": null}/' a.yaml
$ k apply --server-side -f a.yaml -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: App
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:l:
|           k:{"k":1,"p":"TCP"}:
|             .: {}
|             f:k: {}
|             f:v:
|               v:1.5: {}
|               v:2: {}
|           k:{"k":1,"p":"UDP"}:
|             .: {}
|             f:k: {}
|             f:p: {}
|         f:m:
|           f:one: {}
|         f:opt: {}
|         f:port: {}
|         f:r: {}
|         f:tpl:
|           f:apiVersion: {}
|           f:kind: {}
|           f:metadata:
|             f:labels:
|               f:a: {}
|             f:name: {}
|           f:spec:
|             .: {}
|             f:x: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: a
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   l:
|   - k: 1
|     p: TCP
|     v:
|     - 1.5
|     - 2
|   - k: 1
|     p: UDP
|   m:
|     one:
|       a: a
|       b: b
|   "n": 1
|   opt: null
|   port: "80"
|   r: 1
|   tpl:
|     apiVersion: v1
|     kind: Pod
|     metadata:
|       labels:
|         a: b
|       name: p
|     spec:
|       x:
|       - 1
|       - "y": null
$ k apply -f a.yaml -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: App
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"example.com/v1","kind":"App","metadata":{"annotations":{},"name":"a"},"spec":{"l":[{"k":1,"v":[1.5,2]},{"k":1,"p":"UDP"}],"m":{"one":{"a":"a"}},"opt":null,"port":"80","r":1,"tpl":{"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"a":"b"},"name":"p"},"spec":{"x":[1,{"y":null}]}}},"status":{"n":1}}
|   creationTimestamp: "<time>"
|   generation: 2
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:l:
|           k:{"k":1,"p":"TCP"}:
|             .: {}
|             f:k: {}
|             f:v:
|               v:1.5: {}
|               v:2: {}
|           k:{"k":1,"p":"UDP"}:
|             .: {}
|             f:k: {}
|             f:p: {}
|         f:m:
|           f:one: {}
|         f:port: {}
|         f:r: {}
|         f:tpl:
|           f:apiVersion: {}
|           f:kind: {}
|           f:metadata:
|             f:labels:
|               f:a: {}
|             f:name: {}
|           f:spec:
|             .: {}
|             f:x: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:opt: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: a
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   l:
|   - k: 1
|     p: TCP
|     v:
|     - 1.5
|     - 2
|   - k: 1
|     p: UDP
|   m:
|     one:
|       a: a
|       b: b
|   "n": 1
|   opt: d
|   port: "80"
|   r: 1
|   tpl:
|     apiVersion: v1
|     kind: Pod
|     metadata:
|       labels:
|         a: b
|       name: p
|     spec:
|       x:
|       - 1
|       - "y": null
! Warning: resource apps/a is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ k apply -f a.yaml
| app.example.com/a configured
$ k diff -f a.yaml
$ sed 's/1.5, 2/2, 3/; s/{a: a}/{b: c}/; s/r: 1.0/r: 1/' a.yaml | k apply --server-side --field-manager=b -f -
! error: Apply failed with 2 conflicts: conflicts with "kubectl":
! - .spec.m.one
! conflicts with "kubectl-client-side-apply" using example.com/v1:
! - .spec.opt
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
$ sed 's/1.5, 2/2, 3/; s/{a: a}/{b: c}/; s/r: 1.0/r: 1/' a.yaml | k apply --server-side --field-manager=b --force-conflicts -f - -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: App
| metadata:
|   creationTimestamp: "<time>"
|   generation: 3
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:l:
|           k:{"k":1,"p":"TCP"}:
|             .: {}
|             f:k: {}
|             f:v:
|               v:1.5: {}
|               v:2: {}
|           k:{"k":1,"p":"UDP"}:
|             .: {}
|             f:k: {}
|             f:p: {}
|         f:port: {}
|         f:r: {}
|         f:tpl:
|           f:apiVersion: {}
|           f:kind: {}
|           f:metadata:
|             f:labels:
|               f:a: {}
|             f:name: {}
|           f:spec:
|             .: {}
|             f:x: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:l:
|           k:{"k":1,"p":"TCP"}:
|             .: {}
|             f:k: {}
|             f:v:
|               v:2: {}
|               v:3: {}
|           k:{"k":1,"p":"UDP"}:
|             .: {}
|             f:k: {}
|             f:p: {}
|         f:m:
|           f:one: {}
|         f:opt: {}
|         f:port: {}
|         f:r: {}
|         f:tpl:
|           f:apiVersion: {}
|           f:kind: {}
|           f:metadata:
|             f:labels:
|               f:a: {}
|             f:name: {}
|           f:spec:
|             .: {}
|             f:x: {}
|     manager: b
|     operation: Apply
|     time: "<time>"
|   name: a
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   l:
|   - k: 1
|     p: TCP
|     v:
|     - 1.5
|     - 2
|     - 3
|   - k: 1
|     p: UDP
|   m:
|     one:
|       b: c
|   "n": 1
|   opt: null
|   port: "80"
|   r: 1
|   tpl:
|     apiVersion: v1
|     kind: Pod
|     metadata:
|       labels:
|         a: b
|       name: p
|     spec:
|       x:
|       - 1
|       - "y": null
$ k apply --server-side --subresource=status --field-manager=c -f a.yaml -o jsonpath='{.status} {.metadata.managedFields[*].subresource}'
| {"n":1} status
\ no newline
$ k scale ap a --replicas=4
| app.example.com/a scaled
$ k get ap a --subresource=scale -o yaml
| apiVersion: autoscaling/v1
| kind: Scale
| metadata:
|   creationTimestamp: "<time>"
|   name: a
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   replicas: 4
| status:
|   replicas: 1
$ k get all
| NAME   TYPE   CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
| service/kubernetes   ClusterIP   <ip>   <none>   443/TCP   <age>
|
| NAME   AGE
| app.example.com/a   <age>
$ k patch ap a --type=merge -p '{"spec":null}' -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: App
| metadata:
|   creationTimestamp: "<time>"
|   generation: 5
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:status:
|         f:n: {}
|     manager: c
|     operation: Apply
|     subresource: status
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:n: {}
|         f:opt: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: a
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   "n": 1
|   opt: d
| status:
|   "n": 1
$ k patch ap a --type=json -p '[{"op":"add","path":"/spec/l","value":[{"k":1},{"k":1}]}]'
! The App "a" is invalid: spec.l[1]: Duplicate value: {"k":1,"p":"TCP"}
? 1
$ k patch ap a --type=json -p '[{"op":"add","path":"/spec/tpl","value":{}}]'
! The App "a" is invalid: 
! * spec.tpl.apiVersion: Required value
! * spec.tpl.kind: Required value
? 1
$ k label ap a a=b && k annotate ap a c=d && k get ap a -o jsonpath='{.metadata.generation}'
| app.example.com/a labeled
| app.example.com/a annotated
| 5
\ no newline
$ k autoscale ap a --max=2 -o jsonpath='{.spec.scaleTargetRef}'
| {"apiVersion":"example.com/v1","kind":"App","name":"a"}
\ no newline
$ k wait ap a --for=condition=Ready --timeout=1s
! error: timed out waiting for the condition on apps/a
? 1
$ k delete crd apps.example.com
| customresourcedefinition.apiextensions.k8s.io "apps.example.com" deleted
