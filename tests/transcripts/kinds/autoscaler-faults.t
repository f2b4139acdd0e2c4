# Metrics, targets and behaviour of a HorizontalPodAutoscaler.
$ k create -f - <<'EOF'
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: a}
> spec:
>   maxReplicas: 1
>   scaleTargetRef: {kind: "", name: a/b}
>   metrics:
>   - {type: x, pods: {metric: {name: ""}, target: {type: ""}}}
>   - {type: Resource, object: {describedObject: {}, target: {type: x}}}
>   - {type: Resource, resource: {name: "", target: {type: Utilization, averageUtilization: 0, averageValue: 0}}}
>   - {type: External, external: {metric: {name: a}, target: {type: Value, value: 1, averageValue: 1}}}
>   behavior: {scaleUp: {stabilizationWindowSeconds: -1, selectPolicy: x, policies: [{type: x, value: 0, periodSeconds: 4000}]}}
> EOF
! The HorizontalPodAutoscaler "a" is invalid: 
! * spec.scaleTargetRef.kind: Required value
! * spec.scaleTargetRef.name: Invalid value: "a/b": may not contain '/'
! * spec.scaleTargetRef.apiVersion: Invalid value: "": apiVersion must specify API group
! * spec.metrics[0].type: Unsupported value: "x": supported values: "ContainerResource", "External", "Object", "Pods", "Resource"
! * spec.metrics[0].pods.metric.name: Required value: must specify a metric name
! * spec.metrics[0].pods.target.type: Required value: must specify a metric target type
! * spec.metrics[0].pods.target.type: Invalid value: "": must be either Utilization, Value, or AverageValue
! * spec.metrics[0].pods.target.averageValue: Required value: must specify a positive target averageValue
! * spec.metrics[1].object.describedObject.kind: Required value
! * spec.metrics[1].object.describedObject.name: Required value
! * spec.metrics[1].object.metric.name: Required value: must specify a metric name
! * spec.metrics[1].object.target.type: Invalid value: "x": must be either Utilization, Value, or AverageValue
! * spec.metrics[1].object.target.averageValue: Required value: must set either a target value or averageValue
! * spec.metrics[1].resource: Required value: must populate information for the given metric source
! * spec.metrics[2].resource.name: Required value: must specify a resource name
! * spec.metrics[2].resource.target.averageValue: Invalid value: "0": must be positive
! * spec.metrics[2].resource.target.averageUtilization: Invalid value: 0: must be greater than 0
! * spec.metrics[2].resource.target.averageValue: Forbidden: may not set both a target raw value and a target utilization
! * spec.metrics[3].external.target.value: Forbidden: may not set both a target value for metric and a per-pod target
! * spec.behavior.scaleUp.stabilizationWindowSeconds: Invalid value: -1: must be greater than or equal to zero
! * spec.behavior.scaleUp.selectPolicy: Unsupported value: "x": supported values: "Disabled", "Max", "Min"
! * spec.behavior.scaleUp.policies[0].type: Unsupported value: "x": supported values: "Percent", "Pods"
! * spec.behavior.scaleUp.policies[0].value: Invalid value: 0: must be greater than zero
! * spec.behavior.scaleUp.policies[0].periodSeconds: Invalid value: 4000: must be less than or equal to 1800
? 1
$ k create -o jsonpath='{.spec.behavior}' -f - <<'EOF'
> apiVersion: autoscaling/v2
> kind: HorizontalPodAutoscaler
> metadata: {name: a}
> spec:
>   maxReplicas: 1
>   scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
>   metrics:
>   - {type: External, external: {metric: {name: a}, target: {type: AverageValue, averageValue: 0.5}}}
>   - {type: Resource, resource: {name: memory, target: {type: AverageValue, averageValue: 1Gi}}}
>   - {type: Pods, pods: {metric: {name: a}, target: {type: AverageValue, averageValue: 1}}}
>   behavior: {scaleDown: {stabilizationWindowSeconds: 5, tolerance: 0.2}}
> EOF
| {"scaleDown":{"policies":[{"periodSeconds":15,"type":"Percent","value":100}],"selectPolicy":"Max","stabilizationWindowSeconds":5},"scaleUp":{"policies":[{"periodSeconds":15,"type":"Pods","value":4},{"periodSeconds":15,"type":"Percent","value":100}],"selectPolicy":"Max","stabilizationWindowSeconds":0}}
\ no newline
$ k get hpa
| NAME   REFERENCE      TARGETS                                                   MINPODS   MAXPODS   REPLICAS   AGE
| a      Deployment/a   <unknown>/500m (avg), memory: <unknown>/1Gi + 1 more...   1         1         0          <age>
