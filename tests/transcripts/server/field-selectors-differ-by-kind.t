# Each kind offers its own few fields to select on.
$ kubectl run one --image=app --restart=Never
| pod/one created
$ kubectl run two --image=app
| pod/two created
$ kubectl get pods -o name --field-selector spec.restartPolicy=Never,status.phase!=Running,spec.hostNetwork==false
| pod/one
$ kubectl get services -o name --field-selector spec.type=ClusterIP
| service/kubernetes
$ kubectl get namespaces -o name --field-selector status.phase=Active,metadata.name!=default
| namespace/kube-node-lease
| namespace/kube-public
| namespace/kube-system
$ kubectl get namespaces --field-selector metadata.namespace=a
! Error from server (BadRequest): Unable to find "/v1, Resource=namespaces" that match label selector "", field selector "metadata.namespace=a": field label not supported: metadata.namespace
? 1
$ kubectl get deployments --field-selector spec.replicas=1
! Error from server (BadRequest): Unable to find "apps/v1, Resource=deployments" that match label selector "", field selector "spec.replicas=1": "spec.replicas" is not a known field selector: only "metadata.name", "metadata.namespace"
? 1
$ kubectl get replicasets --field-selector status.replicas=1
! Error from server (BadRequest): Unable to find "apps/v1, Resource=replicasets" that match label selector "", field selector "status.replicas=1": "status.replicas" is not a known field selector: only "metadata.name", "metadata.namespace"
? 1
$ kubectl get statefulsets --field-selector a=b
! Error from server (BadRequest): Unable to find "apps/v1, Resource=statefulsets" that match label selector "", field selector "a=b": "a" is not a known field selector: only "metadata.name", "metadata.namespace"
? 1
$ kubectl get jobs --field-selector a=b
! Error from server (BadRequest): Unable to find "batch/v1, Resource=jobs" that match label selector "", field selector "a=b": field label "a" not supported for Job
? 1
$ kubectl get cronjobs --field-selector a=b
! Error from server (BadRequest): Unable to find "batch/v1, Resource=cronjobs" that match label selector "", field selector "a=b": "a" is not a known field selector: only "metadata.name", "metadata.namespace"
? 1
$ kubectl get secrets --field-selector a=b
! Error from server (BadRequest): Unable to find "/v1, Resource=secrets" that match label selector "", field selector "a=b": field label not supported: a
? 1
$ kubectl get pvc --field-selector a=b
! Error from server (BadRequest): Unable to find "/v1, Resource=persistentvolumeclaims" that match label selector "", field selector "a=b": "a" is not a known field selector: only "metadata.name", "metadata.namespace"
? 1
$ kubectl get pods --field-selector nonsense
! Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "nonsense": invalid selector: 'nonsense'; can't understand 'nonsense'
? 1
$ kubectl get pods -l 'a in (b'
! Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "a in (b", field selector "": unable to parse requirement: found '', expected: ',' or ')'
? 1
$ kubectl get pods -l 'run in (one, three),!tier' -o name
| pod/one
$ kubectl get pods -l 'a>b'
! Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "a>b", field selector "": unable to parse requirement: values[0]: Invalid value: "b": for 'Gt', 'Lt' operators, the value must be an integer
? 1
