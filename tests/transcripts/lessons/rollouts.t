# The commands of the lesson "What starts a rollout".
# controllers: on
# The walk.
$ mkdir 1 && cd 1
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: nginx
>         image: nginx:1.27
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sleep 3
$ cat > counters.sh <<'EOF'
> sleep 2
> kubectl get deployment web -o jsonpath="$1: generation {.metadata.generation}, "
> kubectl get deployment web -o jsonpath='revision {.metadata.annotations.deployment\.kubernetes\.io/revision}{"\n"}'
> EOF
$ sh counters.sh start
| start: generation 1, revision 1
$ kubectl label deployment web team=shop && sh counters.sh label > log.txt
| deployment.apps/web labeled
$ kubectl annotate deployment web note=hello && sh counters.sh annotate >> log.txt
| deployment.apps/web annotated
$ kubectl scale deployment web --replicas=3 && sh counters.sh scale >> log.txt
| deployment.apps/web scaled
$ kubectl set image deployment/web nginx=nginx:1.28 && sh counters.sh image >> log.txt
| deployment.apps/web image updated
$ cat log.txt
| label: generation 1, revision 1
| annotate: generation 2, revision 1
| scale: generation 3, revision 1
| image: generation 4, revision 2
$ for object in $(kubectl get hpa,deployments,configmaps,pods -o name); do
>   kubectl patch $object --type=merge -p '{"metadata":{"finalizers":null}}'; kubectl delete $object --wait=false
> done > /dev/null 2>&1; cd ..; sleep 1
# Change it without a rollout: a solution.
$ mkdir 2 && cd 2
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: nginx
>         image: nginx:1.27
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sleep 3
$ sed -i -e 's/^  name: web/&\n  annotations: {ticket: OPS-42}/' -e 's/replicas: 2/replicas: 3/' web.yaml
$ kubectl apply -f web.yaml
| deployment.apps/web configured
# The goal ticket.
$ kubectl get deployment web -o jsonpath='{.metadata.annotations.ticket}'
| OPS-42
\ no newline
# The goal scaled.
$ kubectl get deployment web -o jsonpath='{.spec.replicas}'
| 3
\ no newline
# The goal no-rollout.
$ sleep 2
$ kubectl get replicasets -o jsonpath='{.items[*].metadata.annotations.deployment\.kubernetes\.io/revision}'
| 1
\ no newline
# The goal same-object.
$ kubectl get deployment web -o jsonpath='{.metadata.uid}'
| <uid>
\ no newline
$ for object in $(kubectl get hpa,deployments,configmaps,pods -o name); do
>   kubectl patch $object --type=merge -p '{"metadata":{"finalizers":null}}'; kubectl delete $object --wait=false
> done > /dev/null 2>&1; cd ..; sleep 1
# Change it without a rollout: a solution.
$ mkdir 3 && cd 3
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: nginx
>         image: nginx:1.27
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sleep 3
$ kubectl annotate deployment web ticket=OPS-42
| deployment.apps/web annotated
$ kubectl scale deployment web --replicas=3
| deployment.apps/web scaled
# The goal ticket.
$ kubectl get deployment web -o jsonpath='{.metadata.annotations.ticket}'
| OPS-42
\ no newline
# The goal scaled.
$ kubectl get deployment web -o jsonpath='{.spec.replicas}'
| 3
\ no newline
# The goal no-rollout.
$ sleep 2
$ kubectl get replicasets -o jsonpath='{.items[*].metadata.annotations.deployment\.kubernetes\.io/revision}'
| 1
\ no newline
# The goal same-object.
$ kubectl get deployment web -o jsonpath='{.metadata.uid}'
| <uid>
\ no newline
$ for object in $(kubectl get hpa,deployments,configmaps,pods -o name); do
>   kubectl patch $object --type=merge -p '{"metadata":{"finalizers":null}}'; kubectl delete $object --wait=false
> done > /dev/null 2>&1; cd ..; sleep 1
# Change it without a rollout: a wrong solution.
$ mkdir 4 && cd 4
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: nginx
>         image: nginx:1.27
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sleep 3
$ sed -i -e 's/^  name: web/&\n  annotations: {ticket: OPS-42}/' -e 's/replicas: 2/replicas: 3/' web.yaml
$ kubectl replace --force -f web.yaml
| deployment.apps "web" deleted from default namespace
| deployment.apps/web replaced
# The goal same-object.
$ kubectl get deployment web -o jsonpath='{.metadata.uid}'
| <uid>
\ no newline
$ for object in $(kubectl get hpa,deployments,configmaps,pods -o name); do
>   kubectl patch $object --type=merge -p '{"metadata":{"finalizers":null}}'; kubectl delete $object --wait=false
> done > /dev/null 2>&1; cd ..; sleep 1
# Change it without a rollout: a wrong solution.
$ mkdir 5 && cd 5
$ cat > web.yaml <<'EOF'
> apiVersion: apps/v1
> kind: Deployment
> metadata:
>   name: web
> spec:
>   replicas: 2
>   selector:
>     matchLabels: {app: web}
>   template:
>     metadata:
>       labels: {app: web}
>     spec:
>       containers:
>       - name: nginx
>         image: nginx:1.27
> EOF
$ kubectl apply -f web.yaml
| deployment.apps/web created
$ sleep 3
$ kubectl patch deployment web -p '{"spec":{"replicas":3,"template":{"metadata":{"annotations":{"ticket":"OPS-42"}}}}}'
| deployment.apps/web patched
# The goal no-rollout.
$ sleep 2
$ kubectl get replicasets -o jsonpath='{.items[*].metadata.annotations.deployment\.kubernetes\.io/revision}'
| 1 2
\ no newline
