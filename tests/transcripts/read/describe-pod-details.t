# describe for projected volumes, spread constraints, metrics and conditions.
$ cat > d.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata: {name: web}
> spec:
>   selector: {matchLabels: {app: web}}
>   template:
>     metadata: {labels: {app: web}}
>     spec:
>       containers: [{name: web, image: nginx}]
>       priorityClassName: system-node-critical
>       topologySpreadConstraints:
>       - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
>       - {maxSkew: 2, topologyKey: host, whenUnsatisfiable: ScheduleAnyway}
>       volumes:
>       - name: all
>         projected:
>           sources:
>           - serviceAccountToken: {path: token, expirationSeconds: 3607}
>           - configMap: {name: ca}
>           - secret: {name: s, optional: true}
>           - downwardAPI: {items: [{path: ns, fieldRef: {fieldPath: metadata.namespace}}]}
>       - name: info
>         downwardAPI:
>           items:
>           - {path: labels, fieldRef: {fieldPath: metadata.labels}}
>           - {path: cpu, resourceFieldRef: {containerName: web, resource: limits.cpu}}
>       - {name: store, csi: {driver: example.com, readOnly: true, volumeAttributes: {a: b, c: d}}}
>       - {name: bare, csi: {driver: example.com}}
> EOF
$ k apply -f d.yaml && k describe deploy web | grep -v CreationTimestamp
| deployment.apps/web created
| Name:                   web
| Namespace:              default
| Labels:                 <none>
| Annotations:            <none>
| Selector:               app=web
| Replicas:               1 desired | 0 updated | 0 total | 0 available | 0 unavailable
| StrategyType:           RollingUpdate
| MinReadySeconds:        0
| RollingUpdateStrategy:  25% max unavailable, 25% max surge
| Pod Template:
|   Labels:  app=web
|   Containers:
|    web:
|     Image:        nginx
|     Port:         <none>
|     Host Port:    <none>
|     Environment:  <none>
|     Mounts:       <none>
|   Volumes:
|    all:
|     Type:                    Projected (a volume that contains injected data from multiple sources)
|     TokenExpirationSeconds:  3607
|     ConfigMapName:           ca
|     Optional:                false
|     SecretName:              s
|     Optional:                true
|     DownwardAPI:             true
|    info:
|     Type:  DownwardAPI (a volume populated by information about the pod)
|     Items:
|       metadata.labels -> labels
|       limits.cpu -> cpu
|    store:
|     Type:              CSI (a Container Storage Interface (CSI) volume source)
|     Driver:            example.com
|     FSType:            
|     ReadOnly:          true
|     VolumeAttributes:      a=b
|                            c=d
|    bare:
|     Type:                       CSI (a Container Storage Interface (CSI) volume source)
|     Driver:                     example.com
|     FSType:                     
|     ReadOnly:                   false
|     VolumeAttributes:           <none>
|   Topology Spread Constraints:  host:ScheduleAnyway when max skew 2 is exceeded
|                                 zone:DoNotSchedule when max skew 1 is exceeded for selector app=web
|   Priority Class Name:          system-node-critical
|   Node-Selectors:               <none>
|   Tolerations:                  <none>
| Events:                         <none>
! Warning: spec.template.spec.topologySpreadConstraints[1].labelSelector: a null labelSelector results in matching no pod
$ k create deploy plain --image=nginx && k patch deploy plain --subresource=status -p '{"status":{"conditions":[{"type":"Available","status":"True","reason":"R"}]}}' && k describe deploy plain | tail -7
| deployment.apps/plain created
| deployment.apps/plain patched
|   Node-Selectors:  <none>
|   Tolerations:     <none>
| Conditions:
|   Type        Status  Reason
|   ----        ------  ------
|   Available   True    R
| Events:       <none>
$ k run p --image=nginx --overrides='{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"zone","whenUnsatisfiable":"DoNotSchedule"}],"readinessGates":[{"conditionType":"example.com/a"}]}}' && k describe pod p
| pod/p created
| Name:         p
| Namespace:    default
| Priority:     0
| Node:         <none>
| Labels:       run=p
| Annotations:  <none>
| Status:       Pending
| IP:           
| IPs:          <none>
| Containers:
|   p:
|     Image:        nginx
|     Port:         <none>
|     Host Port:    <none>
|     Environment:  <none>
|     Mounts:       <none>
| Readiness Gates:
|   Type                        Status
|   example.com/a               <none> 
| Volumes:                      <none>
| QoS Class:                    BestEffort
| Node-Selectors:               <none>
| Tolerations:                  node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
|                               node.kubernetes.io/unreachable:NoExecute op=Exists for 300s
| Topology Spread Constraints:  zone:DoNotSchedule when max skew 1 is exceeded
| Events:                       <none>
! Warning: spec.topologySpreadConstraints[0].labelSelector: a null labelSelector results in matching no pod
$ k apply -f - <<'EOF'
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: web}
> spec:
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
>   maxReplicas: 4
>   metrics:
>   - {type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: "30"}}}
>   - {type: External, external: {metric: {name: lag}, target: {type: Value, value: "5"}}}
>   - {type: Object, object: {describedObject: {kind: Service, name: web}, metric: {name: hits}, target: {type: Value, value: 2k}}}
>   - {type: Object, object: {describedObject: {kind: Service, name: web}, metric: {name: hits}, target: {type: AverageValue, averageValue: 2k}}}
> EOF
| horizontalpodautoscaler.autoscaling/web created
$ k describe hpa web | grep -v CreationTimestamp
| Name:                                            web
| Namespace:                                       default
| Labels:                                          <none>
| Annotations:                                     <none>
| Reference:                                       Deployment/web
| Metrics:                                         ( current / target )
|   "queue" (target average value):                <unknown> / 30
|   "lag" (target value):                          <unknown> / 5
|   "hits" on Service/web (target value):          <unknown> / 2k
|   "hits" on Service/web (target average value):  <unknown> / 2k
| Min replicas:                                    1
| Max replicas:                                    4
| Deployment pods:                                 0 current / 0 desired
| Events:                                          <none>
