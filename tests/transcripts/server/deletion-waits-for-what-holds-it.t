# Finalizers, a node's grace period and a namespace's contents each keep a deleted object in place.
$ kubectl create deployment web --image=app
| deployment.apps/web created
$ kubectl delete deployment web --cascade=orphan --wait=false
| deployment.apps "web" deleted from default namespace
$ kubectl get deployment web -o jsonpath='{.metadata.finalizers} {.metadata.generation} {.metadata.deletionGracePeriodSeconds}{"\n"}'
| ["orphan"] 2 0
$ kubectl delete deployment web --cascade=foreground --wait=false
| deployment.apps "web" deleted from default namespace
$ kubectl get deployment web -o jsonpath='{.metadata.finalizers} {.metadata.generation}{"\n"}'
| ["foregroundDeletion"] 2
$ kubectl delete deployment web --wait=false
| deployment.apps "web" deleted from default namespace
$ kubectl get deployments
! No resources found in default namespace.
$ printf 'apiVersion: v1\nkind: Pod\nmetadata: {name: placed}\nspec: {nodeName: one, containers: [{name: a, image: a}]}\n' | kubectl create -f -
| pod/placed created
$ kubectl delete pod placed --wait=false
| pod "placed" deleted from default namespace
$ kubectl get pod placed -o jsonpath='{.metadata.deletionGracePeriodSeconds} {.metadata.generation}{"\n"}'
| 30 2
$ kubectl delete pod placed --grace-period=15 --wait=false
| pod "placed" deleted from default namespace
$ kubectl get pod placed -o jsonpath='{.metadata.deletionGracePeriodSeconds} {.metadata.generation}{"\n"}'
| 15 2
$ kubectl delete pod placed --force --grace-period=0
| pod "placed" force deleted from default namespace
! Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
$ kubectl create namespace team
| namespace/team created
$ kubectl delete namespace team --wait=false
| namespace "team" deleted
$ kubectl get namespace team -o yaml --show-managed-fields
| apiVersion: v1
| kind: Namespace
| metadata:
|   creationTimestamp: "<time>"
|   deletionTimestamp: "<time>"
|   labels:
|     kubernetes.io/metadata.name: team
|   managedFields:
|   - apiVersion: v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:metadata:
|         f:labels:
|           .: {}
|           f:kubernetes.io/metadata.name: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   name: team
|   resourceVersion: "<rv>"
|   uid: <uid>
| spec:
|   finalizers:
|   - kubernetes
| status:
|   phase: Terminating
$ sleep 2
$ kubectl create configmap late -n team
! error: failed to create configmap: configmaps "late" is forbidden: unable to create new content in namespace team because it is being terminated
? 1
$ kubectl delete namespace team --wait=false
| namespace "team" deleted
$ kubectl create namespace team
! Error from server (AlreadyExists): object is being deleted: namespaces "team" already exists
? 1
$ kubectl delete priorityclass system-node-critical
! Error from server (Forbidden): priorityclasses.scheduling.k8s.io "system-node-critical" is forbidden: this is a system priority class and cannot be deleted
? 1
$ kubectl delete namespace kube-public
! Error from server (Forbidden): namespaces "kube-public" is forbidden: this namespace may not be deleted
? 1
