# An autoscaler reads in either version; v1 keeps in annotations what it has no field for, and owners stay in their own version.
$ cat > v2.yaml <<'EOF'
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: rich}
> spec:
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
>   maxReplicas: 5
>   behavior:
>     scaleDown: {stabilizationWindowSeconds: 60}
>   metrics:
>   - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}
>   - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1Gi}}}
>   - {type: Pods, pods: {metric: {name: rps}, target: {type: AverageValue, averageValue: 10}}}
>   - {type: External, external: {metric: {name: queue, selector: {matchLabels: {q: a}}}, target: {type: Value, value: 3}}}
>   - {type: Object, object: {describedObject: {apiVersion: v1, kind: Service, name: web}, metric: {name: hits}, target: {type: Value, value: 1k}}}
>   - {type: ContainerResource, containerResource: {name: cpu, container: app, target: {type: Utilization, averageUtilization: 70}}}
> EOF
$ kubectl apply --server-side -f v2.yaml
| horizontalpodautoscaler.autoscaling/rich serverside-applied
$ kubectl get hpa.v1.autoscaling rich -o yaml
| apiVersion: autoscaling/v2
| kind: HorizontalPodAutoscaler
| metadata:
|   creationTimestamp: "<time>"
|   name: rich
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   behavior:
|     scaleDown:
|       policies:
|       - periodSeconds: 15
|         type: Percent
|         value: 100
|       selectPolicy: Max
|       stabilizationWindowSeconds: 60
|     scaleUp:
|       policies:
|       - periodSeconds: 15
|         type: Pods
|         value: 4
|       - periodSeconds: 15
|         type: Percent
|         value: 100
|       selectPolicy: Max
|       stabilizationWindowSeconds: 0
|   maxReplicas: 5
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
|         averageValue: 1Gi
|         type: AverageValue
|     type: Resource
|   - pods:
|       metric:
|         name: rps
|       target:
|         averageValue: "10"
|         type: AverageValue
|     type: Pods
|   - external:
|       metric:
|         name: queue
|         selector:
|           matchLabels:
|             q: a
|       target:
|         type: Value
|         value: "3"
|     type: External
|   - object:
|       describedObject:
|         apiVersion: v1
|         kind: Service
|         name: web
|       metric:
|         name: hits
|       target:
|         type: Value
|         value: 1k
|     type: Object
|   - containerResource:
|       container: app
|       name: cpu
|       target:
|         averageUtilization: 70
|         type: Utilization
|     type: ContainerResource
|   minReplicas: 1
|   scaleTargetRef:
|     apiVersion: apps/v1
|     kind: Deployment
|     name: web
| status:
|   currentMetrics: null
|   desiredReplicas: 0
$ kubectl patch hpa.v1.autoscaling rich -p '{"spec":{"targetCPUUtilizationPercentage":60}}'
| horizontalpodautoscaler.autoscaling/rich patched (no change)
! Warning: unknown field "spec.targetCPUUtilizationPercentage"
$ kubectl get hpa rich -o yaml --show-managed-fields
| apiVersion: autoscaling/v2
| kind: HorizontalPodAutoscaler
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: autoscaling/v2
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:spec:
|         f:behavior:
|           f:scaleDown:
|             f:stabilizationWindowSeconds: {}
|         f:maxReplicas: {}
|         f:metrics: {}
|         f:scaleTargetRef:
|           f:apiVersion: {}
|           f:kind: {}
|           f:name: {}
|     manager: kubectl
|     operation: Apply
|     time: "<time>"
|   name: rich
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   behavior:
|     scaleDown:
|       policies:
|       - periodSeconds: 15
|         type: Percent
|         value: 100
|       selectPolicy: Max
|       stabilizationWindowSeconds: 60
|     scaleUp:
|       policies:
|       - periodSeconds: 15
|         type: Pods
|         value: 4
|       - periodSeconds: 15
|         type: Percent
|         value: 100
|       selectPolicy: Max
|       stabilizationWindowSeconds: 0
|   maxReplicas: 5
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
|         averageValue: 1Gi
|         type: AverageValue
|     type: Resource
|   - pods:
|       metric:
|         name: rps
|       target:
|         averageValue: "10"
|         type: AverageValue
|     type: Pods
|   - external:
|       metric:
|         name: queue
|         selector:
|           matchLabels:
|             q: a
|       target:
|         type: Value
|         value: "3"
|     type: External
|   - object:
|       describedObject:
|         apiVersion: v1
|         kind: Service
|         name: web
|       metric:
|         name: hits
|       target:
|         type: Value
|         value: 1k
|     type: Object
|   - containerResource:
|       container: app
|       name: cpu
|       target:
|         averageUtilization: 70
|         type: Utilization
|     type: ContainerResource
|   minReplicas: 1
|   scaleTargetRef:
|     apiVersion: apps/v1
|     kind: Deployment
|     name: web
| status:
|   currentMetrics: null
|   desiredReplicas: 0
$ kubectl apply --server-side -f v2.yaml
| horizontalpodautoscaler.autoscaling/rich serverside-applied
$ cat > v1.yaml <<'EOF'
> apiVersion: autoscaling/v1
> kind: HorizontalPodAutoscaler
> metadata: {name: plain}
> spec:
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
>   maxReplicas: 5
> EOF
$ kubectl apply -f v1.yaml -o yaml --show-managed-fields
| apiVersion: autoscaling/v1
| kind: HorizontalPodAutoscaler
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"autoscaling/v1","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"plain","namespace":"default"},"spec":{"maxReplicas":5,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: autoscaling/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:annotations:
|           .: {}
|           f:kubectl.kubernetes.io/last-applied-configuration: {}
|       f:spec:
|         f:maxReplicas: {}
|         f:minReplicas: {}
|         f:scaleTargetRef: {}
|         f:targetCPUUtilizationPercentage: {}
|     manager: kubectl-client-side-apply
|     operation: Update
|     time: "<time>"
|   name: plain
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   maxReplicas: 5
|   minReplicas: 1
|   scaleTargetRef:
|     apiVersion: apps/v1
|     kind: Deployment
|     name: web
|   targetCPUUtilizationPercentage: 80
| status:
|   currentReplicas: 0
|   desiredReplicas: 0
$ kubectl apply -f v1.yaml
| horizontalpodautoscaler.autoscaling/plain unchanged
$ kubectl get hpa plain -o yaml
| apiVersion: autoscaling/v2
| kind: HorizontalPodAutoscaler
| metadata:
|   annotations:
|     kubectl.kubernetes.io/last-applied-configuration: |
|       {"apiVersion":"autoscaling/v1","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"plain","namespace":"default"},"spec":{"maxReplicas":5,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}}}
|   creationTimestamp: "<time>"
|   name: plain
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   maxReplicas: 5
|   metrics:
|   - resource:
|       name: cpu
|       target:
|         averageUtilization: 80
|         type: Utilization
|     type: Resource
|   minReplicas: 1
|   scaleTargetRef:
|     apiVersion: apps/v1
|     kind: Deployment
|     name: web
| status:
|   currentMetrics: null
|   desiredReplicas: 0
$ kubectl get hpa.v1.autoscaling
| NAME    REFERENCE        TARGETS                                                 MINPODS   MAXPODS   REPLICAS   AGE
| plain   Deployment/web   cpu: <unknown>/80%                                      1         5         0          <age>
| rich    Deployment/web   cpu: <unknown>/50%, memory: <unknown>/1Gi + 4 more...   1         5         0          <age>
$ kubectl patch hpa plain -p '{"spec":{"maxReplicas":9}}'
| horizontalpodautoscaler.autoscaling/plain patched
$ kubectl apply --server-side --field-manager=ci -f v1.yaml
! error: Apply failed with 1 conflict: conflict with "kubectl-patch" using autoscaling/v2: .spec.maxReplicas
! Please review the fields above--they currently have other managers. Here
! are the ways you can resolve this warning:
! * If you intend to manage all of these fields, please re-run the apply
!   command with the `--force-conflicts` flag.
! * If you do not intend to manage all of the fields, please edit your
!   manifest to remove references to the fields that should keep their
!   current managers.
! * You may co-own fields by updating your manifest to match the existing
!   value; in this case, you'll become the manager if the other manager(s)
!   stop managing the field (remove it from their configuration).
! See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
? 1
$ sed 's/maxReplicas: 5/maxReplicas: 0/' v1.yaml | kubectl replace -f -
! The HorizontalPodAutoscaler "plain" is invalid: 
! * spec.maxReplicas: Invalid value: 0: must be greater than 0
! * spec.maxReplicas: Invalid value: 0: must be greater than or equal to `minReplicas`
? 1
