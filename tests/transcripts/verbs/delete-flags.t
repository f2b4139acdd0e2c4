# The flags of delete, and the combinations that it refuses.
$ kubectl create configmap a && kubectl create configmap b
| configmap/a created
| configmap/b created
$ kubectl delete cm a -o yaml
! error: unexpected -o output mode: yaml. We only support '-o name'
? 1
$ kubectl delete cm a --now --grace-period=3
! error: --now and --grace-period cannot be specified together
? 1
$ kubectl delete cm a --force --grace-period=3
! error: --force and --grace-period greater than 0 cannot be specified together
? 1
$ kubectl delete cm a --cascade=false --dry-run=client
| configmap "a" deleted from default namespace (dry run)
! warning: --cascade=false is deprecated (boolean value) and can be replaced with --cascade=orphan.
$ kubectl delete cm a --cascade=true --dry-run=server
| configmap "a" deleted from default namespace (server dry run)
! warning: --cascade=true is deprecated (boolean value) and can be replaced with --cascade=background.
$ kubectl delete cm a --force --dry-run=client
| configmap "a" force deleted from default namespace (dry run)
! Warning: Immediate deletion does not wait for confirmation that the running resource has been terminated. The resource may continue to run on the cluster indefinitely.
$ kubectl delete cm absent --dry-run=client
| configmap "absent" deleted from default namespace (dry run)
$ kubectl delete cm absent --dry-run=server
! Error from server (NotFound): configmaps "absent" not found
? 1
$ kubectl delete cm -l no=match
| No resources found
$ kubectl delete ns default -n other --dry-run=client
| namespace "default" deleted (dry run)
! Warning: deleting cluster-scoped resources, not scoped to the provided namespace
$ kubectl delete ns default
! Error from server (Forbidden): namespaces "default" is forbidden: this namespace may not be deleted
? 1
$ echo n | kubectl delete cm a b -i
| You are about to delete the following 2 resource(s):
| configmap/a
| configmap/b
| Do you want to continue? (y/N): deletion is cancelled
$ echo y | kubectl delete cm a -i
| You are about to delete the following 1 resource(s):
| configmap/a
| Do you want to continue? (y/N): configmap "a" deleted from default namespace
$ echo y | kubectl delete cm a -i --ignore-not-found
| You are about to delete the following 1 resource(s):
| configmap/a
| Do you want to continue? (y/N): 
\ no newline
$ kubectl delete cm absent b --now
| configmap "b" deleted from default namespace
! Error from server (NotFound): configmaps "absent" not found
? 1
$ kubectl get cm
! No resources found in default namespace.
