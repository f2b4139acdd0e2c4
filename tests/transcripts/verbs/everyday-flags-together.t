# Generators and modifiers with several flags at once.
$ k create deploy web --image=nginx --image=redis:7 --port=80
| deployment.apps/web created
$ k create deploy w2 --image=nginx --replicas=0 $do
| apiVersion: apps/v1
| kind: Deployment
| metadata:
|   labels:
|     app: w2
|   name: w2
| spec:
|   replicas: 0
|   selector:
|     matchLabels:
|       app: w2
|   strategy: {}
|   template:
|     metadata:
|       labels:
|         app: w2
|     spec:
|       containers:
|       - image: nginx
|         name: nginx
|         resources: {}
| status: {}
$ k create deploy w3 --image=nginx --replicas=-1
! error: failed to create deployment: Deployment.apps "w3" is invalid: spec.replicas: Invalid value: -1: must be greater than or equal to 0
? 1
$ k expose deploy web --port=80,81 --target-port=http --protocol=UDP --session-affinity=ClientIP --external-ip=192.0.2.1 --load-balancer-ip=192.0.2.2 --type=LoadBalancer --labels=a=b $do
| apiVersion: v1
| kind: Service
| metadata:
|   labels:
|     a: b
|   name: web
| spec:
|   externalIPs:
|   - 192.0.2.1
|   loadBalancerIP: 192.0.2.2
|   ports:
|   - name: port-1
|     port: 80
|     protocol: UDP
|     targetPort: http
|   - name: port-2
|     port: 81
|     protocol: UDP
|     targetPort: http
|   selector:
|     app: web
|   sessionAffinity: ClientIP
|   type: LoadBalancer
| status:
|   loadBalancer: {}
$ k expose deploy web --cluster-ip=None --overrides='{"spec":{"publishNotReadyAddresses":true}}' $do
| apiVersion: v1
| kind: Service
| metadata:
|   labels:
|     app: web
|   name: web
| spec:
|   clusterIP: None
|   ports:
|   - port: 80
|     protocol: TCP
|     targetPort: 80
|   publishNotReadyAddresses: true
|   selector:
|     app: web
| status:
|   loadBalancer: {}
$ k run a --image=a --annotations=a=b --image-pull-policy=Never --privileged --env=A=b=c --expose --port=1 $do
| apiVersion: v1
| kind: Service
| metadata:
|   name: a
| spec:
|   ports:
|   - port: 1
|     protocol: TCP
|     targetPort: 1
|   selector:
|     run: a
| status:
|   loadBalancer: {}
| ---
| ---
| apiVersion: v1
| kind: Pod
| metadata:
|   annotations:
|     a: b
|   labels:
|     run: a
|   name: a
| spec:
|   containers:
|   - env:
|     - name: A
|       value: b=c
|     image: a
|     imagePullPolicy: Never
|     name: a
|     ports:
|     - containerPort: 1
|     resources: {}
|     securityContext:
|       privileged: true
|   dnsPolicy: ClusterFirst
|   restartPolicy: Always
| status: {}
$ k run a --image=a --restart=OnFailure -l x=y --dry-run=server -o name -- a b
| pod/a
$ k autoscale deploy web --min=2 --max=3 --cpu=50% --memory=100Mi --name=h $do
| apiVersion: autoscaling/v2
| kind: HorizontalPodAutoscaler
| metadata:
|   name: h
| spec:
|   maxReplicas: 3
|   metrics:
|   - resource:
|       name: cpu
|       target:
|         averageUtilization: 50
|         type: Utilization
|     type: Resource
|   - resource:
|       name: memory
|       target:
|         averageValue: 100Mi
|         type: AverageValue
|     type: Resource
|   minReplicas: 2
|   scaleTargetRef:
|     apiVersion: apps/v1
|     kind: Deployment
|     name: web
| status:
|   currentMetrics: null
|   desiredReplicas: 0
$ k autoscale deploy web --min=2 --max=3 --cpu-percent=50 $do
| apiVersion: autoscaling/v2
| kind: HorizontalPodAutoscaler
| metadata:
|   name: web
| spec:
|   maxReplicas: 3
|   metrics:
|   - resource:
|       name: cpu
|       target:
|         averageUtilization: 50
|         type: Utilization
|     type: Resource
|   minReplicas: 2
|   scaleTargetRef:
|     apiVersion: apps/v1
|     kind: Deployment
|     name: web
| status:
|   currentMetrics: null
|   desiredReplicas: 0
! Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
$ k create ingress i --class=c --rule='a.b/x*=s:http,tls=t' --default-backend=d:80 --annotation=a=b $do
| apiVersion: networking.k8s.io/v1
| kind: Ingress
| metadata:
|   annotations:
|     a: b
|   name: i
| spec:
|   defaultBackend:
|     service:
|       name: d
|       port:
|         number: 80
|   ingressClassName: c
|   rules:
|   - host: a.b
|     http:
|       paths:
|       - backend:
|           service:
|             name: s
|             port:
|               name: http
|         path: /x
|         pathType: Prefix
|   tls:
|   - hosts:
|     - a.b
|     secretName: t
| status:
|   loadBalancer: {}
$ k create job j --image=a $do -- a
| apiVersion: batch/v1
| kind: Job
| metadata:
|   name: j
| spec:
|   template:
|     metadata: {}
|     spec:
|       containers:
|       - command:
|         - a
|         image: a
|         name: j
|         resources: {}
|       restartPolicy: Never
| status: {}
$ k create role r --verb=get,list --resource=deployments.apps,pods/status --resource-name=a $do
| apiVersion: rbac.authorization.k8s.io/v1
| kind: Role
| metadata:
|   name: r
| rules:
| - apiGroups:
|   - ""
|   resourceNames:
|   - a
|   resources:
|   - pods/status
|   verbs:
|   - get
|   - list
| - apiGroups:
|   - apps
|   resourceNames:
|   - a
|   resources:
|   - deployments
|   verbs:
|   - get
|   - list
$ k create clusterrole r --aggregation-rule=a=b $do
| aggregationRule:
|   clusterRoleSelectors:
|   - matchLabels:
|       a: b
| apiVersion: rbac.authorization.k8s.io/v1
| kind: ClusterRole
| metadata:
|   name: r
| rules: null
$ k create sa a -o jsonpath='{.metadata.name}' --validate=false
| a
\ no newline
$ k set env deploy/web A=1 B=2 -c 'n*' && k set env deploy/web A- --overwrite=false B=3
| deployment.apps/web env updated
! error: deployments/web 'B' already has a value (2), and --overwrite is false
? 1
$ k set env deploy --all --list
| # Deployment web, container nginx
| A=1
| B=2
| # Deployment web, container redis
$ echo 'C=3' | k set env deploy/web -e - -o jsonpath='{.spec.template.spec.containers[*].env}'
| [{"name":"A","value":"1"},{"name":"B","value":"2"},{"name":"C","value":"3"}] [{"name":"C","value":"3"}]
\ no newline
$ k set image deploy/web '*=a' --record
| deployment.apps/web image updated
! Flag --record has been deprecated, --record will be removed in the future
$ k set resources deploy/web -c nginx --limits=cpu=0,memory=0 --requests=cpu=0 -o jsonpath='{.spec.template.spec.containers[0].resources}'
| {"limits":{"cpu":"0","memory":"0"},"requests":{"cpu":"0"}}
\ no newline
$ k set sa deploy web robot --dry-run=server
| deployment.apps/web serviceaccount updated (server dry run)
$ k label deploy web --list
| app=web
$ k label deploy -l app=web x=y z- --overwrite
| label "z" not found.
| deployment.apps/web labeled
$ k label deploy web x=z --resource-version=1
! error: 'x' already has a value (y), and --overwrite is false
? 1
$ k annotate deploy web a='{"b":1}' --local -o name
! error: can only use local files by -f rsrc.yaml or --filename=rsrc.json when --local=true is set
? 1
$ k annotate deploy web --list
| kubernetes.io/change-cause=kubectl set image deploy/web *=a --record=true
$ k annotate -A deploy --all n=1
| deployment.apps/web annotated
$ k scale deploy --all --replicas=2 --timeout=1s
! error: timed out waiting for "web" to be synced
? 1
$ k scale deploy/web --replicas=3 --current-replicas=2 --dry-run=client
| deployment.apps/web scaled (dry run)
$ k scale deploy -l app=web --replicas=3 -o name
| deployment.apps/web
$ k rollout pause deploy -l app=web; k rollout restart deploy; k rollout resume deploy/web --field-manager=x
| deployment.apps/web paused
| deployment.apps/web resumed
! error: deployments.apps "web" can't restart paused deployment (run rollout resume first)
$ k rollout history deploy/web --revision=1
| deployment.apps/web with revision #1
| No rollout history found.
$ k rollout undo deploy/web --dry-run=client
! error: no rollout history found for deployment "web"
? 1
$ k rollout status deploy/web --watch=false
| Waiting for deployment spec update to be observed...
$ k delete deploy web --cascade=false --dry-run=client
| deployment.apps "web" deleted from default namespace (dry run)
! warning: --cascade=false is deprecated (boolean value) and can be replaced with --cascade=orphan.
$ k delete deploy --field-selector=metadata.name=web --ignore-not-found -i < /dev/null
| You are about to delete the following 1 resource(s):
| deployment.apps/web
| Do you want to continue? (y/N): deletion is cancelled
$ k delete deploy web nope --wait=false
| deployment.apps "web" deleted from default namespace
! Error from server (NotFound): deployments.apps "nope" not found
? 1
$ k delete cm -l a=b -i < /dev/null
| No resources found
$ k api-resources --api-group=coordination.k8s.io -o wide
| NAME     SHORTNAMES   APIVERSION               NAMESPACED   KIND    VERBS                                                        CATEGORIES
| leases                coordination.k8s.io/v1   true         Lease   create,delete,deletecollection,get,list,patch,update,watch   
$ k api-resources --namespaced=false --verbs=patch --api-group=storage.k8s.io --sort-by=kind --no-headers
| csidrivers                      storage.k8s.io/v1   false   CSIDriver
| csinodes                        storage.k8s.io/v1   false   CSINode
| storageclasses            sc    storage.k8s.io/v1   false   StorageClass
| volumeattachments               storage.k8s.io/v1   false   VolumeAttachment
| volumeattributesclasses   vac   storage.k8s.io/v1   false   VolumeAttributesClass
