# kubectl checks the items of a List itself, with messages of its own.
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, x: 1}, data: {a: 1, b: [a]}, immutable: a, foo: 1}]}' > bad.yaml
$ kubectl apply -f bad.yaml
! error: error validating "bad.yaml": error validating data: [ValidationError(ConfigMap.data.b): invalid type for io.k8s.api.core.v1.ConfigMap.data: got "array", expected "string", ValidationError(ConfigMap): unknown field "foo" in io.k8s.api.core.v1.ConfigMap, ValidationError(ConfigMap.immutable): invalid type for io.k8s.api.core.v1.ConfigMap.immutable: got "string", expected "boolean", ValidationError(ConfigMap.metadata): unknown field "x" in io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta]; if you choose to ignore these errors, turn validation off with --validate=false
? 1
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {priority: high, hostPID: 1, hostname: [a], securityContext: 1, nodeSelector: 1.5, overhead: {cpu: {}}, containers: [{ports: a, image: {}}, null]}}]}' | kubectl create -f -
! error: error validating "STDIN": error validating data: [ValidationError(Pod.spec.containers[0].image): invalid type for io.k8s.api.core.v1.Container.image: got "map", expected "string", ValidationError(Pod.spec.containers[0].ports): invalid type for io.k8s.api.core.v1.Container.ports: got "string", expected "array", ValidationError(Pod.spec.containers[0]): missing required field "name" in io.k8s.api.core.v1.Container, ValidationError(Pod.spec.containers): unknown object type "nil" in Pod.spec.containers[1], ValidationError(Pod.spec.hostPID): invalid type for io.k8s.api.core.v1.PodSpec.hostPID: got "integer", expected "boolean", ValidationError(Pod.spec.hostname): invalid type for io.k8s.api.core.v1.PodSpec.hostname: got "array", expected "string", ValidationError(Pod.spec.nodeSelector): invalid type for io.k8s.api.core.v1.PodSpec.nodeSelector: got "number", expected "map", ValidationError(Pod.spec.overhead.cpu): invalid type for io.k8s.apimachinery.pkg.api.resource.Quantity: got "map", expected "string", ValidationError(Pod.spec.priority): invalid type for io.k8s.api.core.v1.PodSpec.priority: got "string", expected "integer", ValidationError(Pod.spec.securityContext): invalid type for io.k8s.api.core.v1.PodSecurityContext: got "integer", expected "map"]; if you choose to ignore these errors, turn validation off with --validate=false
? 1
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Foo}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}]}' | kubectl apply -f -
| configmap/a created
! unable to recognize no matches for kind "Foo" in version "v1"
? 1
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: b}, foo: 1}]}' | kubectl apply -f - --validate=warn
| configmap/b created
! W<log> cannot perform warn validation if server-side field validation is unsupported, skipping validation
! Warning: unknown field "foo"
$ echo '{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: inner}}]}]}' | kubectl apply -f - --validate=false
! error: *unstructured.Unstructured is not a list: no Items field in this object
? 1
$ echo '{apiVersion: v1, kind: ConfigMapList, items: [{metadata: {name: c}}]}' | kubectl apply -f -
| configmap/c created
$ echo '{apiVersion: v1, kind: List, items: [{metadata: {name: c}}]}' | kubectl apply -f -
! error: error validating "STDIN": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false
? 1
$ echo '{apiVersion: v1, kind: List}' | kubectl apply -f -
! error: error validating "STDIN": error validating data: invalid object to validate; if you choose to ignore these errors, turn validation off with --validate=false
? 1
$ echo '{apiVersion: v1, kind: List, items: []}' | kubectl apply -f -
! error: no objects passed to apply
? 1
$ echo '{apiVersion: 1, kind: 2}' | kubectl apply -f -
! error: error validating "STDIN": error validating data: [apiVersion isn't string type, kind isn't string type]; if you choose to ignore these errors, turn validation off with --validate=false
? 1
$ echo '[a]' | kubectl apply -f - --validate=false
! error: unable to decode "STDIN": json: cannot unmarshal array into Go value of type unstructured.detector
? 1
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: a}' | kubectl apply -f -
! error: unable to decode "STDIN": json: cannot unmarshal string into Go struct field metadataOnlyObject.metadata of type v1.ObjectMeta
? 1
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: 1}}' | kubectl delete -f -
! error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field ObjectMeta.metadata.name of type string
? 1
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, ownerReferences: [{name: 1}]}}' | kubectl create -f -
! error: unable to decode "STDIN": json: cannot unmarshal number into Go struct field OwnerReference.metadata.ownerReferences.name of type string
? 1
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: n1, labels: {a: null}, annotations: {b: null, c: d}}}' | kubectl apply -f - -o yaml
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   annotations:
|     b: ""
|     c: d
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{"b":"","c":"d"},"labels":{"a":null},"name":"n1","namespace":"default"}}
|   creationTimestamp: "<time>"
|   name: n1
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: n2, annotations: null}}' | kubectl apply -f - -o yaml
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"ConfigMap","metadata":{"annotations":{},"name":"n2","namespace":"default"}}
|   creationTimestamp: "<time>"
|   name: n2
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: null}' | kubectl create -f - $do
| apiVersion: v1
| kind: ConfigMap
| metadata: null
