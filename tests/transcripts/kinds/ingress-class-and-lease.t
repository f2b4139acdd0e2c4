# IngressClass and Lease: defaults, validation, tables and descriptions.
$ cat > class.yaml <<'EOF'
> apiVersion: networking.k8s.io/v1
> kind: IngressClass
> metadata: {name: edge}
> spec:
>   controller: example.com/edge
>   parameters: {apiGroup: example.com, kind: Settings, name: main}
> EOF
$ k apply -f class.yaml -o yaml --show-managed-fields
| apiVersion: networking.k8s.io/v1
| kind: IngressClass
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"networking.k8s.io/v1","kind":"IngressClass","metadata":{"annotations":{},"name":"edge"},"spec":{"controller":"example.com/edge","parameters":{"apiGroup":"example.com","kind":"Settings","name":"main"}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: networking.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:controller: {}
|         f:parameters:
|           .: {}
|           f:apiGroup: {}
|           f:kind: {}
|           f:name: {}
|           f:scope: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: edge
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   controller: example.com/edge
|   parameters:
|     apiGroup: example.com
|     kind: Settings
|     name: main
|     scope: Cluster
$ k get ingressclass
| NAME   CONTROLLER         PARAMETERS                  AGE
| edge   example.com/edge   Settings.example.com/main   <age>
$ k describe ingressclass edge
| Name:         edge
| Labels:       <none>
| Annotations:  <none>
| Controller:   example.com/edge
| Parameters:
|   APIGroup:  example.com
|   Kind:      Settings
|   Name:      main
| Events:      <none>
$ k patch ingressclass edge -p '{"spec":{"controller":"example.com/other"}}'
! The IngressClass "edge" is invalid: spec.controller: Invalid value: "example.com/other": field is immutable
? 1
$ k patch ingressclass edge -p '{"spec":{"parameters":{"scope":"Namespace"}}}'
! The IngressClass "edge" is invalid: spec.parameters.namespace: Required value: `parameters.scope` is set to 'Namespace'
? 1
$ k patch ingressclass edge -p '{"spec":{"parameters":{"scope":"Namespace","namespace":"A"}}}'
! The IngressClass "edge" is invalid: spec.parameters.namespace: Invalid value: "A": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
? 1
$ k patch ingressclass edge -p '{"spec":{"parameters":{"namespace":"a"}}}'
! The IngressClass "edge" is invalid: spec.parameters.namespace: Forbidden: `parameters.scope` is set to 'Cluster'
? 1
$ k patch ingressclass edge -p '{"spec":{"parameters":{"scope":"x","apiGroup":"A","kind":"","name":"a/b"}}}'
! The IngressClass "edge" is invalid: 
! * spec.parameters.apiGroup: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.parameters.kind: Required value
! * spec.parameters.name: Invalid value: "a/b": may not contain '/'
! * spec.parameters.scope: Unsupported value: "x": supported values: "Cluster", "Namespace"
? 1
$ k patch ingressclass edge -p '{"spec":{"parameters":{"scope":"Namespace","namespace":"a","apiGroup":null}}}' && k get ingressclass && k describe ingressclass edge
| ingressclass.networking.k8s.io/edge patched
| NAME   CONTROLLER         PARAMETERS      AGE
| edge   example.com/edge   Settings/main   <age>
| Name:         edge
| Labels:       <none>
| Annotations:  <none>
| Controller:   example.com/edge
| Parameters:
|   Kind:  Settings
|   Name:  main
| Events:  <none>
$ k patch ingressclass edge -p '{"spec":{"parameters":null}}' -o jsonpath='{.metadata.generation}'
| 3
\ no newline
$ k annotate ingressclass edge ingressclass.kubernetes.io/is-default-class=true && k get ingressclass && k describe ingressclass edge
| ingressclass.networking.k8s.io/edge annotated
| NAME   CONTROLLER         PARAMETERS   AGE
| edge   example.com/edge   <none>       <age>
| Name:         edge
| Labels:       <none>
| Annotations:  ingressclass.kubernetes.io/is-default-class: true
| Controller:   example.com/edge
| Events:       <none>
$ sed 's/name: edge/name: b/; s,example.com/edge,nginx,' class.yaml | k create -f -
! The IngressClass "b" is invalid: spec.controller: Invalid value: "nginx": must be a domain-prefixed path (such as "acme.io/foo")
? 1
$ sed 's/name: edge/name: b/; s,example.com/edge,"A/b c",' class.yaml | k create -f -
! The IngressClass "b" is invalid: 
! * spec.controller: Invalid value: "A": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
! * spec.controller: Invalid value: "b c": Invalid path (regex used for validation is '[A-Za-z0-9/\-._~%!$&'()*+,;=:]+')
? 1
$ sed 's/name: edge/name: b/; /controller/d' class.yaml | k create -f -
! The IngressClass "b" is invalid: spec.controller: Required value
? 1
$ cat > lease.yaml <<'EOF'
> apiVersion: coordination.k8s.io/v1
> kind: Lease
> metadata: {name: leader}
> spec: {holderIdentity: one, leaseDurationSeconds: 15, renewTime: "2026-01-01T00:00:00.000000Z"}
> EOF
$ k apply -f lease.yaml -o yaml --show-managed-fields
| apiVersion: coordination.k8s.io/v1
| kind: Lease
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{"annotations":{},"name":"leader","namespace":"default"},"spec":{"holderIdentity":"one","leaseDurationSeconds":15,"renewTime":"<time>"}}
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: coordination.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:holderIdentity: {}
|         f:leaseDurationSeconds: {}
|         f:renewTime: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: leader
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   holderIdentity: one
|   leaseDurationSeconds: 15
|   renewTime: "<time>"
$ k get lease
| NAME     HOLDER   AGE
| leader   one      <age>
$ k describe lease leader | grep -v -e 'Creation Timestamp' -e 'Resource Version'
| Name:         leader
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| API Version:  coordination.k8s.io/v1
| Kind:         Lease
| Metadata:
|   UID:                 <uid>
| Spec:
|   Holder Identity:         one
|   Lease Duration Seconds:  15
|   Renew Time:              <time>
| Events:                    <none>
$ k patch lease leader -p '{"spec":{"leaseDurationSeconds":0,"leaseTransitions":-1}}'
! The Lease "leader" is invalid: 
! * spec.leaseDurationSeconds: Invalid value: 0: must be greater than 0
! * spec.leaseTransitions: Invalid value: -1: must be greater than or equal to 0
? 1
$ k patch lease leader -p '{"spec":{"holderIdentity":null,"strategy":"x","preferredHolder":"b"}}' -o jsonpath='{.spec}'
| {"leaseDurationSeconds":15,"renewTime":"<time>"}
\ no newline
$ k get lease
| NAME     HOLDER   AGE
| leader            <age>
$ cat > template.yaml <<'EOF'
> apiVersion: v1
> kind: PodTemplate
> metadata: {name: t}
> template:
>   metadata: {labels: {app: t}}
>   spec: {containers: [{name: a, image: nginx}]}
> EOF
$ k apply -f template.yaml -o yaml
| apiVersion: v1
| kind: PodTemplate
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"PodTemplate","metadata":{"annotations":{},"name":"t","namespace":"default"},"template":{"metadata":{"labels":{"app":"t"}},"spec":{"containers":[{"image":"nginx","name":"a"}]}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   name: t
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| template:
|   metadata:
|     labels:
|       app: t
|   spec:
|     containers:
|     - image: nginx
|       imagePullPolicy: Always
|       name: a
|       resources: {}
|       terminationMessagePath: /dev/termination-log
|       terminationMessagePolicy: File
|     dnsPolicy: ClusterFirst
|     restartPolicy: Always
|     schedulerName: default-scheduler
|     securityContext: {}
|     terminationGracePeriodSeconds: 30
$ k get podtemplates
| NAME   CONTAINERS   IMAGES   POD LABELS
| t      a            nginx    app=t
$ k patch podtemplate t -p '{"template":{"spec":{"containers":[{"name":"B"}]}}}'
! The PodTemplate "t" is invalid: 
! * template.spec.containers[0].name: Invalid value: "B": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?')
! * template.spec.containers[0].image: Required value
? 1
$ k patch podtemplate t -p '{"template":{"metadata":{"labels":{"b":"c"}}}}' -o jsonpath='{.metadata.generation}'
| 2
\ no newline
