# describe for the other quota scopes, a passed gate and a claim's access modes.
$ k create quota r --hard=pods=2 --scopes=Terminating,NotBestEffort && k describe quota r
| resourcequota/r created
| Name:       r
| Namespace:  default
| Scopes:     NotBestEffort, Terminating
|  * Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.
|  * Matches all pods that have an active deadline. These pods have a limited lifespan on a node before being actively terminated by the system.
| Resource  Used  Hard
| --------  ----  ----
$ k run p --image=nginx --overrides='{"spec":{"readinessGates":[{"conditionType":"example.com/a"}]}}' && k patch pod p --subresource=status -p '{"status":{"conditions":[{"type":"example.com/a","status":"True"}]}}' && k describe pod p | grep -A6 Readiness
| pod/p created
| pod/p patched
| Readiness Gates:
|   Type            Status
|   example.com/a   True 
| Conditions:
|   Type            Status
|   example.com/a   True 
| Volumes:          <none>
$ echo '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"c"},"spec":{"accessModes":["ReadWriteOncePod"],"resources":{"requests":{"storage":"1Gi"}}}}' | k create -f -
| persistentvolumeclaim/c created
$ k patch pvc c --type=merge -p '{"spec":{"volumeName":"v"}}' && k patch pvc c --subresource=status -p '{"status":{"accessModes":["ReadWriteMany","ReadWriteOnce"]}}' && k describe pvc c
| persistentvolumeclaim/c patched
| persistentvolumeclaim/c patched
| Name:          c
| Namespace:     default
| StorageClass:  
| Status:        Pending
| Volume:        v
| Labels:        <none>
| Annotations:   <none>
| Finalizers:    [kubernetes.io/pvc-protection]
| Capacity:      0
| Access Modes:  RWO,RWX
| VolumeMode:    Filesystem
| Used By:       <none>
| Events:        <none>
$ k create deploy web --image=nginx && k autoscale deploy web --max=3 && k patch hpa web --subresource=status -p '{"status":{"conditions":[{"type":"ScalingLimited","status":"True","reason":"R","message":"m"}]}}' && k describe hpa web | tail -6
| deployment.apps/web created
| horizontalpodautoscaler.autoscaling/web autoscaled
| horizontalpodautoscaler.autoscaling/web patched
| Deployment pods:                                       0 current / 0 desired
| Conditions:
|   Type            Status  Reason  Message
|   ----            ------  ------  -------
|   ScalingLimited  True    R       m
| Events:           <none>
$ echo '{"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"name":"c"}}' | k create -f - && k describe pdb c
| poddisruptionbudget.policy/c created
| Name:       c
| Namespace:  default
| Selector:   <unset>
| Status:
|     Allowed disruptions:  0
|     Current:              0
|     Desired:              0
|     Total:                0
| Events:                   <none>
$ echo '{"apiVersion":"v1","kind":"PodTemplate","metadata":{"name":"c"},"template":{"spec":{"containers":[{"name":"a","image":"b"}]}}}' | k create -f - && k describe podtemplate c | grep -v -e 'Creation Timestamp' -e 'Resource Version'
| podtemplate/c created
| Name:         c
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| API Version:  v1
| Kind:         PodTemplate
| Metadata:
|   Generation:          1
|   UID:                 <uid>
| Template:
|   Metadata:
|   Spec:
|     Containers:
|       Image:              b
|       Image Pull Policy:  Always
|       Name:               a
|       Resources:
|       Termination Message Path:    /dev/termination-log
|       Termination Message Policy:  File
|     Dns Policy:                    ClusterFirst
|     Restart Policy:                Always
|     Scheduler Name:                default-scheduler
|     Security Context:
|     Termination Grace Period Seconds:  30
| Events:                                <none>
$ k create priorityclass high --value=0 --global-default && k annotate priorityclass high a=b c=d && k describe priorityclass high
| priorityclass.scheduling.k8s.io/high created
| priorityclass.scheduling.k8s.io/high annotated
| Name:              high
| Value:             0
| GlobalDefault:     true
| PreemptionPolicy:  PreemptLowerPriority
| Description:       
| Annotations:       a=b,c=d
| Events:            <none>
$ k delete ns kube-node-lease --wait=false && k describe ns kube-node-lease
| namespace "kube-node-lease" deleted
| Name:         kube-node-lease
| Labels:       kubernetes.io/metadata.name=kube-node-lease
| Annotations:  <none>
| Status:       Terminating
|
| No resource quota.
|
| No LimitRange resource.
