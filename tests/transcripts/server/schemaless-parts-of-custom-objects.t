# Free-form, untyped and empty parts of a custom object under each kind of write.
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
>           status: {type: object, properties: {ok: {type: boolean}}}
>           spec:
>             type: object
>             properties:
>               closed: {type: object}
>               free: {x-kubernetes-preserve-unknown-fields: true}
>               open: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {known: {type: object, properties: {a: {type: string}}}}}
>               any: {type: object, additionalProperties: true}
>               ratio: {type: number}
>               when: {type: string, format: date-time}
>               ports: {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port, protocol], items: {type: object, required: [port], properties: {port: {type: integer}, protocol: {type: string, default: TCP}}}}
> EOF
| customresourcedefinition.apiextensions.k8s.io/kites.example.com created
$ sleep 2
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box}\nspec: {closed: {a: 1}, free: {a: {b: [1], c: {}}, d: null}, open: {z: {y1: 1}, known: {a: b}}, any: {a: 1, b: {c: 2}}, ratio: 2.0, ports: [{port: 1}]}\nstatus: {ok: true}\n' > kite.yaml
$ kubectl apply --server-side -f kite.yaml -o yaml --show-managed-fields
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
|         f:any:
|           f:a: {}
|           f:b:
|             .: {}
|             f:c: {}
|         f:closed:
|           f:a: {}
|         f:free:
|           f:a:
|             .: {}
|             f:b: {}
|             f:c: {}
|           f:d: {}
|         f:open:
|           f:known:
|             f:a: {}
|           f:z:
|             .: {}
|             f:y1: {}
|         f:ports:
|           k:{"port":1,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:ratio: {}
|       f:status:
|         f:ok: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   any:
|     a: 1
|     b: {}
|   closed: {}
|   free:
|     a:
|       b:
|       - 1
|       c: {}
|     d: null
|   open:
|     known:
|       a: b
|     z:
|       y1: 1
|   ports:
|   - port: 1
|     protocol: TCP
|   ratio: 2
| status:
|   ok: true
$ kubectl apply --server-side -f kite.yaml -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 2
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:any:
|           f:a: {}
|           f:b:
|             .: {}
|             f:c: {}
|         f:closed:
|           f:a: {}
|         f:free:
|           f:a:
|             .: {}
|             f:b: {}
|             f:c: {}
|           f:d: {}
|         f:open:
|           f:known:
|             f:a: {}
|           f:z:
|             .: {}
|             f:y1: {}
|         f:ports:
|           k:{"port":1,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:ratio: {}
|       f:status:
|         f:ok: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   any:
|     a: 1
|     b: {}
|   closed: {}
|   free:
|     a:
|       b:
|       - 1
|       c: {}
|     d: null
|   open:
|     known:
|       a: b
|     z:
|       y1: 1
|   ports:
|   - port: 1
|     protocol: TCP
|   ratio: 2
| status:
|   ok: true
$ sed 's/name: box/name: two/' kite.yaml | kubectl create --validate=warn -f - -o yaml --show-managed-fields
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
|         f:any:
|           .: {}
|           f:a: {}
|           f:b: {}
|         f:closed: {}
|         f:free:
|           .: {}
|           f:a:
|             .: {}
|             f:b: {}
|             f:c: {}
|           f:d: {}
|         f:open:
|           .: {}
|           f:known:
|             .: {}
|             f:a: {}
|           f:z:
|             .: {}
|             f:y1: {}
|         f:ports:
|           .: {}
|           k:{"port":1,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|             f:protocol: {}
|         f:ratio: {}
|       f:status:
|         .: {}
|         f:ok: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: two
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   any:
|     a: 1
|     b: {}
|   closed: {}
|   free:
|     a:
|       b:
|       - 1
|       c: {}
|     d: null
|   open:
|     known:
|       a: b
|     z:
|       y1: 1
|   ports:
|   - port: 1
|     protocol: TCP
|   ratio: 2
| status:
|   ok: true
! Warning: unknown field "spec.any.b.c"
! Warning: unknown field "spec.closed.a"
$ kubectl patch kite box --type=merge -p '{"status":{"ok":false},"spec":{"free":"flat","open":{"known":{"b":1}}}}' -o yaml --show-managed-fields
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
|         f:any:
|           f:a: {}
|           f:b:
|             .: {}
|             f:c: {}
|         f:closed:
|           f:a: {}
|         f:open:
|           f:known:
|             f:a: {}
|           f:z:
|             .: {}
|             f:y1: {}
|         f:ports:
|           k:{"port":1,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:ratio: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:free: {}
|       f:status:
|         f:ok: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   any:
|     a: 1
|     b: {}
|   closed: {}
|   free: flat
|   open:
|     known:
|       a: b
|     z:
|       y1: 1
|   ports:
|   - port: 1
|     protocol: TCP
|   ratio: 2
| status:
|   ok: false
! Warning: unknown field "spec.open.known.b"
$ kubectl patch kite box --type=merge -p '{"spec":{"when":"today"}}'
! The Kite "box" is invalid: spec.when: Invalid value: "today": spec.when in body must be of type date-time: "today"
? 1
$ kubectl patch kite box --type=json -p '[{"op":"add","path":"/spec/ports/-","value":{"port":1}}]'
! The Kite "box" is invalid: spec.ports[1]: Duplicate value: {"port":1,"protocol":"TCP"}
? 1
$ kubectl patch kite box --type=merge -p '{"metadata":{"labels":{"a":1}}}' 2>&1 | grep -o '": json.*'
| ": json: cannot unmarshal number into Go struct field ObjectMeta.labels of type string
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box}\nspec: null\n' | kubectl apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 4
|   managedFields:
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:free: {}
|       f:status:
|         f:ok: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   free: flat
| status:
|   ok: false
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: two}\nspec: {ratio: null}\n' | kubectl apply --server-side --force-conflicts -f -
! The Kite "two" is invalid: spec.ratio: Invalid value: "null": spec.ratio in body must be of type number: "null"
? 1
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: three}\nspec: {ratio: 1}\n' | kubectl apply --server-side -f -
| kite.example.com/three serverside-applied
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: three}\n' | kubectl apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 2
|   name: three
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: Bad_Name, lables: {}}\n' | kubectl apply -f -
! Error from server (BadRequest): error when creating "STDIN": Kite in version "v1" cannot be handled as a Kite: strict decoding error: unknown field "metadata.lables"
? 1
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: Bad_Name}\n' | kubectl apply -f -
! The Kite "Bad_Name" is invalid: metadata.name: Invalid value: "Bad_Name": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
? 1
$ kubectl delete kite box
| kite.example.com "box" deleted from default namespace
