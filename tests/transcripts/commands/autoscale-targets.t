# Amounts and percentages as targets, and what a refusal looks like.
$ kubectl create deploy web --image=nginx && kubectl create cm a
| deployment.apps/web created
| configmap/a created
$ kubectl autoscale deploy web
! error: required flag(s) "max" not set
? 1
$ kubectl autoscale deploy web --max=0
! error: --max=MAXPODS is required and must be at least 1, max: 0
? 1
$ kubectl autoscale cm a --max=1
! error: cannot autoscale a ConfigMap: could not find scale subresource for /v1, Resource=configmaps in discovery information
? 1
$ kubectl autoscale deploy web --max=2 --cpu=0.5 --memory=50% --name=h -n default --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"name":"h"},"spec":{"maxReplicas":2,"metrics":[{"resource":{"name":"cpu","target":{"averageValue":"500u","type":"AverageValue"}},"type":"Resource"},{"resource":{"name":"memory","target":{"averageUtilization":50,"type":"Utilization"}},"type":"Resource"}],"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}},"status":{"currentMetrics":null,"desiredReplicas":0}}
$ kubectl autoscale deploy web --max=2 --cpu=500 --memory=500 --dry-run=client -o json
| {
|     "kind": "HorizontalPodAutoscaler",
|     "apiVersion": "autoscaling/v2",
|     "metadata": {
|         "name": "web"
|     },
|     "spec": {
|         "scaleTargetRef": {
|             "kind": "Deployment",
|             "name": "web",
|             "apiVersion": "apps/v1"
|         },
|         "maxReplicas": 2,
|         "metrics": [
|             {
|                 "type": "Resource",
|                 "resource": {
|                     "name": "cpu",
|                     "target": {
|                         "type": "AverageValue",
|                         "averageValue": "500m"
|                     }
|                 }
|             },
|             {
|                 "type": "Resource",
|                 "resource": {
|                     "name": "memory",
|                     "target": {
|                         "type": "AverageValue",
|                         "averageValue": "500Mi"
|                     }
|                 }
|             }
|         ]
|     },
|     "status": {
|         "desiredReplicas": 0,
|         "currentMetrics": null
|     }
| }
$ kubectl autoscale deploy web --max=2 --cpu=x
! error: invalid resource cpu value: x
? 1
$ kubectl autoscale deploy web --max=2 --cpu=x%
! error: invalid percentage value: x
? 1
$ kubectl autoscale deploy web --max=2 --cpu=0% --dry-run=client -o jsonpath='{@}{"\n"}'
| {"apiVersion":"autoscaling/v2","kind":"HorizontalPodAutoscaler","metadata":{"name":"web"},"spec":{"maxReplicas":2,"metrics":[{"resource":{"name":"cpu","target":{"averageUtilization":0,"type":"Utilization"}},"type":"Resource"}],"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"}},"status":{"currentMetrics":null,"desiredReplicas":0}}
$ kubectl autoscale deploy web --max=2 --cpu=1% --cpu-percent=1
! Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
! error: --cpu-percent and --cpu are mutually exclusive
? 1
$ kubectl autoscale deploy web --max=2 --cpu=5% --save-config -o jsonpath='{.metadata.annotations}'
| {"kubectl.kubernetes.io/last-applied-configuration":"{\"kind\":\"HorizontalPodAutoscaler\",\"apiVersion\":\"autoscaling/v2\",\"metadata\":{\"name\":\"web\"},\"spec\":{\"scaleTargetRef\":{\"kind\":\"Deployment\",\"name\":\"web\",\"apiVersion\":\"apps/v1\"},\"maxReplicas\":2,\"metrics\":[{\"type\":\"Resource\",\"resource\":{\"name\":\"cpu\",\"target\":{\"type\":\"Utilization\",\"averageUtilization\":5}}}]},\"status\":{\"desiredReplicas\":0,\"currentMetrics\":null}}\n"}
\ no newline
$ kubectl autoscale deploy web --max=2 --cpu=5%
! Error from server (AlreadyExists): horizontalpodautoscalers.autoscaling "web" already exists
? 1
$ kubectl autoscale deploy web --max=2 --cpu-percent=5
! Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
! error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: empty input
? 1
$ kubectl autoscale deploy web --max=2 --cpu=5m
! error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: %!w(<nil>)
? 1
$ kubectl autoscale deploy web --max=2 --cpu=5% --memory=5%
! error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: %!w(<nil>)
? 1
$ kubectl autoscale deploy web --max=2 --cpu-percent=5 --memory=5%
! Flag --cpu-percent has been deprecated, Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).
! error: failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: empty input
? 1
