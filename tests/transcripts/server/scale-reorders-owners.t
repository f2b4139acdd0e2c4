# A write to scale stores the keys of fieldsV1 in another order, so that the next write is never a no-op.
$ cat > web.yaml <<'END'
> apiVersion: apps/v1
> kind: Deployment
> metadata: {name: web}
> spec:
>   replicas: 2
>   selector: {matchLabels: {app: web}}
>   template:
>     metadata: {labels: {app: web}}
>     spec:
>       containers:
>       - {name: web, image: "nginx:1", ports: [{containerPort: 80}, {containerPort: 443}]}
> END
$ kubectl create -f web.yaml
| deployment.apps/web created
$ kubectl scale deployment web --replicas=3
| deployment.apps/web scaled
$ kubectl patch deployment web --subresource=scale -p '{}'
| scale.autoscaling/web patched (no change)
$ kubectl patch deployment web -p '{}' --dry-run=server
| deployment.apps/web patched (no change)
$ kubectl patch deployment web -p '{}'
| deployment.apps/web patched
$ kubectl patch deployment web -p '{}'
| deployment.apps/web patched (no change)
$ kubectl patch deployment web --subresource=scale -p '{}'
| scale.autoscaling/web patched
$ kubectl patch deployment web --subresource=status -p '{}'
| deployment.apps/web patched
$ kubectl scale deployment web --replicas=3
| deployment.apps/web scaled
$ kubectl diff -f web.yaml --server-side --force-conflicts >/dev/null; echo $?
| 1
$ kubectl patch deployment web --type=json -p '[]'
| deployment.apps/web patched
$ sed -i 's/443/81/' web.yaml; kubectl replace -f web.yaml
| deployment.apps/web replaced
$ kubectl scale deployment web --replicas=4
| deployment.apps/web scaled
$ kubectl patch deployment web -p '{}'
| deployment.apps/web patched (no change)
$ sed -i 's/81/443/; s/  replicas: 2/  minReadySeconds: 0/' web.yaml; kubectl apply --server-side --field-manager=a --force-conflicts -f web.yaml
| deployment.apps/web serverside-applied
$ kubectl label deployment web tier=front --field-manager=b
| deployment.apps/web labeled
$ printf 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web, labels: {x: z}}\n' | kubectl apply --server-side --field-manager=c -f -
| deployment.apps/web serverside-applied
$ kubectl scale deployment web --replicas=5
| deployment.apps/web scaled
$ kubectl apply --server-side --field-manager=a -f web.yaml
| deployment.apps/web serverside-applied
$ kubectl get deployment web -o jsonpath='{.metadata.managedFields[*].manager}'
| c a kubectl kubectl-create kubectl-replace b
\ no newline
