# describe for budgets, quotas, limits, network policies, volumes and classes.
$ k create pdb a --selector=app=web --min-available=1 && k create pdb b --selector='app in (a,b)' --max-unavailable=10% && k describe pdb
| poddisruptionbudget.policy/a created
| poddisruptionbudget.policy/b created
| Name:           a
| Namespace:      default
| Min available:  1
| Selector:       app=web
| Status:
|     Allowed disruptions:  0
|     Current:              0
|     Desired:              0
|     Total:                0
| Events:                   <none>
|
|
| Name:             b
| Namespace:        default
| Max unavailable:  10%
| Selector:         app in (a,b)
| Status:
|     Allowed disruptions:  0
|     Current:              0
|     Desired:              0
|     Total:                0
| Events:                   <none>
$ k create ns team && k create quota q -n team --hard=pods=2,requests.cpu=1,limits.memory=1Gi && k create quota r -n team --hard=pods=2 --scopes=NotTerminating,BestEffort && k describe quota -n team
| namespace/team created
| resourcequota/q created
| resourcequota/r created
| Name:       q
| Namespace:  team
| Resource    Used  Hard
| --------    ----  ----
|
|
| Name:       r
| Namespace:  team
| Scopes:     BestEffort, NotTerminating
|  * Matches all pods that do not have resource requirements set. These pods have a best effort quality of service.
|  * Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.
| Resource  Used  Hard
| --------  ----  ----
$ k patch quota q -n team --subresource=status -p '{"status":{"hard":{"pods":"2","requests.cpu":"1","limits.memory":"1Gi"},"used":{"pods":"1","limits.memory":"1000000"}}}' && k describe quota q -n team
| resourcequota/q patched
| Name:          q
| Namespace:     team
| Resource       Used     Hard
| --------       ----     ----
| limits.memory  1000000  1Gi
| pods           1        2
| requests.cpu   0        1
$ k apply -n team -f - <<'EOF'
> apiVersion: v1
> kind: LimitRange
> metadata: {name: l}
> spec:
>   limits:
>   - {type: Container, max: {cpu: "2"}, min: {cpu: 100m}, maxLimitRequestRatio: {cpu: "4"}}
>   - {type: PersistentVolumeClaim, max: {storage: 1Gi}}
> EOF
| limitrange/l created
$ k describe limits -n team
| Name:                  l
| Namespace:             team
| Type                   Resource  Min   Max  Default Request  Default Limit  Max Limit/Request Ratio
| ----                   --------  ---   ---  ---------------  -------------  -----------------------
| Container              cpu       100m  2    2                2              4
| PersistentVolumeClaim  storage   -     1Gi  -                -              -
$ k describe ns team
| Name:         team
| Labels:       kubernetes.io/metadata.name=team
| Annotations:  <none>
| Status:       Active
|
| Resource Quotas
|   Name:          q
|   Resource       Used  Hard
|   --------       ---   ---
|   limits.memory  1M    1Gi
|   pods           1     2
|   requests.cpu   0     1
|   Name:          r
|   Scopes:        BestEffort, NotTerminating
|   * Matches all pods that do not have resource requirements set. These pods have a best effort quality of service.
|   * Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.
|   Resource  Used  Hard
|   --------  ---   ---
|
| Resource Limits
|  Type                   Resource  Min   Max  Default Request  Default Limit  Max Limit/Request Ratio
|  ----                   --------  ---   ---  ---------------  -------------  -----------------------
|  Container              cpu       100m  2    2                2              4
|  PersistentVolumeClaim  storage   -     1Gi  -                -              -
$ k apply -f - <<'EOF'
> apiVersion: networking.k8s.io/v1
> kind: NetworkPolicy
> metadata: {name: a}
> spec:
>   podSelector: {matchLabels: {app: web}}
>   ingress:
>   - from:
>     - podSelector: {}
>     - namespaceSelector: {matchLabels: {team: a}}
>       podSelector: {matchLabels: {app: b}}
>     - ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/28, 192.0.2.16/28]}
>     ports: [{port: 80}, {port: 90, endPort: 99, protocol: UDP}, {protocol: TCP}]
>   - {}
>   egress:
>   - to: [{namespaceSelector: {}}, {ipBlock: {cidr: 192.0.2.0/24}}]
>     ports: [{port: dns}]
>   - {}
> ---
> apiVersion: networking.k8s.io/v1
> kind: NetworkPolicy
> metadata: {name: b}
> spec: {podSelector: {}}
> ---
> apiVersion: networking.k8s.io/v1
> kind: NetworkPolicy
> metadata: {name: c}
> spec: {podSelector: {}, policyTypes: [Egress]}
> EOF
| networkpolicy.networking.k8s.io/a created
| networkpolicy.networking.k8s.io/b created
| networkpolicy.networking.k8s.io/c created
$ k describe netpol | grep -v 'Created on'
| Name:         a
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Spec:
|   PodSelector:     app=web
|   Allowing ingress traffic:
|     To Port: 80/TCP
|     To Port Range: 90-99/UDP
|     To Port: <nil>/TCP
|     From:
|       PodSelector: <none>
|     From:
|       NamespaceSelector: team=a
|       PodSelector: app=b
|     From:
|       IPBlock:
|         CIDR: 192.0.2.0/24
|         Except: 192.0.2.0/28, 192.0.2.16/28
|     ----------
|     To Port: <any> (traffic allowed to all ports)
|     From: <any> (traffic not restricted by source)
|   Allowing egress traffic:
|     To Port: dns/TCP
|     To:
|       NamespaceSelector: <none>
|     To:
|       IPBlock:
|         CIDR: 192.0.2.0/24
|         Except: 
|     ----------
|     To Port: <any> (traffic allowed to all ports)
|     To: <any> (traffic not restricted by destination)
|   Policy Types: Ingress, Egress
|
|
| Name:         b
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Spec:
|   PodSelector:     <none> (Allowing the specific traffic to all pods in this namespace)
|   Allowing ingress traffic:
|     <none> (Selected pods are isolated for ingress connectivity)
|   Not affecting egress traffic
|   Policy Types: Ingress
|
|
| Name:         c
| Namespace:    default
| Labels:       <none>
| Annotations:  <none>
| Spec:
|   PodSelector:     <none> (Allowing the specific traffic to all pods in this namespace)
|   Not affecting ingress traffic
|   Allowing egress traffic:
|     <none> (Selected pods are isolated for egress connectivity)
|   Policy Types: Egress
$ k create priorityclass high --value=10 --description='For web' && k describe priorityclass high
| priorityclass.scheduling.k8s.io/high created
| Name:              high
| Value:             10
| GlobalDefault:     false
| PreemptionPolicy:  PreemptLowerPriority
| Description:       For web
| Annotations:       <none>
| Events:            <none>
$ k apply -f - <<'EOF'
> apiVersion: storage.k8s.io/v1
> kind: StorageClass
> metadata: {name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
> provisioner: example.com/disk
> parameters: {type: ssd, zone: a}
> allowVolumeExpansion: true
> mountOptions: [ro, soft]
> allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}, {key: rack, values: [c]}]}]
> EOF
| storageclass.storage.k8s.io/fast created
$ echo '{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"name":"slow"},"provisioner":"a"}' | k create -f - && k describe sc
| storageclass.storage.k8s.io/slow created
| Name:            fast
| IsDefaultClass:  Yes
| Annotations:     kubectl.kubernetes.io/last-applied-configuration={"allowVolumeExpansion":true,"allowedTopologies":[{"matchLabelExpressions":[{"key":"zone","values":["a","b"]},{"key":"rack","values":["c"]}]}],"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"annotations":{"storageclass.kubernetes.io/is-default-class":"true"},"name":"fast"},"mountOptions":["ro","soft"],"parameters":{"type":"ssd","zone":"a"},"provisioner":"example.com/disk"}
| ,storageclass.kubernetes.io/is-default-class=true
| Provisioner:           example.com/disk
| Parameters:            type=ssd,zone=a
| AllowVolumeExpansion:  True
| MountOptions:
|   ro
|   soft
| ReclaimPolicy:      Delete
| VolumeBindingMode:  Immediate
| AllowedTopologies:  
|   Term 0:           zone in [a, b]
|                     rack in [c]
| Events:             <none>
|
|
| Name:                  slow
| IsDefaultClass:        No
| Annotations:           <none>
| Provisioner:           a
| Parameters:            <none>
| AllowVolumeExpansion:  <unset>
| MountOptions:          <none>
| ReclaimPolicy:         Delete
| VolumeBindingMode:     Immediate
| Events:                <none>
$ k apply -f - <<'EOF'
> apiVersion: v1
> kind: PersistentVolume
> metadata: {name: a}
> spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteMany, ReadWriteOnce], hostPath: {path: /data}}
> ---
> apiVersion: v1
> kind: PersistentVolume
> metadata: {name: b}
> spec:
>   capacity: {storage: 1Gi}
>   accessModes: [ReadWriteOncePod]
>   storageClassName: fast
>   claimRef: {namespace: default, name: c}
>   local: {path: /mnt}
>   nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: host, operator: In, values: [a, b]}, {key: x, operator: Exists}]}]}}
> ---
> apiVersion: v1
> kind: PersistentVolume
> metadata: {name: c}
> spec: {capacity: {storage: 1Gi}, accessModes: [ReadOnlyMany], csi: {driver: example.com, volumeHandle: h, volumeAttributes: {a: b, c: d}}}
> ---
> apiVersion: v1
> kind: PersistentVolume
> metadata: {name: d}
> spec: {capacity: {storage: 1Gi}, accessModes: [ReadOnlyMany], nfs: {server: s, path: /a}}
> EOF
| persistentvolume/a created
| persistentvolume/b created
| persistentvolume/c created
| persistentvolume/d created
$ k describe pv
| Name:            a
| Labels:          <none>
| Annotations:     <none>
| Finalizers:      [kubernetes.io/pv-protection]
| StorageClass:    
| Status:          Pending
| Claim:           
| Reclaim Policy:  Retain
| Access Modes:    RWO,RWX
| VolumeMode:      Filesystem
| Capacity:        1Gi
| Node Affinity:   <none>
| Message:         
| Source:
|     Type:          HostPath (bare host directory volume)
|     Path:          /data
|     HostPathType:  
| Events:            <none>
|
|
| Name:              b
| Labels:            <none>
| Annotations:       <none>
| Finalizers:        [kubernetes.io/pv-protection]
| StorageClass:      fast
| Status:            Pending
| Claim:             default/c
| Reclaim Policy:    Retain
| Access Modes:      RWOP
| VolumeMode:        Filesystem
| Capacity:          1Gi
| Node Affinity:     
|   Required Terms:  
|     Term 0:        host in [a, b]
|                    x exists
| Message:           
| Source:
|     Type:  LocalVolume (a persistent volume backed by local storage on a node)
|     Path:  /mnt
| Events:    <none>
|
|
| Name:            c
| Labels:          <none>
| Annotations:     <none>
| Finalizers:      [kubernetes.io/pv-protection]
| StorageClass:    
| Status:          Pending
| Claim:           
| Reclaim Policy:  Retain
| Access Modes:    ROX
| VolumeMode:      Filesystem
| Capacity:        1Gi
| Node Affinity:   <none>
| Message:         
| Source:
|     Type:              CSI (a Container Storage Interface (CSI) volume source)
|     Driver:            example.com
|     FSType:            
|     VolumeHandle:      h
|     ReadOnly:          false
|     VolumeAttributes:      a=b
|                            c=d
| Events:                <none>
|
|
| Name:            d
| Labels:          <none>
| Annotations:     <none>
| Finalizers:      [kubernetes.io/pv-protection]
| StorageClass:    
| Status:          Pending
| Claim:           
| Reclaim Policy:  Retain
| Access Modes:    ROX
| VolumeMode:      Filesystem
| Capacity:        1Gi
| Node Affinity:   <none>
| Message:         
| Source:
|     Type:      NFS (an NFS mount that lasts the lifetime of a pod)
|     Server:    s
|     Path:      /a
|     ReadOnly:  false
| Events:        <none>
