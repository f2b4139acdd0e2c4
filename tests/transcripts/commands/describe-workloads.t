# The description of each kind that has a Pod template, and of a Pod.
$ cat > all.yaml <<'EOF'
> apiVersion: v1
> kind: Namespace
> metadata: {name: shop}
> ---
> apiVersion: apps/v1
> kind: Deployment
> metadata: {name: web, namespace: shop, labels: {app: web, tier: front}, annotations: {note: hi, long: "one\ntwo"}}
> spec:
>   replicas: 2
>   selector: {matchLabels: {app: web}}
>   template:
>     metadata: {labels: {app: web, v: "1"}, annotations: {a: b}}
>     spec: &pod
>       serviceAccountName: robot
>       nodeSelector: {disk: ssd, zone: a}
>       tolerations: [{key: k, operator: Equal, value: v, effect: NoSchedule}, {operator: Exists}, {key: z, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]
>       initContainers: [{name: init, image: busybox, command: [sh, -c, "a\nb"]}]
>       containers:
>       - name: web
>         image: nginx:1.27
>         args: [x]
>         ports: [{containerPort: 80, name: http}, {containerPort: 53, protocol: UDP}]
>         resources: {limits: {cpu: 1, memory: 1Gi}, requests: {cpu: 100m}}
>         livenessProbe: {httpGet: {path: /h, port: http}, initialDelaySeconds: 3}
>         readinessProbe: {exec: {command: [cat, /r]}}
>         startupProbe: {tcpSocket: {port: 80}}
>         envFrom: [{configMapRef: {name: app}}, {prefix: S_, secretRef: {name: app, optional: true}}]
>         env:
>         - {name: A, value: "1"}
>         - {name: EMPTY}
>         - {name: B, valueFrom: {configMapKeyRef: {name: app, key: k}}}
>         - {name: C, valueFrom: {secretKeyRef: {name: app, key: k}}}
>         - {name: D, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
>         - {name: E, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
>         volumeMounts: [{name: tmp, mountPath: /tmp}, {name: conf, mountPath: /etc/a, readOnly: true, subPath: k}]
>       volumes:
>       - {name: tmp, emptyDir: {}}
>       - {name: conf, configMap: {name: app}}
>       - {name: sec, secret: {secretName: app}}
>       - {name: data, persistentVolumeClaim: {claimName: data}}
>       - {name: host, hostPath: {path: /x}}
> ---
> apiVersion: v1
> kind: Pod
> metadata: {name: solo, namespace: shop}
> spec:
>   containers: [{name: a, image: a, ports: [{containerPort: 80}], env: [{name: D, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}]
> ---
> apiVersion: apps/v1
> kind: ReplicaSet
> metadata: {name: rs, namespace: shop}
> spec:
>   selector: {matchLabels: {app: rs}}
>   template: {metadata: {labels: {app: rs}}, spec: {containers: [{name: a, image: a}]}}
> ---
> apiVersion: apps/v1
> kind: StatefulSet
> metadata: {name: db, namespace: shop}
> spec:
>   serviceName: db
>   selector: {matchLabels: {app: db}}
>   template: {metadata: {labels: {app: db}}, spec: {containers: [{name: a, image: a}]}}
>   volumeClaimTemplates: [{metadata: {name: d}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
> ---
> apiVersion: apps/v1
> kind: DaemonSet
> metadata: {name: ds, namespace: shop}
> spec:
>   selector: {matchLabels: {app: ds}}
>   template: {metadata: {labels: {app: ds}}, spec: {containers: [{name: a, image: a}]}}
> ---
> apiVersion: batch/v1
> kind: Job
> metadata: {name: once, namespace: shop}
> spec:
>   activeDeadlineSeconds: 9
>   ttlSecondsAfterFinished: 8
>   template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}
> ---
> apiVersion: batch/v1
> kind: CronJob
> metadata: {name: tick, namespace: shop}
> spec:
>   schedule: "@daily"
>   jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
> EOF
$ kubectl apply -f all.yaml
| namespace/shop created
| deployment.apps/web created
| pod/solo created
| replicaset.apps/rs created
| statefulset.apps/db created
| daemonset.apps/ds created
| job.batch/once created
| cronjob.batch/tick created
$ kubectl describe -n shop deploy web | grep -v CreationTimestamp
| Name:                   web
| Namespace:              shop
| Labels:                 app=web
|                         tier=front
| Annotations:            long:
|                           one
|                           two
|                         note: hi
| Selector:               app=web
| Replicas:               2 desired | 0 updated | 0 total | 0 available | 0 unavailable
| StrategyType:           RollingUpdate
| MinReadySeconds:        0
| RollingUpdateStrategy:  25% max unavailable, 25% max surge
| Pod Template:
|   Labels:           app=web
|                     v=1
|   Annotations:      a: b
|   Service Account:  robot
|   Init Containers:
|    init:
|     Image:      busybox
|     Port:       <none>
|     Host Port:  <none>
|     Command:
|       sh
|       -c
|       a
|       b
|     Environment:  <none>
|     Mounts:       <none>
|   Containers:
|    web:
|     Image:       nginx:1.27
|     Ports:       80/TCP (http), 53/UDP
|     Host Ports:  0/TCP (http), 0/UDP
|     Args:
|       x
|     Limits:
|       cpu:     1
|       memory:  1Gi
|     Requests:
|       cpu:      100m
|     Liveness:   http-get http://:http/h delay=3s timeout=1s period=10s #success=1 #failure=3
|     Readiness:  exec [cat /r] delay=0s timeout=1s period=10s #success=1 #failure=3
|     Startup:    tcp-socket :80 delay=0s timeout=1s period=10s #success=1 #failure=3
|     Environment Variables from:
|       app  ConfigMap                Optional: false
|       app  Secret with prefix 'S_'  Optional: true
|     Environment:
|       A:      1
|       EMPTY:  
|       B:      <set to the key 'k' of config map 'app'>  Optional: false
|       C:      <set to the key 'k' in secret 'app'>      Optional: false
|       D:       (v1:metadata.name)
|       E:      1 (limits.cpu)
|     Mounts:
|       /etc/a from conf (ro,path="k")
|       /tmp from tmp (rw)
|   Volumes:
|    tmp:
|     Type:       EmptyDir (a temporary directory that shares a pod's lifetime)
|     Medium:     
|     SizeLimit:  <unset>
|    conf:
|     Type:      ConfigMap (a volume populated by a ConfigMap)
|     Name:      app
|     Optional:  false
|    sec:
|     Type:        Secret (a volume populated by a Secret)
|     SecretName:  app
|     Optional:    false
|    data:
|     Type:       PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)
|     ClaimName:  data
|     ReadOnly:   false
|    host:
|     Type:          HostPath (bare host directory volume)
|     Path:          /x
|     HostPathType:  
|   Node-Selectors:  disk=ssd
|                    zone=a
|   Tolerations:     op=Exists
|                    k=v:NoSchedule
|                    z:NoExecute op=Exists for 5s
| Events:            <none>
$ kubectl describe -n shop pod/solo rs/rs
| Name:         solo
| Namespace:    shop
| Priority:     0
| Node:         <none>
| Labels:       <none>
| Annotations:  <none>
| Status:       Pending
| IP:           
| IPs:          <none>
| Containers:
|   a:
|     Image:      a
|     Port:       80/TCP
|     Host Port:  0/TCP
|     Environment:
|       D:         solo (v1:metadata.name)
|     Mounts:      <none>
| Volumes:         <none>
| QoS Class:       BestEffort
| Node-Selectors:  <none>
| Tolerations:     node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
|                  node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
| Events:          <none>
|
|
| Name:         rs
| Namespace:    shop
| Selector:     app=rs
| Labels:       <none>
| Annotations:  <none>
| Replicas:     0 current / 1 desired
| Pods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed
| Pod Template:
|   Labels:  app=rs
|   Containers:
|    a:
|     Image:         a
|     Port:          <none>
|     Host Port:     <none>
|     Environment:   <none>
|     Mounts:        <none>
|   Volumes:         <none>
|   Node-Selectors:  <none>
|   Tolerations:     <none>
| Events:            <none>
$ kubectl describe -n shop sts | grep -v CreationTimestamp
| Name:               db
| Namespace:          shop
| Selector:           app=db
| Labels:             <none>
| Annotations:        <none>
| Replicas:           1 desired | 0 total
| Update Strategy:    RollingUpdate
|   Partition:        0
| Pods Status:        0 Running / 0 Waiting / 0 Succeeded / 0 Failed
| Pod Template:
|   Labels:  app=db
|   Containers:
|    a:
|     Image:         a
|     Port:          <none>
|     Host Port:     <none>
|     Environment:   <none>
|     Mounts:        <none>
|   Volumes:         <none>
|   Node-Selectors:  <none>
|   Tolerations:     <none>
| Volume Claims:
|   Name:          d
|   StorageClass:  
|   Labels:        <none>
|   Annotations:   <none>
|   Capacity:      1Gi
|   Access Modes:  [ReadWriteOnce]
| Events:          <none>
$ kubectl describe -n shop ds
| Name:           ds
| Namespace:      shop
| Selector:       app=ds
| Node-Selector:  <none>
| Labels:         <none>
| Annotations:    deprecated.daemonset.template.generation: 1
| Desired Number of Nodes Scheduled: 0
| Current Number of Nodes Scheduled: 0
| Number of Nodes Scheduled with Up-to-date Pods: 0
| Number of Nodes Scheduled with Available Pods: 0
| Number of Nodes Misscheduled: 0
| Pods Status:  0 Running / 0 Waiting / 0 Succeeded / 0 Failed
| Pod Template:
|   Labels:  app=ds
|   Containers:
|    a:
|     Image:         a
|     Port:          <none>
|     Host Port:     <none>
|     Environment:   <none>
|     Mounts:        <none>
|   Volumes:         <none>
|   Node-Selectors:  <none>
|   Tolerations:     <none>
| Events:            <none>
$ kubectl describe -n shop job on
| Name:                        once
| Namespace:                   shop
| Selector:                    batch.kubernetes.io/controller-uid=<uid>
| Labels:                      batch.kubernetes.io/controller-uid=<uid>
|                              batch.kubernetes.io/job-name=once
|                              controller-uid=<uid>
|                              job-name=once
| Annotations:                 <none>
| Parallelism:                 1
| Completions:                 1
| Completion Mode:             NonIndexed
| Suspend:                     false
| Backoff Limit:               6
| TTL Seconds After Finished:  8
| Active Deadline Seconds:     9s
| Pods Statuses:               0 Active / 0 Succeeded / 0 Failed
| Pod Template:
|   Labels:  batch.kubernetes.io/controller-uid=<uid>
|            batch.kubernetes.io/job-name=once
|            controller-uid=<uid>
|            job-name=once
|   Containers:
|    a:
|     Image:         a
|     Port:          <none>
|     Host Port:     <none>
|     Environment:   <none>
|     Mounts:        <none>
|   Volumes:         <none>
|   Node-Selectors:  <none>
|   Tolerations:     <none>
| Events:            <none>
|
$ kubectl describe -n shop cj --show-events=false
| Name:                          tick
| Namespace:                     shop
| Labels:                        <none>
| Annotations:                   <none>
| Schedule:                      @daily
| Concurrency Policy:            Allow
| Suspend:                       False
| Successful Job History Limit:  3
| Failed Job History Limit:      1
| Starting Deadline Seconds:     <unset>
| Selector:                      <unset>
| Parallelism:                   <unset>
| Completions:                   <unset>
| Pod Template:
|   Labels:  <none>
|   Containers:
|    a:
|     Image:           a
|     Port:            <none>
|     Host Port:       <none>
|     Environment:     <none>
|     Mounts:          <none>
|   Volumes:           <none>
|   Node-Selectors:    <none>
|   Tolerations:       <none>
| Last Schedule Time:  <unset>
| Active Jobs:         <none>
$ kubectl describe -n shop deploy nope
! Error from server (NotFound): deployments.apps "nope" not found
? 1
$ kubectl describe deploy
! No resources found in default namespace.
$ kubectl describe
! error: You must specify the type of resource to describe. Use "kubectl api-resources" for a complete list of supported resources.
? 1
