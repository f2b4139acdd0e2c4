# Server-side apply stores a custom resource's empty metadata. No read shows it, but the next update writes.
$ kubectl create -f - <<'EOF'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata: {name: gadgets.lab.example}
> spec:
>   group: lab.example
>   names: {kind: Gadget, plural: gadgets}
>   scope: Namespaced
>   versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
> EOF
| customresourcedefinition.apiextensions.k8s.io/gadgets.lab.example created
$ sleep 2
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","annotations":{}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ kubectl delete gadget a
| gadget.lab.example "a" deleted from default namespace
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ kubectl delete gadget a
| gadget.lab.example "a" deleted from default namespace
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","finalizers":[]},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ kubectl delete gadget a
| gadget.lab.example "a" deleted from default namespace
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","ownerReferences":[]},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ kubectl delete gadget a
| gadget.lab.example "a" deleted from default namespace
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":null},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ kubectl delete gadget a
| gadget.lab.example "a" deleted from default namespace
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{}},"spec":{"replicas":1}}' | kubectl create -f -
| gadget.lab.example/a created
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{}},"spec":{"replicas":2}}' | kubectl apply --server-side -f -
! error: Apply failed with 1 conflict: conflict with "kubectl-create" using lab.example/v1: .spec.replicas
! Please review the fields above--they currently have other managers. Here
! are the ways you can resolve this warning:
! * If you intend to manage all of these fields, please re-run the apply
!   command with the `--force-conflicts` flag.
! * If you do not intend to manage all of the fields, please edit your
!   manifest to remove references to the fields that should keep their
!   current managers.
! * You may co-own fields by updating your manifest to match the existing
!   value; in this case, you'll become the manager if the other manager(s)
!   stop managing the field (remove it from their configuration).
! See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
? 1
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{"a":"b"}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a"},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched (no change)
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{"a":"b"}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ echo '{"apiVersion":"lab.example/v1","kind":"Gadget","metadata":{"name":"a","labels":{}},"spec":{"replicas":1}}' | kubectl apply --server-side -f -
| gadget.lab.example/a serverside-applied
$ kubectl patch gadget a --type=merge -p '{}'
| gadget.lab.example/a patched
