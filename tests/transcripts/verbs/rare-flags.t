# Hashed names, subjects, and flags that need another flag.
$ k create configmap c --from-literal=a=b --append-hash
| configmap/c-m4h6ctkgb2 created
$ k create configmap c --append-hash -o yaml --dry-run=client
| apiVersion: v1
| kind: ConfigMap
| metadata:
|   name: c-94b26g54cg
$ printf '\xff<' > bin && k create configmap c --from-file=bin --from-literal='a=<b>' --append-hash
| configmap/c-dk425dk4bc created
$ k create secret generic s --from-literal=a=b --append-hash
| secret/s-7fd2tm89d8 created
$ k create secret generic s --type=x --append-hash
| secret/s-dtm5mbd547 created
$ k create secret docker-registry s --docker-username=a --docker-password=b --append-hash
| secret/s-d9df962d8g created
$ k get cm --output-watch-events
! error: --output-watch-events option can only be used with --watch or --watch-only
? 1
$ k create rolebinding b --role=r --user=a
| rolebinding.rbac.authorization.k8s.io/b created
$ k set subject rolebinding b --user=b --user=a --group=g --serviceaccount=n:s -o yaml --show-managed-fields
| apiVersion: rbac.authorization.k8s.io/v1
| kind: RoleBinding
| metadata:
|   creationTimestamp: "<time>"
|   managedFields:
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:roleRef: {}
|     manager: kubectl-create
|     operation: Update
|     time: "<time>"
|   - apiVersion: rbac.authorization.k8s.io/v1
|     fieldsType: FieldsV1
|     fieldsV1:
|       f:subjects: {}
|     manager: kubectl-set
|     operation: Update
|     time: "<time>"
|   name: b
|   namespace: default
|   resourceVersion: "<rv>"
|   uid: <uid>
| roleRef:
|   apiGroup: rbac.authorization.k8s.io
|   kind: Role
|   name: r
| subjects:
| - apiGroup: rbac.authorization.k8s.io
|   kind: User
|   name: a
| - apiGroup: rbac.authorization.k8s.io
|   kind: User
|   name: b
| - apiGroup: rbac.authorization.k8s.io
|   kind: Group
|   name: g
| - kind: ServiceAccount
|   name: s
|   namespace: "n"
$ k set subject rolebinding b --user=b
$ k set subject rolebinding b --user=z --user=c --dry-run=server
| rolebinding.rbac.authorization.k8s.io/b subjects updated (server dry run)
$ k set subject rolebinding b
! error: you must specify at least one value of user, group or serviceaccount
? 1
$ k set subject rolebinding b --serviceaccount=s
! error: serviceaccount must be <namespace>:<name>
? 1
$ k set subject rolebinding b --serviceaccount=:s -o jsonpath='{.subjects}'
| [{"apiGroup":"rbac.authorization.k8s.io","kind":"User","name":"a"},{"apiGroup":"rbac.authorization.k8s.io","kind":"User","name":"b"},{"apiGroup":"rbac.authorization.k8s.io","kind":"Group","name":"g"},{"kind":"ServiceAccount","name":"s","namespace":"n"},{"kind":"ServiceAccount","name":"s","namespace":"default"}]
\ no newline
$ k set subject rolebinding b --serviceaccount=n:
! error: serviceaccount must be <namespace>:<name>
? 1
$ k create clusterrolebinding c --clusterrole=r && k set subject clusterrolebinding c --serviceaccount=:s
| clusterrolebinding.rbac.authorization.k8s.io/c created
! error: serviceaccount must be <namespace>:<name>, namespace must be specified
? 1
$ k set subject clusterrolebinding c --group=g
| clusterrolebinding.rbac.authorization.k8s.io/c subjects updated
$ k set subject cm --all --user=a
! error: configmaps/c-dk425dk4bc setting subjects is only supported for RoleBinding/ClusterRoleBinding
!
! error: configmaps/c-m4h6ctkgb2 setting subjects is only supported for RoleBinding/ClusterRoleBinding
!
? 1
$ k create rolebinding l --role=r $do | k set subject -f - --local --user=a -o yaml
| apiVersion: rbac.authorization.k8s.io/v1
| kind: RoleBinding
| metadata:
|   name: l
| roleRef:
|   apiGroup: rbac.authorization.k8s.io
|   kind: Role
|   name: r
| subjects:
| - apiGroup: rbac.authorization.k8s.io
|   kind: User
|   name: a
$ k set subject
! error: You must provide one or more resources by argument or filename.
! Example resource specifications include:
!    '-f rsrc.yaml'
!    '--filename=rsrc.json'
!    '<resource> <name>'
!    '<resource>'
? 1
$ k create deploy web --image=nginx && k autoscale deploy web --max=3
| deployment.apps/web created
| horizontalpodautoscaler.autoscaling/web autoscaled
$ k patch hpa web -p '{"spec":{"behavior":{"scaleUp":{"policies":[]}}}}'
! The HorizontalPodAutoscaler "web" is invalid: spec.behavior.scaleUp.policies: Required value: must specify at least one Policy
? 1
$ k apply -f - <<'EOF'
> apiVersion: apiextensions.k8s.io/v1
> kind: CustomResourceDefinition
> metadata: {name: apps.example.com}
> spec:
>   group: example.com
>   names: {kind: App, plural: apps}
>   scope: Namespaced
>   versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
> EOF
| customresourcedefinition.apiextensions.k8s.io/apps.example.com created
$ sleep 2; echo '{"apiVersion":"example.com/v1","kind":"App","metadata":{"name":"a"}}' | k create -f -
| app.example.com/a created
$ k scale apps.example.com a --replicas=2
! Error from server (NotFound): apps.example.com "a" not found
? 1
$ k scale apps.example.com a --replicas=2 --current-replicas=1
! Error from server (NotFound): apps.example.com "a" not found
? 1
$ k get apps.example.com a --subresource=scale
! Error from server (NotFound): apps.example.com "a" not found
? 1
$ k get apps.example.com a --subresource=status
! Error from server (NotFound): apps.example.com "a" not found
? 1
$ k patch apps.example.com a --subresource=status --type=merge -p '{}'
! Error from server (NotFound): apps.example.com "a" not found
? 1
$ k scale cm --all --replicas=2
! Error from server (NotFound): the server could not find the requested resource
? 1
