# ReplicationController: defaults, validation, its table, scale and expose.
$ cat > rc.yaml <<'EOF'
> apiVersion: v1
> kind: ReplicationController
> metadata: {name: web}
> spec:
>   template:
>     metadata: {labels: {app: web}}
>     spec:
>       containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
> EOF
$ k apply -f rc.yaml
| replicationcontroller/web created
$ k get rc web -o yaml --show-managed-fields
| apiVersion: v1
| kind: ReplicationController
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"v1","kind":"ReplicationController","metadata":{"annotations":{},"name":"web","namespace":"default"},"spec":{"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx:1.27","name":"web","ports":[{"containerPort":80}]}]}}}}
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     app: web
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|         f:labels:
|           .: {}
|           f:app: {}
|       f:spec:
|         f:replicas: {}
|         f:selector: {}
|         f:template:
|           .: {}
|           f:metadata:
|             .: {}
|             f:labels:
|               .: {}
|               f:app: {}
|           f:spec:
|             .: {}
|             f:containers:
|               .: {}
|               k:{"name":"web"}:
|                 .: {}
|                 f:image: {}
|                 f:imagePullPolicy: {}
|                 f:name: {}
|                 f:ports:
|                   .: {}
|                   k:{"containerPort":80,"protocol":"TCP"}:
|                     .: {}
|                     f:containerPort: {}
|                     f:protocol: {}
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
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   replicas: 1
|   selector:
|     app: web
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - image: nginx:1.27
|         imagePullPolicy: IfNotPresent
|         name: web
|         ports:
|         - containerPort: 80
|           protocol: TCP
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status:
|   replicas: 0
$ k apply -f rc.yaml
| replicationcontroller/web unchanged
$ k get rc -o wide
| NAME   DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES       SELECTOR
| web    1         0         0       <age>   web          nginx:1.27   app=web
$ k scale rc web --replicas=3
| replicationcontroller/web scaled
$ k get rc web -o jsonpath='{.metadata.generation} {.spec.replicas}'
| 2 3
\ no newline
$ k expose rc web -o yaml --dry-run=client
| apiVersion: v1
| kind: Service
| metadata:
|   labels:
|     app: web
|   name: web
| spec:
|   ports:
|   - port: 80
|     protocol: TCP
|     targetPort: 80
|   selector:
|     app: web
| status:
|   loadBalancer: {}
$ k set image rc/web web=nginx:1.28
| replicationcontroller/web image updated
$ k describe rc web
| Name:         web
| Namespace:    default
| Selector:     app=web
| Labels:       app=web
| Annotations:  <none>
| Replicas:     0 current / 3 desired
| Pods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed
| Pod Template:
|   Labels:  app=web
|   Containers:
|    web:
|     Image:         nginx:1.28
|     Port:          80/TCP
|     Host Port:     0/TCP
|     Environment:   <none>
|     Mounts:        <none>
|   Volumes:         <none>
|   Node-Selectors:  <none>
|   Tolerations:     <none>
| Events:            <none>
$ k patch rc web -p '{"spec":{"selector":{"tier":"x"}}}'
! The ReplicationController "web" is invalid: spec.template.metadata.labels: Invalid value: {"app":"web"}: `selector` does not match template `labels`
? 1
$ k patch rc web -p '{"spec":{"selector":{"tier":"x"},"template":{"metadata":{"labels":{"tier":"x"}}}}}'
| replicationcontroller/web patched
$ k patch rc web -p '{"spec":{"replicas":-1,"minReadySeconds":-1,"template":{"spec":{"restartPolicy":"Never","activeDeadlineSeconds":4}}}}'
! The ReplicationController "web" is invalid: 
! * spec.minReadySeconds: Invalid value: -1: must be greater than or equal to 0
! * spec.replicas: Invalid value: -1: must be greater than or equal to 0
! * spec.template.spec.restartPolicy: Unsupported value: "Never": supported values: "Always"
! * spec.template.spec.activeDeadlineSeconds: Forbidden: activeDeadlineSeconds in ReplicationController is not Supported
? 1
$ k patch rc web -p '{"spec":{"template":null}}'
! The ReplicationController "web" is invalid: spec.template: Required value
? 1
$ k patch rc web -p '{"spec":{"selector":null,"template":{"metadata":{"labels":null}}}}'
! The ReplicationController "web" is invalid: spec.selector: Required value
? 1
$ k patch rc web -p '{"metadata":{"labels":null},"spec":{"selector":null}}' -o jsonpath='{.metadata.labels} {.spec.selector}'
| {"app":"web","tier":"x"} {"app":"web","tier":"x"}
\ no newline
$ k patch rc web --subresource=status -p '{"status":{"replicas":1,"readyReplicas":2,"availableReplicas":3,"fullyLabeledReplicas":4,"observedGeneration":-1}}'
! The ReplicationController "web" is invalid: 
! * status.observedGeneration: Invalid value: -1: must be greater than or equal to 0
! * status.fullyLabeledReplicas: Invalid value: 4: cannot be greater than status.replicas
! * status.readyReplicas: Invalid value: 2: cannot be greater than status.replicas
! * status.availableReplicas: Invalid value: 3: cannot be greater than status.replicas
! * status.availableReplicas: Invalid value: 3: cannot be greater than readyReplicas
? 1
$ k patch rc web --subresource=status -p '{"status":{"replicas":2,"readyReplicas":1}}'
| replicationcontroller/web patched
$ k get all
| NAME   DESIRED   CURRENT   READY   AGE
| replicationcontroller/web   3   2   1   <age>
|
| NAME   TYPE   CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
| service/kubernetes   ClusterIP   <ip>   <none>   443/TCP   <age>
$ echo '{"apiVersion":"v1","kind":"ReplicationController","metadata":{"name":"bare"}}' | k create -f -
! The ReplicationController "bare" is invalid: 
! * spec.selector: Required value
! * spec.template: Required value
? 1
$ sed 's/name: web}$/name: a.b}/' rc.yaml | k apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: ReplicationController
| metadata:
|   creationTimestamp: "<time>"
|   generation: 1
|   labels:
|     app: web
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:template:
|           f:metadata:
|             f:labels:
|               f:app: {}
|           f:spec:
|             f:containers:
|               k:{"name":"web"}:
|                 .: {}
|                 f:image: {}
|                 f:name: {}
|                 f:ports:
|                   k:{"containerPort":80,"protocol":"TCP"}:
|                     .: {}
|                     f:containerPort: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: a.b
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   replicas: 1
|   selector:
|     app: web
|   template:
|     metadata:
|       labels:
|         app: web
|     spec:
|       containers:
|       - image: nginx:1.27
|         imagePullPolicy: IfNotPresent
|         name: web
|         ports:
|         - containerPort: 80
|           protocol: TCP
|         resources: {}
|         terminationMessagePath: /dev/termination-log
|         terminationMessagePolicy: File
|       dnsPolicy: ClusterFirst
|       restartPolicy: Always
|       schedulerName: default-scheduler
|       securityContext: {}
|       terminationGracePeriodSeconds: 30
| status:
|   replicas: 0
! Warning: metadata.name: this is used in Pod names and hostnames, which can result in surprising behavior; a DNS label is recommended: [must not contain dots]
$ k rollout status rc/web
! error: no status viewer has been implemented for ReplicationController
? 1
$ k rollout restart rc/web
! error: replicationcontrollers "web" restarting is not supported
? 1
$ k autoscale rc web --max=4 -o yaml --dry-run=client
| apiVersion: autoscaling/v2
| kind: HorizontalPodAutoscaler
| metadata:
|   name: web
| spec:
|   maxReplicas: 4
|   scaleTargetRef:
|     apiVersion: v1
|     kind: ReplicationController
|     name: web
| status:
|   currentMetrics: null
|   desiredReplicas: 0
$ k delete rc web
| replicationcontroller "web" deleted from default namespace
$ k get rc web
! Error from server (NotFound): replicationcontrollers "web" not found
? 1
