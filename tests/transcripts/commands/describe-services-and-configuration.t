# The descriptions of the kinds that run nothing.
$ cat > all.yaml <<'EOF'
> apiVersion: v1
> kind: Namespace
> metadata: {name: shop}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: web, namespace: shop}
> spec: {type: NodePort, selector: {app: web, b: c}, ports: [{name: a, port: 80, targetPort: http, nodePort: 30080}]}
> ---
> apiVersion: v1
> kind: Service
> metadata: {name: ext, namespace: shop}
> spec: {type: ExternalName, externalName: a.b, ports: [{port: 1}]}
> ---
> apiVersion: v1
> kind: ConfigMap
> metadata: {name: app, namespace: shop}
> data: {k: v, m: "a\nb\n"}
> binaryData: {b: AAE=}
> ---
> apiVersion: v1
> kind: Secret
> metadata: {name: app, namespace: shop}
> stringData: {k: v, longer: abc}
> ---
> apiVersion: v1
> kind: ServiceAccount
> metadata: {name: robot, namespace: shop}
> imagePullSecrets: [{name: app}, {name: b}]
> ---
> apiVersion: v1
> kind: PersistentVolumeClaim
> metadata: {name: data, namespace: shop}
> spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
> ---
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: web, namespace: shop}
> spec:
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
>   maxReplicas: 3
>   metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}},{type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1Gi}}}]
>   behavior: {scaleDown: {stabilizationWindowSeconds: 60}}
> ---
> apiVersion: networking.k8s.io/v1
> kind: Ingress
> metadata: {name: web, namespace: shop}
> spec:
>   tls: [{hosts: [a.com], secretName: s}]
>   rules: [{host: a.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}},{path: /b, pathType: Prefix, backend: {service: {name: no-such, port: {name: x}}}}]}}]
> EOF
$ kubectl apply -f all.yaml
| namespace/shop created
| service/web created
| service/ext created
| configmap/app created
| secret/app created
| serviceaccount/robot created
| persistentvolumeclaim/data created
| horizontalpodautoscaler.autoscaling/web created
| ingress.networking.k8s.io/web created
$ kubectl describe -n shop svc
| Name:              ext
| Namespace:         shop
| Labels:            <none>
| Annotations:       <none>
| Selector:          <none>
| Type:              ExternalName
| IP Families:       <none>
| IP:                
| IPs:               <none>
| External Name:     a.b
| Port:              <unset>  1/TCP
| TargetPort:        1/TCP
| Endpoints:         <none>
| Session Affinity:  None
| Events:            <none>
|
|
| Name:                     web
| Namespace:                shop
| Labels:                   <none>
| Annotations:              <none>
| Selector:                 app=web,b=c
| Type:                     NodePort
| IP Family Policy:         SingleStack
| IP Families:              IPv4
| IP:                       <ip>
| IPs:                      <ip>
| Port:                     a  80/TCP
| TargetPort:               http/TCP
| NodePort:                 a  30080/TCP
| Endpoints:                <none>
| Session Affinity:         None
| External Traffic Policy:  Cluster
| Internal Traffic Policy:  Cluster
| Events:                   <none>
$ kubectl describe -n shop cm app
| Name:         app
| Namespace:    shop
| Labels:       <none>
| Annotations:  <none>
|
| Data
| ====
| k:
| ----
| v
|
| m:
| ----
| a
| b
|
|
|
| BinaryData
| ====
| b: 2 bytes
|
| Events:  <none>
$ kubectl describe -n shop secret app | grep -v longer
| Name:         app
| Namespace:    shop
| Labels:       <none>
| Annotations:  <none>
|
| Type:  Opaque
|
| Data
| ====
| k:       1 bytes
$ kubectl describe -n shop sa,pvc
| Name:                robot
| Namespace:           shop
| Labels:              <none>
| Annotations:         <none>
| Image pull secrets:  app
|                      b (not found)
| Mountable secrets:   <none>
| Tokens:              <none>
| Events:              <none>
|
|
| Name:          data
| Namespace:     shop
| StorageClass:  
| Status:        Pending
| Volume:        
| Labels:        <none>
| Annotations:   <none>
| Finalizers:    [kubernetes.io/pvc-protection]
| Capacity:      
| Access Modes:  
| VolumeMode:    Filesystem
| Used By:       <none>
| Events:        <none>
$ kubectl describe -n shop hpa | grep -v CreationTimestamp
| Name:                                                  web
| Namespace:                                             shop
| Labels:                                                <none>
| Annotations:                                           <none>
| Reference:                                             Deployment/web
| Metrics:                                               ( current / target )
|   resource cpu on pods  (as a percentage of request):  <unknown> / 50%
|   resource memory on pods:                             <unknown> / 1Gi
| Min replicas:                                          1
| Max replicas:                                          3
| Behavior:
|   Scale Up:
|     Stabilization Window: 0 seconds
|     Select Policy: Max
|     Policies:
|       - Type: Pods     Value: 4    Period: 15 seconds
|       - Type: Percent  Value: 100  Period: 15 seconds
|   Scale Down:
|     Stabilization Window: 60 seconds
|     Select Policy: Max
|     Policies:
|       - Type: Percent  Value: 100  Period: 15 seconds
| Deployment pods:       0 current / 0 desired
| Events:                <none>
$ kubectl describe -n shop ing
| Name:             web
| Labels:           <none>
| Namespace:        shop
| Address:          
| Ingress Class:    <none>
| Default backend:  <default>
| TLS:
|   s terminates a.com
| Rules:
|   Host        Path  Backends
|   ----        ----  --------
|   a.com       
|               /    web:80 (<none>)
|               /b   no-such:x (<error: services "no-such" not found>)
| Annotations:  <none>
| Events:       <none>
$ kubectl describe ns shop
| Name:         shop
| Labels:       kubernetes.io/metadata.name=shop
| Annotations:  <none>
| Status:       Active
|
| No resource quota.
|
| No LimitRange resource.
