# A fault prints a map that a patch emptied as {}.
$ cat > alice.yaml <<'EOF'
> apiVersion: "apps/v1"
> kind: "Deployment"
> metadata: {"name":"web25"}
> spec:
>   selector:
>     matchLabels: {"app":"web"}
>   template:
>     metadata:
>       labels: {"app":"web"}
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           args: ["--b"]
>           resources:
>             requests: {"memory":"64Mi"}
>             limits: {"memory":"1Gi"}
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>         - {"key":"gpu","value":"a","effect":"NoSchedule"}
>   replicas: 0
>   strategy:
>     rollingUpdate: {"maxSurge":"50%"}
>   minReadySeconds: 0
> EOF
$ kubectl apply -f alice.yaml
| deployment.apps/web25 created
$ kubectl patch deployment web25 --type=strategic -p '{"metadata":{"annotations":{}},"spec":{"template":{"metadata":{"labels":{"app":null}}}}}'
! The Deployment "web25" is invalid: spec.template.metadata.labels: Invalid value: {}: `selector` does not match template `labels`
? 1
$ kubectl patch deployment web25 --type=strategic -p '{"metadata":{"annotations":{"note":null}},"spec":{"selector":{"matchLabels":{"app":"web"},"$patch":"replace"}}}'
| deployment.apps/web25 patched (no change)
$ cat > bob.yaml <<'EOF'
> apiVersion: "apps/v1"
> kind: "Deployment"
> metadata:
>   name: "web25"
>   annotations: {}
> spec:
>   selector:
>     matchLabels: {"app":"web"}
>   template:
>     metadata:
>       labels: {"app":"web"}
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           args: ["--b"]
>           resources:
>             requests: {"memory":"64Mi"}
>             limits: {"memory":"1Gi"}
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>         - {"key":"gpu","value":"a","effect":"NoSchedule"}
>   replicas: 0
>   strategy:
>     rollingUpdate: {"maxSurge":"50%"}
>   minReadySeconds: 0
> EOF
$ kubectl apply --server-side --field-manager=bob -f bob.yaml
| deployment.apps/web25 serverside-applied
$ cat > bob.yaml <<'EOF'
> apiVersion: "apps/v1"
> kind: "Deployment"
> metadata: {"name":"web25"}
> spec:
>   selector:
>     matchLabels: {"app":"web"}
>   template:
>     metadata:
>       labels: {"app":"web"}
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           args: ["--b"]
>           resources:
>             requests: {"memory":"64Mi"}
>             limits: {"memory":"1Gi"}
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>         - {"key":"gpu","value":"a","effect":"NoSchedule"}
>   replicas: 0
>   minReadySeconds: 0
> EOF
$ kubectl apply -f bob.yaml
| deployment.apps/web25 configured
! Warning: resource deployments/web25 is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply. kubectl apply should only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. The missing annotation will be patched automatically.
$ kubectl label deployment web25 tier=c --overwrite
| deployment.apps/web25 labeled
$ cat > carol.yaml <<'EOF'
> apiVersion: "apps/v1"
> kind: "Deployment"
> metadata:
>   name: "web25"
>   labels: {"team":"b","example.com/stage":"c"}
> spec:
>   selector:
>     matchLabels: {"app":"web"}
>   template:
>     metadata:
>       labels: {"app":"web"}
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           args: ["--b"]
>           resources:
>             requests: {"memory":"64Mi"}
>             limits: {"memory":"1Gi"}
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>         - {"key":"gpu","value":"a","effect":"NoSchedule"}
>   replicas: 0
>   minReadySeconds: 0
> EOF
$ kubectl apply -o yaml --show-managed-fields -f carol.yaml
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"labels":{"example.com/stage":"c","team":"b"},"name":"web25","namespace":"default"},"spec":{"minReadySeconds":0,"replicas":0,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"args":["--b"],"image":"app:2","name":"app","resources":{"limits":{"memory":"1Gi"},"requests":{"memory":"64Mi"}}}],"tolerations":[{"key":"spot","operator":"Exists"},{"effect":"NoSchedule","key":"gpu","value":"a"}]}}}}
|   creationTimestamp: "<time>"
|   generation: 4
|   labels:
|     example.com/stage: c
|     team: b
|     tier: c
|   managedFields:
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:minReadySeconds: {}
|         f:replicas: {}
|         f:selector: {}
|         f:strategy:
|           f:rollingUpdate:
|             f:maxSurge: {}
|         f:template:
|           f:metadata:
|             f:labels:
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:image: {}
|                 f:name: {}
|                 f:resources:
|                   f:limits:
|                     f:memory: {}
|                   f:requests:
|                     f:memory: {}
|             f:tolerations: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:tier: {}
|     manager: kubectl-label
|     operation: Update
|     time: "<time>"
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:labels:
|           f:example.com/stage: {}
|           f:team: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: web25
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   progressDeadlineSeconds: 600
|   replicas: 0
|   revisionHistoryLimit: 10
|   selector:
|     matchLabels:
|       app: web
|   strategy:
|     rollingUpdate:
|       maxSurge: 50%
|       maxUnavailable: 25%
|     type: RollingUpdate
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - args:
|         - --b
|         image: app:2
|         imagePullPolicy: IfNotPresent
|         name: app
|         resources:
|           limits:
|             memory: 1Gi
|           requests:
|             memory: 64Mi
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
|       tolerations:
|       - key: spot
|         operator: Exists
|       - effect: NoSchedule
|         key: gpu
|         value: a
| status: {}
$ cat > alice.yaml <<'EOF'
> apiVersion: "apps/v1"
> kind: "Deployment"
> metadata:
>   name: "web25"
>   labels: {"team":"c","example.com/stage":"b"}
> spec:
>   selector:
>     matchLabels: {"app":"web"}
>   template:
>     metadata:
>       labels: {"app":"web"}
>     spec:
>       containers:
>         - name: "app"
>           image: "app:2"
>           args: ["--b"]
>           resources:
>             requests: {"memory":"64Mi"}
>             limits: {"memory":"1Gi"}
>       tolerations:
>         - {"key":"spot","operator":"Exists"}
>         - {"key":"gpu","value":"a","effect":"NoSchedule"}
>   replicas: 0
>   strategy:
>     rollingUpdate: {"maxSurge":"50%"}
> EOF
$ kubectl apply --server-side --force-conflicts -f alice.yaml
| deployment.apps/web25 serverside-applied
$ kubectl get deployment web25 -o yaml --show-managed-fields
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"labels":{"example.com/stage":"b","team":"c"},"name":"web25","namespace":"default"},"spec":{"replicas":0,"selector":{"matchLabels":{"app":"web"}},"strategy":{"rollingUpdate":{"maxSurge":"50%"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"args":["--b"],"image":"app:2","name":"app","resources":{"limits":{"memory":"1Gi"},"requests":{"memory":"64Mi"}}}],"tolerations":[{"key":"spot","operator":"Exists"},{"effect":"NoSchedule","key":"gpu","value":"a"}]}}}}
|   creationTimestamp: "<time>"
|   generation: 5
|   labels:
|     example.com/stage: b
|     team: c
|     tier: c
|   managedFields:
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|     manager: kubectl-last-applied
|     operation: Apply
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:minReadySeconds: {}
|         f:replicas: {}
|         f:selector: {}
|         f:strategy:
|           f:rollingUpdate:
|             f:maxSurge: {}
|         f:template:
|           f:metadata:
|             f:labels:
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:image: {}
|                 f:name: {}
|                 f:resources:
|                   f:limits:
|                     f:memory: {}
|                   f:requests:
|                     f:memory: {}
|             f:tolerations: {}
|     manager: bob
|     operation: Apply
|     time: "<time>"
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           f:example.com/stage: {}
|           f:team: {}
|       f:spec:
|         f:replicas: {}
|         f:selector: {}
|         f:strategy:
|           f:rollingUpdate:
|             f:maxSurge: {}
|         f:template:
|           f:metadata:
|             f:labels:
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"app"}:
|                 .: {}
|                 f:args: {}
|                 f:image: {}
|                 f:name: {}
|                 f:resources:
|                   f:limits:
|                     f:memory: {}
|                   f:requests:
|                     f:memory: {}
|             f:tolerations: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: apps/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:tier: {}
|     manager: kubectl-label
|     operation: Update
|     time: "<time>"
|   name: web25
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   progressDeadlineSeconds: 600
|   replicas: 0
|   revisionHistoryLimit: 10
|   selector:
|     matchLabels:
|       app: web
|   strategy:
|     rollingUpdate:
|       maxSurge: 50%
|       maxUnavailable: 25%
|     type: RollingUpdate
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - args:
|         - --b
|         image: app:2
|         imagePullPolicy: IfNotPresent
|         name: app
|         resources:
|           limits:
|             memory: 1Gi
|           requests:
|             memory: 64Mi
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
|       tolerations:
|       - key: spot
|         operator: Exists
|       - effect: NoSchedule
|         key: gpu
|         value: a
| status: {}
