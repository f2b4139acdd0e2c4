# scale patches blindly, or reads and checks first when it is given a precondition.
$ kubectl create deployment web --image=nginx && kubectl create configmap flat
| deployment.apps/web created
| configmap/flat created
$ kubectl scale deploy web
! error: required flag(s) "replicas" not set
? 1
$ kubectl scale deploy web --replicas=-1
! error: The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0
? 1
$ kubectl scale deploy web --replicas=2 --current-replicas=-2
! error: The --current-replicas must specify an integer of -1 or greater
? 1
$ kubectl scale deploy web --replicas=2 --current-replicas=9
! error: Expected replicas to be 9, was 1
? 1
$ kubectl scale deploy web --replicas=0 --current-replicas=1
| deployment.apps/web scaled
$ kubectl scale deploy web --replicas=3 --current-replicas=0 --dry-run=server
| deployment.apps/web scaled (server dry run)
$ kubectl scale deploy web --replicas=4 -o jsonpath='{.spec.replicas}{"\n"}'
| 0
$ kubectl scale deploy web web --replicas=1 --resource-version=1
! error: cannot use --resource-version with multiple resources
? 1
$ kubectl scale deploy absent --replicas=1
! error: no objects passed to scale deployments.apps "absent" not found
? 1
$ kubectl scale deploy web absent --replicas=5
| deployment.apps/web scaled
! Error from server (NotFound): deployments.apps "absent" not found
? 1
$ kubectl scale deploy -l no=match --replicas=1
! error: no objects passed to scale
? 1
$ kubectl scale cm flat --replicas=1
! Error from server (NotFound): the server could not find the requested resource
? 1
$ kubectl scale cm flat --replicas=1 --current-replicas=1
! Error from server (NotFound): the server could not find the requested resource
? 1
$ kubectl scale deploy --all --replicas=6 --timeout=1s
! error: timed out waiting for "web" to be synced
? 1
$ kubectl scale deploy/web --replicas=7 --record
| deployment.apps/web scaled
! Flag --record has been deprecated, --record will be removed in the future
$ kubectl get deploy web -o yaml --show-managed-fields | grep -E 'manager|subresource|replicas|change-cause'
|     kubernetes.io/change-cause: kubectl scale deploy/web --replicas=7 --record=true
|     manager: kubectl-create
|           f:kubernetes.io/change-cause: {}
|     manager: kubectl
|   replicas: 7
