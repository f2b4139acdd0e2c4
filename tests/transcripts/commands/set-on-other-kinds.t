# Init containers, CronJobs, local files, accounts, selectors, and kinds that have no template.
$ echo '{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {initContainers: [{name: i, image: a}], containers: [{name: a, image: a}]}}' > pod.yaml
$ kubectl create -f pod.yaml && kubectl create deploy web --image=nginx && kubectl create cj tick --image=a --schedule=@daily && kubectl create cm a && kubectl create svc clusterip e --tcp=1
| pod/p created
| deployment.apps/web created
| cronjob.batch/tick created
| configmap/a created
| service/e created
$ kubectl set image -f pod.yaml --local '*=b' -o yaml
| apiVersion: v1
| kind: Pod
| metadata:
|   name: p
| spec:
|   containers:
|   - image: b
|     name: a
|     resources: {}
|   initContainers:
|   - image: b
|     name: i
|     resources: {}
| status: {}
$ kubectl set image -f pod.yaml i=c
| pod/p image updated
$ kubectl set env -f pod.yaml --local A=1 -o json
| {
|     "kind": "Pod",
|     "apiVersion": "v1",
|     "metadata": {
|         "name": "p"
|     },
|     "spec": {
|         "initContainers": [
|             {
|                 "name": "i",
|                 "image": "a",
|                 "env": [
|                     {
|                         "name": "A",
|                         "value": "1"
|                     }
|                 ],
|                 "resources": {}
|             }
|         ],
|         "containers": [
|             {
|                 "name": "a",
|                 "image": "a",
|                 "env": [
|                     {
|                         "name": "A",
|                         "value": "1"
|                     }
|                 ],
|                 "resources": {}
|             }
|         ]
|     },
|     "status": {}
| }
$ kubectl set resources -f pod.yaml --local --limits=cpu=0.5 -o yaml
| apiVersion: v1
| kind: Pod
| metadata:
|   name: p
| spec:
|   containers:
|   - image: a
|     name: a
|     resources:
|       limits:
|         cpu: 500m
|   initContainers:
|   - image: a
|     name: i
|     resources:
|       limits:
|         cpu: 500m
| status: {}
$ kubectl set image cj/tick tick=b -o jsonpath='{..image}'
| b
\ no newline
$ kubectl set image deploy,cj --all '*=c'
| deployment.apps/web image updated
| cronjob.batch/tick image updated
$ kubectl set image deploy/web '*=c' nginx=d
! error: all containers are already specified by *, but saw more than one container_name=container_image pairs
? 1
$ kubectl set image deploy/web
! error: at least one image update is required
? 1
$ kubectl set image deploy/web nginx-
! error: invalid image format: nginx-
? 1
$ kubectl set image cm/a deploy/web nginx=e
| deployment.apps/web image updated
! error: configmaps/a the object is not a pod or does not have a pod template: *v1.ConfigMap
? 1
$ kubectl set image deploy/web deploy/nope nginx=f
! Error from server (NotFound): deployments.apps "nope" not found
? 1
$ kubectl set resources deploy/web
! error: you must specify an update to requests or limits (in the form of --requests/--limits)
? 1
$ kubectl set resources deploy/web --limits=cpu
! error: Invalid argument syntax cpu, expected <resource>=<value>
? 1
$ kubectl set sa
! error: serviceaccount is required
? 1
$ kubectl set sa deploy/web x && kubectl set sa deploy/web x && kubectl set sa deploy/web y -o jsonpath='{..serviceAccount} {..serviceAccountName}'
| deployment.apps/web serviceaccount updated
| deployment.apps/web serviceaccount updated
| y y
\ no newline
$ kubectl set selector svc e b=c -o jsonpath='{.spec.selector} {.metadata.managedFields[*].manager}'
| {"b":"c"} kubectl-create kubectl-set
\ no newline
$ kubectl set selector svc e 'a in (c)'
! error: match expression [{a In [c]}] not supported on this object
? 1
$ kubectl set selector deploy web a=c
! error: setting a selector is only supported for Services
? 1
$ kubectl set selector svc e a=d --resource-version=1
! Error from server (Conflict): Operation cannot be fulfilled on services "e": the object has been modified; please apply your changes to the latest version and try again
? 1
$ kubectl annotate deploy web kubernetes.io/change-cause=first && kubectl set image deploy/web nginx=g && kubectl set env deploy/web A=1 && kubectl get deploy web -o jsonpath='{.metadata.annotations}'
| deployment.apps/web annotated
| deployment.apps/web image updated
| deployment.apps/web env updated
| {"kubernetes.io/change-cause":"first"}
\ no newline
