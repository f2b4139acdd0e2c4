# The four types of Service, and the ports that they refuse.
$ kubectl create svc clusterip b
! error: at least one tcp port specifier must be provided
? 1
$ kubectl create svc clusterip b --tcp=80:http,81:82,83 --clusterip=None $do
| apiVersion: v1
| kind: Service
| metadata:
|   labels:
|     app: b
|   name: b
| spec:
|   clusterIP: None
|   ports:
|   - name: 80-http
|     port: 80
|     protocol: TCP
|     targetPort: http
|   - name: 81-82
|     port: 81
|     protocol: TCP
|     targetPort: 82
|   - name: "83"
|     port: 83
|     protocol: TCP
|     targetPort: 83
|   selector:
|     app: b
|   type: ClusterIP
| status:
|   loadBalancer: {}
$ kubectl create svc clusterip b --tcp=x
! error: strconv.ParseUint: parsing "x": invalid syntax
? 1
$ kubectl create svc clusterip b --tcp=99999
! error: strconv.ParseUint: parsing "99999": value out of range
? 1
$ kubectl create svc clusterip b --tcp=1:99999
! error: must be between 1 and 65535, inclusive
? 1
$ kubectl create svc clusterip b --tcp=1:A_B
! error: must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-),must contain at least one letter (a-z)
? 1
$ kubectl create svc clusterip kubernetes --tcp=1
! error: failed to create ClusterIP service: services "kubernetes" already exists
? 1
$ kubectl create svc nodeport b --tcp=1 --node-port=30001 -o json
| {
|     "kind": "Service",
|     "apiVersion": "v1",
|     "metadata": {
|         "name": "b",
|         "namespace": "default",
|         "uid": "<uid>",
|         "resourceVersion": "<rv>",
|         "creationTimestamp": "<time>",
|         "labels": {
|             "app": "b"
|         }
|     },
|     "spec": {
|         "ports": [
|             {
|                 "name": "1",
|                 "protocol": "TCP",
|                 "port": 1,
|                 "targetPort": 1,
|                 "nodePort": 30001
|             }
|         ],
|         "selector": {
|             "app": "b"
|         },
|         "clusterIP": "<ip>",
|         "clusterIPs": [
|             "<ip>"
|         ],
|         "type": "NodePort",
|         "sessionAffinity": "None",
|         "externalTrafficPolicy": "Cluster",
|         "ipFamilies": [
|             "IPv4"
|         ],
|         "ipFamilyPolicy": "SingleStack",
|         "internalTrafficPolicy": "Cluster"
|     },
|     "status": {
|         "loadBalancer": {}
|     }
| }
$ kubectl create svc loadbalancer b --tcp=1 --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Service","metadata":{"labels":{"app":"b"},"name":"b"},"spec":{"ports":[{"name":"1","port":1,"protocol":"TCP","targetPort":1}],"selector":{"app":"b"},"type":"LoadBalancer"},"status":{"loadBalancer":{}}}
$ kubectl create svc externalname b --external-name=a.b --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Service","metadata":{"labels":{"app":"b"},"name":"b"},"spec":{"externalName":"a.b","selector":{"app":"b"},"type":"ExternalName"},"status":{"loadBalancer":{}}}
$ kubectl create svc externalname b --external-name=A_
! error: invalid service external name A_
? 1
$ kubectl create ns default
! Error from server (AlreadyExists): namespaces "default" already exists
? 1
$ kubectl create ns b -n x --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Namespace","metadata":{"name":"b"},"spec":{},"status":{}}
$ kubectl create sa b && kubectl create sa b
| serviceaccount/b created
! error: failed to create serviceaccount: serviceaccounts "b" already exists
? 1
