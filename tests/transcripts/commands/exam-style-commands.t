# Commands as people type them when in a hurry.
$ kubectl create ns dev && kubectl -n dev create deploy web --image=nginx:1.27 -r 2 --port 80
| namespace/dev created
| deployment.apps/web created
$ kubectl -ndev expose deploy/web --port 80 --type NodePort --name=front -oname
| service/front
$ kubectl get all -n dev -l app=web -oname
| service/front
| deployment.apps/web
$ kubectl get po,deploy -A -o=custom-columns=NS:.metadata.namespace,NAME:.metadata.name,IMG:..image
| NS    NAME   IMG
| dev   web    nginx:1.27
$ kubectl run tmp --image=busybox --restart=Never $do --command -- sh -c 'sleep 1' > pod.yaml && kubectl apply -f pod.yaml
| pod/tmp created
$ kubectl get -f pod.yaml -o name
| pod/tmp
$ kubectl label -f pod.yaml tier=x && kubectl annotate -f pod.yaml a=b && kubectl get -f pod.yaml --show-labels
| pod/tmp labeled
| pod/tmp annotated
| NAME   READY   STATUS    RESTARTS   AGE   LABELS
| tmp    0/1     Pending   0          <age>   run=tmp,tier=x
$ kubectl describe -f pod.yaml | grep -A3 Command
|     Command:
|       sh
|       -c
|       sleep 1
$ kubectl set image -n dev deploy web nginx=nginx:1.28 --record
| deployment.apps/web image updated
! Flag --record has been deprecated, --record will be removed in the future
$ kubectl -n dev set resources deploy web -c=nginx --limits=cpu=200m,memory=512Mi --dry-run=server -o name
| deployment.apps/web
$ kubectl -n dev set env deploy web --all A=1
| deployment.apps/web env updated
$ kubectl -n dev rollout restart deploy
| deployment.apps/web restarted
$ kubectl -n dev rollout restart deploy/web --dry-run=client
! error: unknown flag: --dry-run
! See 'kubectl rollout restart --help' for usage.
? 1
$ kubectl -n dev rollout resume deploy -l nope
! No resources found in dev namespace.
$ kubectl -n dev rollout history deploy -l nope
$ kubectl -n dev rollout undo deploy -l nope
$ kubectl -n dev autoscale deploy/web --min 1 --max 3 --cpu 80% --dry-run=server
| horizontalpodautoscaler.autoscaling/web autoscaled (server dry run)
$ kubectl get deploy web -n dev -o jsonpath='{.metadata.annotations}'
| {"kubernetes.io/change-cause":"kubectl set image deploy web nginx=nginx:1.28 --namespace=dev --record=true"}
\ no newline
$ kubectl get pods tmp -o wide --no-headers -L run | wc -l
| 1
$ kubectl get deploy/web svc/front -n dev -o jsonpath='{.items[*].kind}'
| Deployment Service
\ no newline
$ kubectl get pod tmp tmp -o name
| pod/tmp
| pod/tmp
$ kubectl get deploy web --namespace=
! Error from server (NotFound): deployments.apps "web" not found
? 1
$ kubectl get ''
! error: the server doesn't have a resource type ""
? 1
$ kubectl get pod/
! error: arguments in resource/name form must have a single resource and name
? 1
$ kubectl get all web -n dev
! error: you must specify only one resource
? 1
$ kubectl get all,cm -n dev -o name
| service/front
| deployment.apps/web
$ kubectl describe pod tm nope
! Error from server (NotFound): pods "tm" not found
! Error from server (NotFound): pods "nope" not found
? 1
$ kubectl expose deploy web front -n dev --port=1 --dry-run=client
| service/web exposed (dry run)
! Error from server (NotFound): deployments.apps "front" not found
? 1
$ kubectl expose deploy -n dev --port=1
! error: resource(s) were provided, but no name was specified
? 1
$ kubectl create cm a b
! error: exactly one NAME is required, got 2
! See 'kubectl create configmap -h' for help and examples
? 1
$ kubectl create secret generic s --from-literal a=b --dry-run=client -oyaml -n dev
| apiVersion: v1
| data:
|   a: Yg==
| kind: Secret
| metadata:
|   name: s
|   namespace: dev
$ kubectl create sa x --validate=maybe
! error: invalid - validate option "maybe"; must be one of: strict (or true), warn, ignore (or false)
? 1
$ kubectl create job j --image=a --dry-run=client -o name -- a
| job.batch/j
$ kubectl run '' --image=a
! error: Parameter: name is required
? 1
$ kubectl create deploy '' --image=a
! error: failed to create deployment: Deployment.apps "" is invalid: metadata.name: Required value: name or generateName is required
? 1
$ kubectl create deploy a --image=
! error: failed to create deployment: Deployment.apps "a" is invalid: spec.template.spec.containers: Required value
? 1
$ kubectl create cm ''
! error: name must be specified
? 1
$ kubectl create ns ''
! error: name must be specified
? 1
