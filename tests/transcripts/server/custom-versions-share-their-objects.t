# Versions of a custom kind show one object, each pruned and defaulted by its own schema.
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
>   - name: v1beta1
>     served: true
>     storage: false
>     deprecated: true
>     schema:
>       openAPIV3Schema:
>         type: object
>         properties:
>           spec: {type: object, properties: {size: {type: integer}, old: {type: string}}}
>   - name: v1
>     served: true
>     storage: true
>     schema:
>       openAPIV3Schema:
>         type: object
>         properties:
>           spec: {type: object, properties: {size: {type: integer}, new: {type: string, default: fresh}}}
> EOF
| customresourcedefinition.apiextensions.k8s.io/kites.example.com created
$ sleep 2
$ printf 'apiVersion: example.com/v1beta1\nkind: Kite\nmetadata: {name: box}\nspec: {size: 1, old: kept}\n' | kubectl create -f - -o yaml --show-managed-fields
| apiVersion: example.com/v1beta1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: example.com/v1beta1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         .: {}
|         f:old: {}
|         f:size: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   size: 1
! Warning: example.com/v1beta1 Kite is deprecated; use example.com/v1 Kite
$ kubectl get kite box -o yaml --show-managed-fields
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: example.com/v1beta1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         .: {}
|         f:old: {}
|         f:size: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   new: fresh
|   size: 1
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box}\nspec: {size: 2}\n' > kite.yaml
$ kubectl apply --server-side -f kite.yaml
! Error from server: .spec.new: field not declared in schema
? 1
$ kubectl apply --server-side --force-conflicts -f kite.yaml -o yaml --show-managed-fields
! Error from server: .spec.new: field not declared in schema
? 1
$ kubectl get kites.v1beta1.example.com box -o yaml
| apiVersion: example.com/v1beta1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   size: 1
! Warning: example.com/v1beta1 Kite is deprecated; use example.com/v1 Kite
$ kubectl get crd kites.example.com -o jsonpath='{.status}{"\n"}'
| {"acceptedNames":{"kind":"Kite","listKind":"KiteList","plural":"kites","shortNames":["kt"],"singular":"kite"},"conditions":[{"lastTransitionTime":"<time>","message":"no conflicts found","reason":"NoConflicts","status":"True","type":"NamesAccepted"},{"lastTransitionTime":"<time>","message":"the initial names have been accepted","reason":"InitialNamesAccepted","status":"True","type":"Established"}],"storedVersions":["v1"]}
