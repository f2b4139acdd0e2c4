# The status subresource ignores the spec, and the object ignores the status.
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: app
>         image: app:1
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ kubectl patch deployment web --subresource=status --type=merge -p '{"metadata":{"labels":{"a":"b"},"annotations":{"c":"d"}},"spec":{"replicas":9},"status":{"replicas":2}}'
| deployment.apps/web patched
$ kubectl patch deployment web --type=merge -p '{"status":{"replicas":7}}'
| deployment.apps/web patched (no change)
$ kubectl get deployment web -o yaml --show-managed-fields
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   annotations:
|     c: d
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"app:1","name":"app"}]}}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   managedFields:
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:progressDeadlineSeconds: {}
|         f:replicas: {}
|         f:revisionHistoryLimit: {}
|         f:selector: {}
|         f:strategy:
|           f:rollingUpdate:
|             .: {}
|             f:maxSurge: {}
|             f:maxUnavailable: {}
|           f:type: {}
|         f:template:
|           f:metadata:
|             f:labels:
|               .: {}
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:image: {}
|                 f:imagePullPolicy: {}
|                 f:name: {}
|                 f:resources: {}
|                 f:terminationMessagePath: {}
|                 f:terminationMessagePolicy: {}
|             f:dnsPolicy: {}
|             f:restartPolicy: {}
|             f:schedulerName: {}
|             f:securityContext: {}
|             f:terminationGracePeriodSeconds: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:c: {}
|       f:status:
|         f:replicas: {}
|     manager: kubectl-patch
|     operation: Update
|     subresource: status
|     time: "<time>"
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   progressDeadlineSeconds: 600
|   replicas: 2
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
|       - image: app:1
|         imagePullPolicy: IfNotPresent
|         name: app
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status:
|   replicas: 2
$ kubectl run probe --image=app
| pod/probe created
$ kubectl patch pod probe --subresource=status -p '{"metadata":{"labels":{"a":"b"}},"status":{"phase":"Running"}}'
| pod/probe patched
$ kubectl get pod probe --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion} {.subresource} {.time} {.fieldsV1}{"\n"}{end}'
| kubectl-run Update v1  <time> {"f:metadata":{"f:labels":{".":{},"f:run":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"probe\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:terminationGracePeriodSeconds":{}}}
| kubectl-patch Update v1 status <time> {"f:metadata":{"f:labels":{"f:a":{}}},"f:status":{"f:phase":{}}}
$ kubectl create configmap plain
| configmap/plain created
$ kubectl patch configmap plain --subresource=status -p '{}'
! Error from server (NotFound): the server could not find the requested resource
? 1
