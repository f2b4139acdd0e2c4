# A Service gains and loses allocated fields as its type changes.
$ k create service nodeport web --tcp=80 --node-port=30080
| service/web created
$ k patch service web --type=merge -p '{"spec":{"ports":[{"name":"80","port":81}]}}' -o jsonpath='{.spec}'
| {"clusterIP":"<ip>","clusterIPs":["<ip>"],"externalTrafficPolicy":"Cluster","internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"name":"80","nodePort":30080,"port":81,"protocol":"TCP","targetPort":81}],"selector":{"app":"web"},"sessionAffinity":"None","type":"NodePort"}
\ no newline
$ k patch service web -p '{"spec":{"type":"LoadBalancer","externalTrafficPolicy":"Local","healthCheckNodePort":30081}}' -o jsonpath='{.spec}'
| {"allocateLoadBalancerNodePorts":true,"clusterIP":"<ip>","clusterIPs":["<ip>"],"externalTrafficPolicy":"Local","healthCheckNodePort":30081,"internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"name":"80","nodePort":30080,"port":81,"protocol":"TCP","targetPort":81}],"selector":{"app":"web"},"sessionAffinity":"None","type":"LoadBalancer"}
\ no newline
$ k patch service web -p '{"spec":{"healthCheckNodePort":30082,"loadBalancerClass":"a"}}'
! The Service "web" is invalid: 
! * spec.loadBalancerClass: Invalid value: "a": may not change once set
! * spec.healthCheckNodePort: Forbidden: field is immutable
? 1
$ k get services -o wide
| NAME   TYPE   CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR
| kubernetes   ClusterIP   <ip>   <none>   443/TCP   <age>   <none>
| web   LoadBalancer   <ip>   <pending>   81:30080/TCP   <age>   app=web
$ k patch service web -p '{"spec":{"type":"ClusterIP"}}' -o jsonpath='{.spec}'
| {"clusterIP":"<ip>","clusterIPs":["<ip>"],"internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"name":"80","port":81,"protocol":"TCP","targetPort":81}],"selector":{"app":"web"},"sessionAffinity":"None","type":"ClusterIP"}
\ no newline
$ k patch service web -p '{"spec":{"type":"NodePort"}}' --dry-run=server -o jsonpath='{.spec.ports}'
| [{"name":"80","nodePort":32769,"port":81,"protocol":"TCP","targetPort":81}]
\ no newline
$ k patch service web -p '{"spec":{"clusterIP":"10.96.0.9"}}'
! The Service "web" is invalid: spec.clusterIPs[0]: Invalid value: ["<ip>"]: may not change once set
? 1
$ k patch service web -p '{"spec":{"type":"ExternalName","externalName":"example.com"}}' -o yaml --show-managed-fields
| apiVersion: v1
| kind: Service
| metadata:
|   creationTimestamp: "<time>"
|   labels:
|     app: web
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:app: {}
|       f:spec:
|         f:internalTrafficPolicy: {}
|         f:ports: {}
|         f:selector: {}
|         f:sessionAffinity: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:allocateLoadBalancerNodePorts: {}
|         f:externalName: {}
|         f:externalTrafficPolicy: {}
|         f:healthCheckNodePort: {}
|         f:ports:
|           k:{"port":81,"protocol":"TCP"}:
|             .: {}
|             f:name: {}
|             f:port: {}
|             f:protocol: {}
|             f:targetPort: {}
|         f:type: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: web
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   externalName: example.com
|   ports:
|   - name: "80"
|     port: 81
|     protocol: TCP
|     targetPort: 81
|   selector:
|     app: web
|   sessionAffinity: None
|   type: ExternalName
| status:
|   loadBalancer: {}
$ k patch service web -p '{"spec":{"type":"ClusterIP","clusterIP":"None","selector":null}}' -o jsonpath='{.spec}'
| {"clusterIP":"None","clusterIPs":["None"],"externalName":"example.com","internalTrafficPolicy":"Cluster","ipFamilies":["IPv4","IPv6"],"ipFamilyPolicy":"RequireDualStack","ports":[{"name":"80","port":81,"protocol":"TCP","targetPort":81}],"sessionAffinity":"None","type":"ClusterIP"}
\ no newline
! Warning: spec.externalName is ignored when spec.type is not "ExternalName"
$ k create service loadbalancer two --tcp=80,81 --dry-run=server -o jsonpath='{.spec}'
| {"allocateLoadBalancerNodePorts":true,"clusterIP":"<ip>","clusterIPs":["<ip>"],"externalTrafficPolicy":"Cluster","internalTrafficPolicy":"Cluster","ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","ports":[{"name":"80","nodePort":32769,"port":80,"protocol":"TCP","targetPort":80},{"name":"81","nodePort":32770,"port":81,"protocol":"TCP","targetPort":81}],"selector":{"app":"two"},"sessionAffinity":"None","type":"LoadBalancer"}
\ no newline
$ k create service nodeport low --tcp=80 --node-port=80 --dry-run=server
| service/low created (server dry run)
$ k create service nodeport first --tcp=80 --node-port=30000
| service/first created
$ k create service nodeport second --tcp=80 --node-port=30000 --dry-run=server
! error: failed to create NodePort service: Service "second" is invalid: spec.ports[0].nodePort: Invalid value: 30000: provided port is already allocated
? 1
$ k create service nodeport second --tcp=80 --dry-run=server -o jsonpath='{.spec.ports}'
| [{"name":"80","nodePort":32769,"port":80,"protocol":"TCP","targetPort":80}]
\ no newline
