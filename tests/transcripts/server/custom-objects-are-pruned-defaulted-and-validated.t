# A CRD's schema prunes, defaults and validates its objects.
$ kubectl create -f - <<'EOF'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata:
>   name: kites.example.com
> spec:
>   group: example.com
>   scope: Namespaced
>   names: {plural: kites, kind: Kite, shortNames: [kt]}
>   versions:
>   - name: v1
>     served: true
>     storage: true
>     schema:
>       openAPIV3Schema:
>         type: object
>         properties:
>           spec:
>             type: object
>             required: [size]
>             properties:
>               size: {type: integer, minimum: 1, maximum: 10}
>               colour: {type: string, enum: [red, blue], default: red}
>               code: {type: string, pattern: '^[a-z]+$', maxLength: 4}
>               note: {type: string, nullable: true}
>               port: {x-kubernetes-int-or-string: true}
>               tail: {type: object, default: {}, properties: {length: {type: number, default: 1.5}}}
>               tags: {type: array, maxItems: 2, items: {type: string}, x-kubernetes-list-type: set}
>               inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
> EOF
| customresourcedefinition.apiextensions.k8s.io/kites.example.com created
$ sleep 2
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box}\nspec: {size: 2, note: null, code: null, wings: 2}\n' > kite.yaml
$ kubectl create -f kite.yaml
! Error from server (BadRequest): error when creating "kite.yaml": Kite in version "v1" cannot be handled as a Kite: strict decoding error: unknown field "spec.wings"
? 1
$ kubectl create -f kite.yaml --validate=warn -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         .: {}
|         f:colour: {}
|         f:note: {}
|         f:size: {}
|         f:tail:
|           .: {}
|           f:length: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   colour: red
|   note: null
|   size: 2
|   tail:
|     length: 1.5
! Warning: unknown field "spec.wings"
$ kubectl patch kite box --type=merge -p '{"spec":{"size":11}}'
! The Kite "box" is invalid: spec.size: Invalid value: 11: spec.size in body should be less than or equal to 10
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"size":"big"}}'
! The Kite "box" is invalid: spec.size: Invalid value: "string": spec.size in body must be of type integer: "string"
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"size":null}}'
! The Kite "box" is invalid: spec.size: Required value
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"colour":"green"}}'
! The Kite "box" is invalid: spec.colour: Unsupported value: "green": supported values: "red", "blue"
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"code":"A"}}'
! The Kite "box" is invalid: spec.code: Invalid value: "A": spec.code in body should match '^[a-z]+$'
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"code":"abcde"}}'
! The Kite "box" is invalid: spec.code: Too long: may not be more than 4 bytes
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"port":true}}'
! The Kite "box" is invalid: spec.port: Invalid value: "boolean": spec.port in body must be of type integer,string: "boolean"
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"tags":["a","a","b"]}}'
! The Kite "box" is invalid: 
! * spec.tags: Too many: 3: must have at most 2 items
! * spec.tags[1]: Duplicate value: "a"
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"inner":{"any":1}}}'
! The Kite "box" is invalid: 
! * spec.inner.apiVersion: Required value
! * spec.inner.kind: Required value
? 1
$ kubectl patch kite box --type=merge -p '{"spec":{"colour":null,"extra":1}}'
| kite.example.com/box patched (no change)
! Warning: unknown field "spec.extra"
$ kubectl patch kite box --type=merge -p '{"metadata":{"finalizers":["hold"]}}'
| kite.example.com/box patched
! Warning: metadata.finalizers: "hold": prefer a domain-qualified finalizer name to avoid accidental conflicts with other finalizer writers
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box}\nspec: {size: 3, port: http, tail: {}, tags: [], inner: {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {x: [1]}}}\n' > kite.yaml
$ kubectl apply --server-side --force-conflicts -f kite.yaml -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   finalizers:
|   - hold
|   generation: 2
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:inner:
|           f:apiVersion: {}
|           f:kind: {}
|           f:metadata:
|             f:name: {}
|           f:spec:
|             .: {}
|             f:x: {}
|         f:port: {}
|         f:size: {}
|         f:tail: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         .: {}
|         f:colour: {}
|         f:note: {}
|         f:tail:
|           .: {}
|           f:length: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:finalizers:
|           .: {}
|           v:"hold": {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   colour: red
|   inner:
|     apiVersion: v1
|     kind: Pod
|     metadata:
|       name: a
|     spec:
|       x:
|       - 1
|   note: null
|   port: http
|   size: 3
|   tags: []
|   tail:
|     length: 1.5
$ kubectl apply -f kite.yaml
| kite.example.com/box configured
! Warning: resource kites/box is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ kubectl apply -f kite.yaml
| kite.example.com/box unchanged
$ kubectl replace -f kite.yaml -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 3
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:inner:
|           f:apiVersion: {}
|           f:kind: {}
|           f:metadata:
|             f:name: {}
|           f:spec:
|             .: {}
|             f:x: {}
|         f:port: {}
|         f:size: {}
|         f:tail: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         .: {}
|         f:colour: {}
|         f:tail:
|           .: {}
|           f:length: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   colour: red
|   inner:
|     apiVersion: v1
|     kind: Pod
|     metadata:
|       name: a
|     spec:
|       x:
|       - 1
|   port: http
|   size: 3
|   tags: []
|   tail:
|     length: 1.5
$ kubectl get kt
| NAME   AGE
| box    <age>
