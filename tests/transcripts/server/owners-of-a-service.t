# What an allocator adds to a Service has no owner, and survives an apply or a replace.
$ printf 'apiVersion: v1\nkind: Service\nmetadata: {name: door}\nspec: {type: NodePort, selector: {a: b}, ports: [{port: 80, nodePort: 30080}]}\n' > door.yaml
$ kubectl apply --server-side -f door.yaml -o yaml --show-managed-fields
| apiVersion: v1
| kind: Service
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:ports:
|           k:{"port":80,"protocol":"TCP"}:
|             .: {}
|             f:nodePort: {}
|             f:port: {}
|         f:selector: {}
|         f:type: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: door
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   clusterIP: <ip>
|   clusterIPs:
|   - <ip>
|   externalTrafficPolicy: Cluster
|   internalTrafficPolicy: Cluster
|   ipFamilies:
|   - IPv4
|   ipFamilyPolicy: SingleStack
|   ports:
|   - nodePort: 30080
|     port: 80
|     protocol: TCP
|     targetPort: 80
|   selector:
|     a: b
|   sessionAffinity: None
|   type: NodePort
| status:
|   loadBalancer: {}
$ sed 's/, nodePort: 30080//' door.yaml | kubectl apply --server-side -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: Service
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:ports:
|           k:{"port":80,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:selector: {}
|         f:type: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: door
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   clusterIP: <ip>
|   clusterIPs:
|   - <ip>
|   externalTrafficPolicy: Cluster
|   internalTrafficPolicy: Cluster
|   ipFamilies:
|   - IPv4
|   ipFamilyPolicy: SingleStack
|   ports:
|   - nodePort: 30080
|     port: 80
|     protocol: TCP
|     targetPort: 80
|   selector:
|     a: b
|   sessionAffinity: None
|   type: NodePort
| status:
|   loadBalancer: {}
$ sed 's/, nodePort: 30080//' door.yaml | kubectl replace -f - -o yaml --show-managed-fields
| apiVersion: v1
| kind: Service
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:ports:
|           k:{"port":80,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:selector: {}
|         f:type: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: door
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   clusterIP: <ip>
|   clusterIPs:
|   - <ip>
|   externalTrafficPolicy: Cluster
|   internalTrafficPolicy: Cluster
|   ipFamilies:
|   - IPv4
|   ipFamilyPolicy: SingleStack
|   ports:
|   - nodePort: 30080
|     port: 80
|     protocol: TCP
|     targetPort: 80
|   selector:
|     a: b
|   sessionAffinity: None
|   type: NodePort
| status:
|   loadBalancer: {}
$ kubectl patch service door -p '{"spec":{"type":"ClusterIP"}}' -o yaml --show-managed-fields
| apiVersion: v1
| kind: Service
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:ports:
|           k:{"port":80,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:selector: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:type: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   name: door
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   clusterIP: <ip>
|   clusterIPs:
|   - <ip>
|   internalTrafficPolicy: Cluster
|   ipFamilies:
|   - IPv4
|   ipFamilyPolicy: SingleStack
|   ports:
|   - port: 80
|     protocol: TCP
|     targetPort: 80
|   selector:
|     a: b
|   sessionAffinity: None
|   type: ClusterIP
| status:
|   loadBalancer: {}
$ kubectl patch service door --subresource=status -p '{"spec":{"type":"LoadBalancer"},"status":{"conditions":[{"type":"A","status":"True","reason":"B","message":"","lastTransitionTime":"2020-01-01T00:00:00Z"}]}}' -o yaml --show-managed-fields
| apiVersion: v1
| kind: Service
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:ports:
|           k:{"port":80,"protocol":"TCP"}:
|             .: {}
|             f:port: {}
|         f:selector: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:type: {}
|     manager: kubectl-patch
|     operation: Update
|     time: "<time>"
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:status:
|         f:conditions:
|           .: {}
|           k:{"type":"A"}:
|             .: {}
|             f:lastTransitionTime: {}
|             f:message: {}
|             f:reason: {}
|             f:status: {}
|             f:type: {}
|     manager: kubectl-patch
|     operation: Update
|     subresource: status
|     time: "<time>"
|   name: door
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   clusterIP: <ip>
|   clusterIPs:
|   - <ip>
|   internalTrafficPolicy: Cluster
|   ipFamilies:
|   - IPv4
|   ipFamilyPolicy: SingleStack
|   ports:
|   - port: 80
|     protocol: TCP
|     targetPort: 80
|   selector:
|     a: b
|   sessionAffinity: None
|   type: ClusterIP
| status:
|   conditions:
|   - lastTransitionTime: "<time>"
|     message: ""
|     reason: B
|     status: "True"
|     type: A
|   loadBalancer: {}
