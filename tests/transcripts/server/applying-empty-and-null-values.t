# Server-side apply of nulls, empty maps and zero values, and what each comes to own.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata: {name: web, creationTimestamp: null, labels: {}, annotations: null}
> spec:
>   paused: false
>   minReadySeconds: 0
>   replicas: null
>   strategy: {}
>   selector: {matchLabels: {app: web}}
>   template:
>     metadata: {creationTimestamp: null, labels: {app: web}}
>     spec:
>       volumes: []
>       nodeSelector: {}
>       containers:
>       - {name: app, image: app, resources: {limits: {cpu: 0.5}, requests: {}}, env: [{name: A, value: ""}], args: [], ports: [{containerPort: 80}]}
> status: {}
> EOF
$ kubectl apply --server-side --field-manager=a -f web.yaml -o yaml --show-managed-fields
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations: {}
|         f:labels: {}
|       f:spec:
|         f:minReadySeconds: {}
|         f:paused: {}
|         f:replicas: {}
|         f:selector: {}
|         f:strategy: {}
|         f:template:
|           f:metadata:
|             f:creationTimestamp: {}
|             f:labels:
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:env:
|                   k:{"name":"A"}:
|                     .: {}
|                     f:name: {}
|                     f:value: {}
|                 f:image: {}
|                 f:name: {}
|                 f:ports:
|                   k:{"containerPort":80,"protocol":"TCP"}:
|                     .: {}
|                     f:containerPort: {}
|                 f:resources:
|                   f:limits:
|                     f:cpu: {}
|                   f:requests: {}
|             f:nodeSelector: {}
|     manager: a
|     operation: Apply
|     time: "<time>"
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   progressDeadlineSeconds: 600
|   replicas: 1
|   revisionHistoryLimit: 10
|   selector:
|     matchLabels:
|       app: web
|   strategy:
|     rollingUpdate:
|       maxSurge: 25%
|       maxUnavailable: 25%
|     type: RollingUpdate
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - env:
|         - name: A
|         image: app
|         imagePullPolicy: Always
|         name: app
|         ports:
|         - containerPort: 80
|           protocol: TCP
|         resources:
|           limits:
|             cpu: 500m
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status: {}
$ kubectl apply --server-side --field-manager=a -f web.yaml
| deployment.apps/web serverside-applied
$ kubectl apply --server-side --field-manager=b -f web.yaml
! error: Apply failed with 11 conflicts: conflicts with "a":
! - .metadata.annotations
! - .metadata.labels
! - .spec.minReadySeconds
! - .spec.paused
! - .spec.replicas
! - .spec.template.metadata.creationTimestamp
! - .spec.template.spec.nodeSelector
! - .spec.template.spec.containers[name="app"].args
! - .spec.template.spec.containers[name="app"].env[name="A"].value
! - .spec.template.spec.containers[name="app"].resources.requests
! - .spec.template.spec.containers[name="app"].resources.limits.cpu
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
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| a Apply apps/v1  <time> {"f:metadata":{"f:annotations":{},"f:labels":{}},"f:spec":{"f:minReadySeconds":{},"f:paused":{},"f:replicas":{},"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:creationTimestamp":{},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"A\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:ports":{"k:{\"containerPort\":80,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{}}},"f:resources":{"f:limits":{"f:cpu":{}},"f:requests":{}}}},"f:nodeSelector":{}}}}}
$ sed 's/cpu: 0.5/cpu: 500m/' web.yaml | kubectl apply --server-side --field-manager=c -f -
! error: Apply failed with 10 conflicts: conflicts with "a":
! - .metadata.annotations
! - .metadata.labels
! - .spec.minReadySeconds
! - .spec.paused
! - .spec.replicas
! - .spec.template.metadata.creationTimestamp
! - .spec.template.spec.nodeSelector
! - .spec.template.spec.containers[name="app"].args
! - .spec.template.spec.containers[name="app"].env[name="A"].value
! - .spec.template.spec.containers[name="app"].resources.requests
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
$ kubectl patch deployment web -p '{"spec":{"paused":true,"template":{"spec":{"volumes":[{"name":"v"}]}}}}'
| deployment.apps/web patched
$ kubectl get deployment web --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| a Apply apps/v1  <time> {"f:metadata":{"f:annotations":{},"f:labels":{}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:creationTimestamp":{},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"A\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:ports":{"k:{\"containerPort\":80,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{}}},"f:resources":{"f:limits":{"f:cpu":{}},"f:requests":{}}}},"f:nodeSelector":{}}}}}
| kubectl-patch Update apps/v1  <time> {"f:spec":{"f:paused":{},"f:template":{"f:spec":{"f:volumes":{".":{},"k:{\"name\":\"v\"}":{".":{},"f:emptyDir":{},"f:name":{}}}}}}}
$ kubectl apply --server-side --field-manager=a -f web.yaml
! error: Apply failed with 1 conflict: conflict with "kubectl-patch" using apps/v1: .spec.paused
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
$ kubectl apply --server-side --field-manager=a --force-conflicts -f web.yaml -o yaml --show-managed-fields
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   creationTimestamp: "<time>"
|   generation: 3
|   managedFields:
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations: {}
|         f:labels: {}
|       f:spec:
|         f:minReadySeconds: {}
|         f:paused: {}
|         f:replicas: {}
|         f:selector: {}
|         f:strategy: {}
|         f:template:
|           f:metadata:
|             f:creationTimestamp: {}
|             f:labels:
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:env:
|                   k:{"name":"A"}:
|                     .: {}
|                     f:name: {}
|                     f:value: {}
|                 f:image: {}
|                 f:name: {}
|                 f:ports:
|                   k:{"containerPort":80,"protocol":"TCP"}:
|                     .: {}
|                     f:containerPort: {}
|                 f:resources:
|                   f:limits:
|                     f:cpu: {}
|                   f:requests: {}
|             f:nodeSelector: {}
|     manager: a
|     operation: Apply
|     time: "<time>"
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:template:
|           f:spec:
|             f:volumes:
|               .: {}
|               k:{"name":"v"}:
|                 .: {}
|                 f:emptyDir: {}
|                 f:name: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   progressDeadlineSeconds: 600
|   replicas: 1
|   revisionHistoryLimit: 10
|   selector:
|     matchLabels:
|       app: web
|   strategy:
|     rollingUpdate:
|       maxSurge: 25%
|       maxUnavailable: 25%
|     type: RollingUpdate
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - env:
|         - name: A
|         image: app
|         imagePullPolicy: Always
|         name: app
|         ports:
|         - containerPort: 80
|           protocol: TCP
|         resources:
|           limits:
|             cpu: 500m
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
|       volumes:
|       - emptyDir: {}
|         name: v
| status: {}
