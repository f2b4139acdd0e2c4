# A CRD can give its objects status and scale subresources and columns of their own.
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
>     subresources:
>       status: {}
>       scale: {specReplicasPath: .spec.count, statusReplicasPath: .status.count, labelSelectorPath: .status.selector}
>     selectableFields: [{jsonPath: .spec.colour}]
>     additionalPrinterColumns:
>     - {name: Count, type: integer, jsonPath: .spec.count}
>     - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
>     - {name: Colour, type: string, priority: 1, jsonPath: .spec.colour}
>     schema:
>       openAPIV3Schema:
>         type: object
>         properties:
>           spec: {type: object, properties: {count: {type: integer}, colour: {type: string}}}
>           status: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {count: {type: integer}}}
> EOF
| customresourcedefinition.apiextensions.k8s.io/kites.example.com created
$ sleep 2
$ printf 'apiVersion: example.com/v1\nkind: Kite\nmetadata: {name: box}\nspec: {count: 2, colour: red}\nstatus: {count: 9}\n' > kite.yaml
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
|         f:colour: {}
|         f:count: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   colour: red
|   count: 2
$ kubectl get kites -o wide
| NAME   COUNT   READY   COLOUR
| box    2               red
$ kubectl patch kite box --subresource=status --type=merge -p '{"metadata":{"labels":{"a":"b"}},"status":{"count":1,"selector":"a=b","conditions":[{"type":"Ready","status":"True"}]}}'
| kite.example.com/box patched
$ kubectl patch kite box --subresource=status --type=merge -p '{"status":{"count":"x"}}'
! The Kite "box" is invalid: 
! * status.count: Invalid value: "string": count in body must be of type integer: "string"
! * .status.count: Invalid value: 0: .status.count accessor error: x is of the type string, expected int64
? 1
$ kubectl scale kite box --replicas=4
| kite.example.com/box scaled
$ kubectl get kite box -o yaml --show-managed-fields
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
|         f:colour: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:count: {}
|     manager: kubectl
|     operation: Update
|     subresource: scale
|   - apiVersion: example.com/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:a: {}
|       f:status:
|         .: {}
|         f:conditions: {}
|         f:count: {}
|         f:selector: {}
|     manager: kubectl-patch
|     operation: Update
|     subresource: status
|     time: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   colour: red
|   count: 4
| status:
|   conditions:
|   - status: "True"
|     type: Ready
|   count: 1
|   selector: a=b
$ kubectl get kite box --subresource=scale -o yaml
| apiVersion: autoscaling/v1
| kind: Scale
| metadata:
|   creationTimestamp: "<time>"
|   name: box
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   replicas: 4
| status:
|   replicas: 1
|   selector: a=b
$ kubectl get kite box --subresource=scale
| NAME   DESIRED   AVAILABLE   AGE
| box    4         1           <age>
$ kubectl patch kite box --subresource=scale --type=merge -p '{"spec":{"replicas":-4}}'
! The Kite "box" is invalid: .spec.count: Invalid value: -4: should be a non-negative integer
? 1
$ kubectl patch kite box --subresource=scale -p '{"spec":{"replicas":3}}'
! error: application/strategic-merge-patch+json is not supported by example.com/v1, Kind=Kite: the body of the request was in an unknown format - accepted media types include: application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml
? 1
$ kubectl apply --server-side -f kite.yaml
! error: Apply failed with 1 conflict: conflict with "kubectl" with subresource "scale" using example.com/v1: .spec.count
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
$ kubectl get kites --field-selector spec.colour=red
| NAME   COUNT   READY
| box    4       True
$ kubectl get kites --field-selector spec.count=4
! Error from server (BadRequest): Unable to find "example.com/v1, Resource=kites" that match label selector "", field selector "spec.count=4": field label not supported: spec.count
? 1
