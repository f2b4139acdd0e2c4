# An autoscaler can be applied as autoscaling/v1 or v2, and last-applied keeps the version that was used.
$ echo '{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 5, targetCPUUtilizationPercentage: 50, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}' > v1.yaml
$ sed -e 's,autoscaling/v1,autoscaling/v2,' -e 's/targetCPUUtilizationPercentage: 50/minReplicas: 2/' v1.yaml > v2.yaml
$ kubectl apply -f v1.yaml
| horizontalpodautoscaler.autoscaling/web created
$ kubectl diff -f v2.yaml
| diff -u -N /tmp/LIVE-<n>/autoscaling.v2.HorizontalPodAutoscaler.default.web /tmp/MERGED-<n>/autoscaling.v2.HorizontalPodAutoscaler.default.web
| --- /tmp/LIVE-<n>/autoscaling.v2.HorizontalPodAutoscaler.default.web
| +++ /tmp/MERGED-<n>/autoscaling.v2.HorizontalPodAutoscaler.default.web
| @@ -18,7 +18,7 @@
|          averageUtilization: 50
|          type: Utilization
|      type: Resource
| -  minReplicas: 1
| +  minReplicas: 2
|    scaleTargetRef:
|      apiVersion: apps/v1
|      kind: Deployment
? 1
$ kubectl apply -f v2.yaml
| horizontalpodautoscaler.autoscaling/web configured
$ kubectl patch hpa.v1.autoscaling web -p '{}' -o jsonpath='{.apiVersion}{"\n"}'
| autoscaling/v2
$ kubectl patch horizontalpodautoscalers.v1.autoscaling web -p '{}' -o jsonpath='{.apiVersion}{"\n"}'
| autoscaling/v1
$ kubectl patch horizontalpodautoscalers.v3.autoscaling web -p '{}'
! error: the server doesn't have a resource type "horizontalpodautoscalers"
? 1
$ kubectl apply -f v1.yaml --server-side
| horizontalpodautoscaler.autoscaling/web serverside-applied
$ kubectl get hpa web -o jsonpath='{range .metadata.managedFields[*]}{.manager} {.operation} {.apiVersion}{"\n"}{end}'
| kubectl Apply autoscaling/v1
| kubectl-last-applied Apply autoscaling/v1
