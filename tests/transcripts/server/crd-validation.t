# A CRD is refused if its names are wrong or its schema is not structural.
$ cat > crd.yaml <<'EOF'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata: {name: kites.example.com}
> spec:
>   group: example.com
>   scope: Namespaced
>   names: {plural: kites, kind: Kite}
>   versions:
>   - name: v1
>     served: true
>     storage: true
>     schema: {openAPIV3Schema: {type: object, properties: {spec: {type: string}}}}
> EOF
$ sed 's/plural: kites/plural: Kites/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: 
! * metadata.name: Invalid value: "kites.example.com": must be spec.names.plural+"."+spec.group
! * spec.names.plural: Invalid value: "Kites": a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for validation is '[a-z]([-a-z0-9]*[a-z0-9])?')
? 1
$ sed '/scope/d' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.scope: Required value
? 1
$ sed '/schema/d' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.versions[0].schema.openAPIV3Schema: Required value
? 1
$ sed 's/storage: true/storage: false/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: 
! * spec.versions: Invalid value: [{"Name":"v1","Served":true,"Storage":false,"Deprecated":false,"DeprecationWarning":null,"Schema":null,"Subresources":null,"AdditionalPrinterColumns":null,"SelectableFields":null}]: must have exactly one version marked as storage version
! * status.storedVersions: Invalid value: null: must have at least one stored version
? 1
$ sed 's/example.com/a.k8s.io/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.a.k8s.io" is invalid: metadata.annotations[api-approved.kubernetes.io]: Required value: protected groups must have approval annotation "api-approved.kubernetes.io", see https://github.com/kubernetes/enhancements/pull/1111
? 1
$ sed 's/{type: string}/{}/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].type: Required value: must not be empty for specified object fields
? 1
$ sed 's/{type: string}/{type: int}/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].type: Unsupported value: "int": supported values: "array", "boolean", "integer", "number", "object", "string"
? 1
$ sed 's/{type: string}/{type: array}/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items: Required value: must be specified
? 1
$ sed 's/{type: string}/{type: string, default: 1}/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].default: Invalid value: "integer":  in body must be of type string: "integer"
? 1
$ sed 's/{type: string}/{type: string, requird: true}/' crd.yaml | kubectl create -f -
! Error from server (BadRequest): error when creating "STDIN": CustomResourceDefinition in version "v1" cannot be handled as a CustomResourceDefinition: strict decoding error: unknown field "spec.versions[0].schema.openAPIV3Schema.properties.spec.requird"
? 1
$ sed 's/{type: string}/{type: string, required: true}/' crd.yaml | kubectl create -f -
! Error from server (BadRequest): error when creating "STDIN": CustomResourceDefinition in version "v1" cannot be handled as a CustomResourceDefinition: json: cannot unmarshal bool into Go struct field JSONSchemaProps.spec.versions.schema.openAPIV3Schema.properties.required of type []string
? 1
$ sed 's/{type: string}/{type: array, items: {type: string}, x-kubernetes-list-type: map}/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: 
! * spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-list-map-keys: Required value: must not be empty if x-kubernetes-list-type is map
! * spec.validation.openAPIV3Schema.properties[spec].items.type: Invalid value: "string": must be object if parent array's x-kubernetes-list-type is map
? 1
$ sed 's/{type: string}/{type: array, items: {type: object, properties: {k: {type: string}}}, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [k]}/' crd.yaml | kubectl create -f -
! The CustomResourceDefinition "kites.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items.properties[k].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property
? 1
$ kubectl apply -f crd.yaml -o yaml --show-managed-fields
| apiVersion: apiextensions.k8s.io/v1
| kind: CustomResourceDefinition
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"annotations":{},"name":"kites.example.com"},"spec":{"group":"example.com","names":{"kind":"Kite","plural":"kites"},"scope":"Namespaced","versions":[{"name":"v1","schema":{"openAPIV3Schema":{"properties":{"spec":{"type":"string"}},"type":"object"}},"served":true,"storage":true}]}}
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: apiextensions.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:conversion:
|           .: {}
|           f:strategy: {}
|         f:group: {}
|         f:names:
|           f:kind: {}
|           f:listKind: {}
|           f:plural: {}
|           f:singular: {}
|         f:scope: {}
|         f:versions: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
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
|     singular: kite
|   scope: Namespaced
|   versions:
|   - name: v1
|     schema:
|       openAPIV3Schema:
|         properties:
|           spec:
|             type: string
|         type: object
|     served: true
|     storage: true
| status:
|   acceptedNames:
|     kind: ""
|     plural: ""
|   conditions: null
|   storedVersions:
|   - v1
$ sleep 2
$ kubectl apply -f crd.yaml
| customresourcedefinition.apiextensions.k8s.io/kites.example.com unchanged
$ kubectl apply --server-side -f crd.yaml
| customresourcedefinition.apiextensions.k8s.io/kites.example.com serverside-applied
