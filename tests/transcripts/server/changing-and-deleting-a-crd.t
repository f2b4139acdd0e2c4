# A new default shows on old objects, a stricter rule spares unchanged values, and deleting a CRD deletes its objects.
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
>           spec: {type: object, properties: {size: {type: integer}, colour: {type: string}}}
> EOF
| customresourcedefinition.apiextensions.k8s.io/kites.example.com created
$ sleep 2
$ kubectl get crd kites.example.com -o yaml
| apiVersion: apiextensions.k8s.io/v1
| kind: CustomResourceDefinition
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   name: kites.example.com
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   conversion:
|     strategy: None
|   group: example.com
|   names:
|     kind: Kite
|     listKind: KiteList
|     plural: kites
|     shortNames:
|     - kt
|     singular: kite
|   scope: Namespaced
|   versions:
|   - name: v1
|     schema:
|       openAPIV3Schema:
|         properties:
|           spec:
|             properties:
|               colour:
|                 type: string
|               size:
|                 type: integer
|             type: object
|         type: object
|     served: true
|     storage: true
| status:
|   acceptedNames:
|     kind: Kite
|     listKind: KiteList
|     plural: kites
|     shortNames:
|     - kt
|     singular: kite
|   conditions:
|   - lastTransitionTime: "<time>"
|     message: no conflicts found
|     reason: NoConflicts
|     status: "True"
|     type: NamesAccepted
|   - lastTransitionTime: "<time>"
|     message: the initial names have been accepted
|     reason: InitialNamesAccepted
|     status: "True"
|     type: Established
|   storedVersions:
|   - v1
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box, finalizers: [example.com/hold]}\nspec: {size: 20}\n' > kite.yaml
$ kubectl create -f kite.yaml
| kite.example.com/box created
$ kubectl patch crd kites.example.com --type=json -p '[{"op":"add","path":"/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties","value":{"size":{"type":"integer","maximum":10},"colour":{"type":"string","default":"red"}}}]'
| customresourcedefinition.apiextensions.k8s.io/kites.example.com patched
$ sleep 2
$ kubectl get kite box -o yaml
| apiVersion: example.com/v1
| kind: Kite
| metadata:
|   creationTimestamp: "<time>"
|   finalizers:
|   - example.com/hold
|   generation: 1
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   colour: red
|   size: 20
$ kubectl patch kite box --type=merge -p '{"spec":{"colour":"blue"}}'
| kite.example.com/box patched
$ kubectl patch kite box --type=merge -p '{"spec":{"size":21}}'
! The Kite "box" is invalid: spec.size: Invalid value: 21: spec.size in body should be less than or equal to 10
? 1
$ kubectl patch crd kites.example.com --type=merge -p '{"spec":{"scope":"Cluster"}}'
! The CustomResourceDefinition "kites.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable
? 1
$ kubectl patch crd kites.example.com --type=json -p '[{"op":"replace","path":"/spec/versions/0/name","value":"v2"}]'
! The CustomResourceDefinition "kites.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1": missing from spec.versions; v1 was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in v1 and removes v1 from status.storedVersions
? 1
$ kubectl delete crd kites.example.com --wait=false
| customresourcedefinition.apiextensions.k8s.io "kites.example.com" deleted
$ sleep 2
$ sed 's/name: box/name: late/' kite.yaml | kubectl create -f -
! Error from server (Forbidden): error when creating "STDIN": kites.example.com "late" is forbidden: create not allowed while custom resource definition is terminating
? 1
$ kubectl get kite box -o jsonpath='{.metadata.deletionGracePeriodSeconds}{"\n"}'
| 0
$ kubectl patch kite box --type=merge -p '{"metadata":{"finalizers":null}}'
| kite.example.com/box patched
$ sleep 12
$ kubectl get crds
! No resources found
