# Where expose finds ports, protocols, labels and a selector.
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {a: b}}, spec: {containers: [{name: a, image: a, ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53}, {containerPort: 9, protocol: UDP}]}]}}' > pod.yaml
$ kubectl create -f pod.yaml && kubectl create cm a && kubectl create deploy web --image=nginx
| pod/p created
| configmap/a created
| deployment.apps/web created
$ kubectl expose pod p --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Service","metadata":{"labels":{"a":"b"},"name":"p"},"spec":{"ports":[{"name":"port-1-udp","port":53,"protocol":"UDP","targetPort":53},{"name":"port-1-tcp","port":53,"protocol":"TCP","targetPort":53},{"name":"port-2","port":9,"protocol":"UDP","targetPort":9}],"selector":{"a":"b"}},"status":{"loadBalancer":{}}}
$ kubectl expose pod p --port=9 --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Service","metadata":{"labels":{"a":"b"},"name":"p"},"spec":{"ports":[{"port":9,"protocol":"UDP","targetPort":9}],"selector":{"a":"b"}},"status":{"loadBalancer":{}}}
$ kubectl expose -f pod.yaml --target-port=1 --protocol=TCP --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Service","metadata":{"labels":{"a":"b"},"name":"p"},"spec":{"ports":[{"name":"port-1","port":53,"protocol":"TCP","targetPort":1},{"name":"port-2","port":9,"protocol":"TCP","targetPort":1}],"selector":{"a":"b"}},"status":{"loadBalancer":{}}}
$ kubectl expose cm a
! error: cannot expose a ConfigMap
? 1
$ kubectl expose deploy web --port=1 --protocol=UDP --target-port=http --type=LoadBalancer --external-ip=192.0.2.1 --load-balancer-ip=192.0.2.2 --session-affinity=ClientIP -l a=b --selector=c=d -n default --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"v1","kind":"Service","metadata":{"labels":{"a":"b"},"name":"web","namespace":"default"},"spec":{"externalIPs":["192.0.2.1"],"loadBalancerIP":"192.0.2.2","ports":[{"port":1,"protocol":"UDP","targetPort":"http"}],"selector":{"c":"d"},"sessionAffinity":"ClientIP","type":"LoadBalancer"},"status":{"loadBalancer":{}}}
$ kubectl expose deploy web --cluster-ip=None --dry-run=client -o json
| {
|     "kind": "Service",
|     "apiVersion": "v1",
|     "metadata": {
|         "name": "web",
|         "labels": {
|             "app": "web"
|         }
|     },
|     "spec": {
|         "selector": {
|             "app": "web"
|         },
|         "clusterIP": "None"
|     },
|     "status": {
|         "loadBalancer": {}
|     }
| }
$ kubectl expose deploy web --port=1,2 --save-config -o json
| {
|     "kind": "Service",
|     "apiVersion": "v1",
|     "metadata": {
|         "name": "web",
|         "namespace": "default",
|         "uid": "<uid>",
|         "resourceVersion": "<rv>",
|         "creationTimestamp": "<time>",
|         "labels": {
|             "app": "web"
|         },
|         "annotations": {
|             "kubectl.kubernetes.io/last-applied-configuration": "{\"kind\":\"Service\",\"apiVersion\":\"v1\",\"metadata\":{\"name\":\"web\",\"labels\":{\"app\":\"web\"}},\"spec\":{\"ports\":[{\"name\":\"port-1\",\"protocol\":\"TCP\",\"port\":1,\"targetPort\":1},{\"name\":\"port-2\",\"protocol\":\"TCP\",\"port\":2,\"targetPort\":2}],\"selector\":{\"app\":\"web\"}},\"status\":{\"loadBalancer\":{}}}\n"
|         }
|     },
|     "spec": {
|         "ports": [
|             {
|                 "name": "port-1",
|                 "protocol": "TCP",
|                 "port": 1,
|                 "targetPort": 1
|             },
|             {
|                 "name": "port-2",
|                 "protocol": "TCP",
|                 "port": 2,
|                 "targetPort": 2
|             }
|         ],
|         "selector": {
|             "app": "web"
|         },
|         "clusterIP": "<ip>",
|         "clusterIPs": [
|             "<ip>"
|         ],
|         "type": "ClusterIP",
|         "sessionAffinity": "None",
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
$ kubectl expose svc web --name=again --dry-run=server
| service/again exposed (server dry run)
$ kubectl expose deploy web --port=1 --type=x --name=x
! The Service "x" is invalid: spec.type: Unsupported value: "x": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"
? 1
$ kubectl expose svc kubernetes
! error: couldn't retrieve selectors via --selector flag or introspection: the service has no pod selector set
? 1
$ kubectl label pod p a- && kubectl expose pod p
| pod/p unlabeled
! error: couldn't retrieve selectors via --selector flag or introspection: the pod has no labels and cannot be exposed
? 1
