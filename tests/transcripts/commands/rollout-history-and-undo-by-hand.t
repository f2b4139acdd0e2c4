# history and undo read the ReplicaSets that a Deployment owns, here made by hand.
$ kubectl create deploy web --image=nginx:2
| deployment.apps/web created
$ kubectl annotate deploy web note=new
| deployment.apps/web annotated
$ echo '{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-N, labels: {app: web}, annotations: {deployment.kubernetes.io/revision: "N", kubernetes.io/change-cause: step N}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true, uid: OWNER}]}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web, pod-template-hash: hN}}, spec: {containers: [{name: nginx, image: "nginx:N"}]}}}}' > rs.yaml
$ sed -i "s/OWNER/$(kubectl get deploy web -o jsonpath='{.metadata.uid}')/" rs.yaml
$ sed s/N/1/g rs.yaml | kubectl create -f - && sed s/N/2/g rs.yaml | kubectl create -f -
| replicaset.apps/web-1 created
| replicaset.apps/web-2 created
$ kubectl rollout history deploy/web
| deployment.apps/web 
| REVISION  CHANGE-CAUSE
| 1         step 1
| 2         step 2
|
$ kubectl rollout history deploy/web --revision=1
| deployment.apps/web with revision #1
| Pod Template:
|   Labels:	app=web
| 	pod-template-hash=h1
|   Annotations:	kubernetes.io/change-cause: step 1
|   Containers:
|    nginx:
|     Image:	nginx:1
|     Port:	<none>
|     Host Port:	<none>
|     Environment:	<none>
|     Mounts:	<none>
|   Volumes:	<none>
|   Node-Selectors:	<none>
|   Tolerations:	<none>
|
$ kubectl rollout history deploy/web --revision=5
! error: unable to find the specified revision
? 1
$ kubectl rollout history deploy/web -o name
| replicaset.apps/web-1
| replicaset.apps/web-2
$ kubectl rollout undo deploy/web --to-revision=2
| deployment.apps/web skipped rollback (current template already matches revision 2)
$ kubectl rollout undo deploy/web --dry-run=client
| deployment.apps/web Pod Template:
|   Labels:	app=web
| 	pod-template-hash=h1
|   Containers:
|    nginx:
|     Image:	nginx:1
|     Port:	<none>
|     Host Port:	<none>
|     Environment:	<none>
|     Mounts:	<none>
|   Volumes:	<none>
|   Node-Selectors:	<none>
|   Tolerations:	<none>
|  (dry run)
$ kubectl rollout undo deploy/web --dry-run=server
| deployment.apps/web rolled back (server dry run)
$ kubectl describe deploy web | tail -3
| OldReplicaSets:    web-1 (0/1 replicas created)
| NewReplicaSet:     web-2 (0/1 replicas created)
| Events:            <none>
$ kubectl rollout undo deploy/web
| deployment.apps/web rolled back
$ kubectl get deploy web -o jsonpath='{.metadata.annotations} {..image} {.metadata.managedFields[*].manager}'
| {"kubernetes.io/change-cause":"step 1"} nginx:1 kubectl-create kubectl-annotate kubectl
\ no newline
$ kubectl rollout pause deploy/web && kubectl rollout undo deploy/web
| deployment.apps/web paused
! error: you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again
? 1
