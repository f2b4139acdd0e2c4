# The hand-over from client-side apply runs in a server dry run and through a subresource too.
$ kubectl create deployment web --image=nginx $do | sed 's/^  labels:/  annotations: {old: x}\n&/' > old.yaml && kubectl apply -f old.yaml
| deployment.apps/web created
$ grep -v annotations old.yaml > new.yaml
$ kubectl apply -f new.yaml --server-side --dry-run=server -o yaml --show-managed-fields | grep -E 'manager|operation|old'
|     old: x
|     manager: kubectl
|     operation: Apply
|           f:old: {}
|     manager: kubectl-client-side-apply
|     operation: Update
! Warning: failed to migrate kubectl.kubernetes.io/last-applied-configuration for Server-Side Apply. This is non-fatal and will be retried next time you apply. Error: Apply failed with 1 conflict: conflict with "kubectl-client-side-apply" using apps/v1: .metadata.annotations.kubectl.kubernetes.io/last-applied-configuration
$ kubectl apply -f new.yaml --server-side --dry-run=server --field-manager=ci -o yaml --show-managed-fields | grep -E 'manager|operation|old'
|       {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"old":"x"},"labels":{"app":"web"},"name":"web","namespace":"default"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"web"}},"strategy":{},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"nginx","name":"nginx","resources":{}}]}}},"status":{}}
|     old: x
|     manager: ci
|     operation: Apply
|           f:old: {}
|     manager: kubectl-client-side-apply
|     operation: Update
$ echo '{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, status: {replicas: 1}}' | kubectl apply -f - --server-side --subresource=status
| deployment.apps/web serverside-applied
$ kubectl get deploy web -o yaml --show-managed-fields | grep -E 'manager|operation|subresource|old'
|     old: x
|     manager: kubectl-last-applied
|     operation: Apply
|     subresource: status
|     manager: kubectl
|     operation: Apply
|     subresource: status
|           f:old: {}
|     manager: kubectl-client-side-apply
|     operation: Update
$ kubectl apply -f new.yaml --server-side --field-manager=
! The PatchOptions "" is invalid: fieldManager: Required value: is required for apply patch
? 1
$ kubectl apply -f new.yaml --server-side --field-manager=kubectl-client-side-apply
| deployment.apps/web serverside-applied
$ kubectl get deploy web -o yaml --show-managed-fields | grep -E 'manager|operation|subresource|old'
|     manager: kubectl-last-applied
|     operation: Apply
|     subresource: status
|     manager: kubectl
|     operation: Apply
|     subresource: status
|     manager: kubectl-client-side-apply
|     operation: Apply
$ echo '{apiVersion: v1, kind: ConfigMap, metadata: {}}' | kubectl apply -f - --server-side
! error: resource name may not be empty
? 1
